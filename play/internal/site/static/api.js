// The site's calls, and the types of package site that they use.

import { send } from "./transport.js";

/**
 * @typedef {"White" | "Black"} Side
 * @typedef {{variant: string, source?: string}} Subject
 * @typedef {Subject & {fen?: string, moves: string[], result?: string, reason?: string, seal?: string, pgn?: string}} Game
 * @typedef {{number: number, side: Side, san: string, glyphs?: string, comment?: string, branches?: Branch[]}} Entry
 * @typedef {{text: string, moves: string[], result?: string, reason?: string}} Branch
 * @typedef {{label: string, text: string}} Filed
 * @typedef {{name: string, summary: string, family: string}} Listed
 * @typedef {{move: string, paths: string[][], san?: string, words?: string} & GestureMarks} Gesture
 * @typedef {{pass?: boolean, button?: boolean, ask?: boolean, yields?: boolean}} GestureMarks
 * @typedef {{piece: string, side: Side, name: string, svg: string}} Held
 * @typedef {{play?: string, claim?: string, resign?: Side}} Action
 * @typedef {{move: string, san: string, words: string, svg: string, squares: string[]}} Choice
 * @typedef {{line: number, column: number, text: string, warning: boolean}} Fault
 * @typedef {{games: string[], variant: string, faults: Fault[], svg: string, spec?: Record<string, any>}} Verdict
 * @typedef {{work?: string, done: number, total: number, ticket: string}} Progress
 * @typedef {{depth: number, lines: {score: string, move: string, text: string}[]}} Analysis
 * @typedef {{square: string, from?: string, piece?: string}} Put
 * @typedef {{step: number[], rides: boolean, use: string, images?: string}} Stroke
 * @typedef {{strokes: Stroke[], others: number, moves: any, svg: string, words: string}} Portrait
 */

/**
 * @typedef {Subject & {fen?: string, puts?: Put[], mirrors?: boolean, cuts?: boolean, without?: string} & SketchExtras} Sketching
 * @typedef {{size?: number[], zone?: string, arrows?: string[][]}} SketchExtras
 */

/**
 * @typedef {object} Sketch
 * @property {string} fen
 * @property {string} svg
 * @property {Record<string, string>} cells
 * @property {Record<string, string>} pieces
 * @property {Record<string, string>} mirrors
 * @property {Held[]} palette
 * @property {string[]} holes
 * @property {(string[] | null)[]} zone
 */

/**
 * @typedef {object} Kit
 * @property {{definitions: Record<"game" | "piece" | "rule", Record<string, any>>}} schema
 * @property {string[]} rules
 * @property {Record<string, {says: string, settings: Record<string, string>, order: string}>} explanations
 * @property {{name: string, symbol: string, moves: any}[]} pieces
 * @property {{Topic: string, Form: string, Gives: string, Means: string}[]} words
 */

/**
 * What the page reads of a notation.View.
 * @typedef {object} Shown
 * @property {string} variant
 * @property {string} fen
 * @property {Side} turn
 * @property {boolean} check
 * @property {string[]} claims
 * @property {Record<string, number>} pockets
 * @property {{shape: string, label?: string}[]} marks
 * @property {Entry} [lastMove]
 */

/**
 * @typedef {object} View
 * @property {Game} game
 * @property {Shown} shown
 * @property {Entry[]} entries
 * @property {string} ending
 * @property {Side} toMove
 * @property {{white: string, black: string, occasion: string, comment: string}} caption
 * @property {Branch[]} [onward]
 * @property {boolean} passes
 * @property {{name: string, sign: string}} [third]
 * @property {{name: string, svg: string}[]} tokens
 * @property {number} at
 * @property {string} svg
 * @property {Record<string, string>} cells
 * @property {boolean} drops
 * @property {Held[]} held
 * @property {Gesture[]} gestures
 */

/**
 * @typedef {object} Rules
 * @property {string} title
 * @property {string} board
 * @property {string} terms
 * @property {{piece: string, name: string, text: string}[]} pieces
 * @property {string[]} rules
 * @property {string[]} endings
 * @property {string} start
 * @property {string[]} icons
 * @property {string[]} diagrams
 */

/**
 * What each call takes and gives, and any news that it tells meanwhile.
 * @typedef {object} Calls
 * @property {[{query?: string}, {first: string, games: Listed[]}]} games
 * @property {[Subject, Rules]} rules
 * @property {[Subject, string]} spec
 * @property {[Action & {game: Game, at?: number, bottom: Side}, View]} view
 * @property {[{game: Game, moves: string[], bottom: Side}, Choice[]]} choices
 * @property {[{game: Game, level: number}, {move: string, san: string}]} think
 * @property {[Subject & {pgn: string}, {game: Game, file: Filed[], index: number, note: string}]} import
 * @property {[Game, string]} export
 * @property {[Subject, {title: string, svg: string}]} card
 * @property {[Subject, Verdict]} check
 * @property {[Subject & {base: string}, string]} base
 * @property {[{}, Kit]} kit
 * @property {[Sketching, Sketch]} sketch
 * @property {[Subject & {symbol: string, stroke?: Stroke}, Portrait]} piece
 * @property {[Game, Record<string, any>]} example
 * @property {[Game, Analysis, Analysis]} analyse
 * @property {[{game: Game, stipulation: string}, string, Progress]} solve
 * @property {[Subject & {games: number, nodes: number}, string, Progress]} playtest
 * @property {[Subject, string]} laws
 * @property {[{ticket: string}, boolean]} stop
 */

/**
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name][0]} body
 * @param {AbortSignal} signal
 * @param {(news: Calls[Name] extends [any, any, infer News] ? News : never) => void} [hear]
 * @returns {Promise<Calls[Name][1]>}
 */
export async function call(name, body, signal, hear = () => {}) {
  const answer = await send(name, JSON.stringify(body), signal, (news) => signal.aborted || hear(news));
  signal.throwIfAborted();
  return answer;
}

/**
 * Returns a function that gives a signal for new work, and calls off the work before it.
 * @param {AbortSignal} page
 * @returns {() => AbortSignal}
 */
export function latest(page) {
  let current = new AbortController();
  return () => {
    current.abort();
    current = new AbortController();
    return AbortSignal.any([page, current.signal]);
  };
}
