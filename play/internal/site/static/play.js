// The page on which a game is played. The server judges every move.
//
// A move, a hint and the FEN are of the position that is shown. Resigning, claiming and taking back are of the game's last.

import { cutShort, tableLink, tableOf, whole } from "./address.js";
import { Analysis } from "./analysis.js";
import { call, latest } from "./api.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { chooseMove, choosePlayers, exchange } from "./dialogs.js";
import { button, capital, confirm, copy, fill, h, sentence } from "./dom.js";
import { Heading } from "./heading.js";
import { MoveList } from "./movelist.js";
import { turnTo } from "./pgnfile.js";
import { Picker } from "./picker.js";
import { inBrowser } from "./storage.js";

/** @import {Action, Branch, Entry, Game, Gesture, View} from "./api.js" */
/** @import {Table} from "./address.js" */

/** How many milliseconds the server has to show a position, before the request counts as lost. */
const patience = 30_000;

/** @type {import("./main.js").Page} */
export async function playPage(root, fields, signal) {
  const isCut = !whole(fields);
  const table = tableOf(fields);
  const view = await call("view", table, signal).catch((error) => {
    throw isCut && sentence(error) ? new Error(`${cutShort} ${sentence(error)}`) : error;
  });
  new Play(root, table, view, signal).begin(isCut);
}

/** @param {Entry} entry */
function numbered({ number, side, san }) {
  return `${number}${side === "White" ? "." : "..."} ${san}`;
}

class Play {
  #picker = new Picker([]);
  /** @type {string[]} */
  #hinted = [];
  /** The engine is to move, and a request has failed. */
  #isStalled = false;
  #heading = new Heading((index) => this.#turnTo(index));
  #typed = h("input", {
    "aria-label": "Type a move", placeholder: "Or type a move", spellcheck: "false", autocapitalize: "off", autocomplete: "off",
  });
  #list = new MoveList((at) => this.#update({ at }), (plies, branch) => this.#follow(plies, branch));
  #board = new Board({
    pick: (pick, isDropped) => this.#pick(pick, isDropped),
    mayDrag: (pick) => this.#picker.picked.length < 2 && this.#picker.starts.has(pick),
    grab: (pick) => this.#select([pick]),
    cancel: () => this.#select([]),
  });
  #controls = new Controls({
    players: () => this.#choosePlayers(),
    hint: () => this.#try(() => this.#hint()),
    back: () => this.#takeBack(),
    resign: () => this.#resign(),
    flip: () => this.#update({ bottom: this.table.bottom === "White" ? "Black" : "White", at: this.view.at }),
    share: () => exchange(this.table, this.view.shown.fen, ({ table, note }) => this.#open(table, note), this.signal),
    copy: () => this.#copyLink(),
    analyse: () => this.#toggleAnalysis(),
    claim: () => this.#end({ claim: this.view.shown.claims[0] }),
    pass: () => this.#playOneOf(this.#moves.filter(({ pass }) => pass), false),
  });

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {View} view
   * @param {AbortSignal} signal
   */
  constructor(root, table, view, signal) {
    this.table = table;
    this.view = view;
    this.signal = signal;
    this.newWork = latest(signal);
    this.newThought = latest(signal);
    this.analysis = new Analysis((move) => this.#isOurTurn && this.#play(move), signal);
    const { box, legend, actions } = this.#controls;
    const form = h("form", { class: "row typed", submit: (event) => this.#submit(event) }, this.#typed, h("button", {}, "Play"));
    fill(root, this.#heading.element, this.#board.element,
      h("div", { class: "panel" }, box, legend, actions, this.analysis.element, this.#list.list, this.#list.steps, form));
    addEventListener("keydown", (event) => {
      const isFree = event.target instanceof HTMLElement && !event.target.closest("input, select, dialog") && !event.altKey;
      if (isFree && (event.key === "ArrowLeft" || event.key === "ArrowRight")) this.#list.step(event.key === "ArrowLeft" ? -1 : 1);
    }, { signal });
  }

  get #isAtEnd() {
    return this.view.at === this.view.entries.length;
  }

  get #isOurTurn() {
    return this.table.side === "both" || this.table.side === this.view.shown.turn;
  }

  get #isEngineDue() {
    return this.#isAtEnd && !this.view.ending && !this.#isOurTurn;
  }

  /** The moves that the people at the screen may make. */
  get #moves() {
    return this.#isOurTurn ? this.view.gestures : [];
  }

  /**
   * The game as far as the position that is shown.
   * @returns {Game}
   */
  get #shown() {
    return this.#isAtEnd ? this.view.game : this.#cut(this.view.at);
  }

  /**
   * Returns the game's first moves, with no ending off the board.
   * @param {number} plies
   * @returns {Game}
   */
  #cut(plies) {
    return { ...this.view.game, moves: this.view.game.moves.slice(0, plies), result: undefined, reason: undefined };
  }

  /** @param {boolean} isCut - its link was cut short, so that the game may have gone further, and the engine is not to move */
  begin(isCut) {
    if (isCut) this.table.side = "both";
    this.show();
    if (isCut) this.#controls.say(`${cutShort} This is the game as far as the link goes.`);
  }

  #toggleAnalysis() {
    this.#controls.buttons.analyse.ariaPressed = String(this.analysis.toggle());
  }

  /** Copies the link, turned for whoever is to move if two people play. */
  async #copyLink() {
    const { table, view } = this;
    const link = tableLink({ ...table, file: undefined, bottom: table.side === "both" ? view.toMove : table.bottom });
    const isCopied = await copy(new URL(link, location.href).href);
    const next = table.side === "both" ? " Send it to your friend, who moves and sends one back." : "";
    this.#controls.say(isCopied ? `The link is copied.${next}` : `This browser will not copy it, so take the link from its address bar.${next}`);
  }

  /**
   * Draws the view, and has the engine move if it is its turn.
   * @param {boolean} [isNewEntry] - the game that was shown is to stay in the browser's history
   */
  show(isNewEntry = false) {
    const { view, table } = this;
    table.game = view.game;
    history[isNewEntry ? "pushState" : "replaceState"](null, "", tableLink(table));
    inBrowser.set("game", tableLink(table));
    this.#picker = new Picker(this.#moves, view.third?.sign);
    this.#hinted = [];
    this.#isStalled = false;
    this.#heading.show(table, view);
    this.#board.show({ ...view, pockets: view.shown.pockets }, table.bottom);
    this.analysis.follow(this.#shown);
    this.#list.show(view);
    this.#select([]);
    this.#controls.show(view, {
      hint: this.#moves.length > 0,
      back: Boolean(view.game.result) || this.#lastOwnTurn() >= 0,
      resign: !view.ending,
      claim: this.#isAtEnd && view.shown.claims.length > 0,
      pass: this.#moves.some(({ pass }) => pass),
    });
    const thinking = this.newThought();
    if (this.#isEngineDue) this.#try(() => this.#answer(thinking));
  }

  /** @param {...HTMLElement} offers */
  #state(...offers) {
    if (this.#isStalled) offers.push(button("Ask the engine again", () => this.#update({})));
    for (const { move, san = move } of this.#moves.filter((gesture) => gesture.button)) offers.push(button(san, () => this.#play(move)));
    this.#controls.state(this.#describe(), offers);
  }

  #describe() {
    const { ending, shown: { turn, check, lastMove: last } } = this.view;
    const played = last ? `${last.side} played ${last.san}. ` : "";
    if (ending && this.#isAtEnd) return played + ending;
    if (this.#isStalled) return "The engine could not move.";
    const state = !this.#isAtEnd ? "to move here" : this.#isOurTurn ? "to move" : "is thinking";
    return `${played}${turn} ${state}${check ? ", in check" : ""}.`;
  }

  /**
   * Says why some work failed. Any work may have called off the engine's, so the engine then waits to be asked.
   * @param {() => Promise<unknown>} work
   */
  async #try(work) {
    try {
      await work();
    } catch (error) {
      if (!sentence(error)) return;
      if (this.#isEngineDue) {
        this.newThought();
        this.#isStalled = true;
      }
      this.#heading.show(this.table, this.view);
      this.#list.show(this.view);
      this.#state();
      this.#controls.say(sentence(error));
    }
  }

  /**
   * Asks the server for a view, and shows it.
   * @param {Action & Partial<Table> & {at?: number}} change
   * @param {boolean} [isNewEntry]
   * @param {string} [note]
   */
  #update(change, isNewEntry = false, note = "") {
    return this.#try(async () => {
      const { game, side, level, bottom, file } = { ...this.table, ...change };
      this.view = await call("view", { ...change, game, bottom }, AbortSignal.any([this.newWork(), AbortSignal.timeout(patience)]));
      this.table = { game, side, level, bottom, file };
      this.#typed.value = change.play === this.#typed.value.trim() ? "" : this.#typed.value;
      this.show(isNewEntry);
      this.#controls.say(note);
    });
  }

  /**
   * @param {Partial<Table> & {at?: number}} table
   * @param {string} [note]
   */
  #open(table, note) {
    this.newThought();
    this.#update(table, true, note);
  }

  /** @param {Action} ending */
  #end(ending) {
    this.newThought();
    this.#update(ending);
  }

  /** @param {string} play */
  #play(play) {
    const note = this.#isAtEnd ? "" : "This is a new line. The back button returns to the old one.";
    return this.#update({ game: this.#shown, play }, !this.#isAtEnd, note);
  }

  /**
   * @param {Gesture[]} moves
   * @param {boolean} mustAsk - even if there is only one
   */
  #playOneOf(moves, mustAsk) {
    if (moves[0] && moves.length === 1 && !mustAsk) return this.#play(moves[0].move);
    return this.#try(async () => {
      const asked = { game: this.#shown, moves: moves.map(({ move }) => move), bottom: this.table.bottom };
      chooseMove(await call("choices", asked, this.newWork()), this.#board.cells, (move) => this.#play(move));
    });
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    if (!this.#isOurTurn && !(this.view.ending && this.#isAtEnd)) this.#controls.say("It is the engine's turn.");
    else if (this.#typed.value.trim()) this.#play(this.#typed.value.trim());
  }

  /** @param {string[]} picked */
  #select(picked) {
    this.#picker.picked = picked;
    this.#board.mark({ picked, targets: this.#picker.targets(), hinted: this.#hinted });
    this.#state();
  }

  /**
   * @param {string} pick
   * @param {boolean} isTarget
   */
  #pick(pick, isTarget) {
    if (this.#moves.length === 0) return;
    const before = this.#picker.picked;
    const { moves, yielded, tried } = this.#picker.pick(pick, pick.endsWith("@") || pick in this.view.cells, isTarget);
    this.#select(this.#picker.picked);
    if (yielded) {
      this.#state(button(`${capital(yielded.words ?? "move")} to ${pick} instead`, () => {
        this.#select(before);
        this.#pick(pick, true);
      }));
    }
    this.#controls.say(this.#prompt());
    if (tried) this.#play(tried);
    else if (moves) this.#playOneOf(moves, moves.some(({ ask }) => ask));
  }

  /** Says what is left to pick of a move that has been begun. */
  #prompt() {
    const { picked, awaitsThird } = this.#picker;
    const [from = "", last = ""] = [picked[0], picked.at(-1)];
    if (picked.length < 2) return "";
    if (awaitsThird) return `Now pick a third square, for the ${this.view.third?.name ?? "move"}.`;
    const targets = this.#picker.targets();
    const choices = [
      targets.has(last) && `${last} again to stop there`,
      last !== from && targets.has(from) && `${from} to capture and return`,
    ];
    return `${["Pick the next square", ...choices.filter(Boolean)].join(", or ")}.`;
  }

  /** @param {AbortSignal} signal */
  async #answer(signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, 250)); // so that the move before is seen
    const { move } = await call("think", this.table, signal);
    await pause;
    if (!signal.aborted) await this.#play(move);
  }

  async #hint() {
    this.#controls.say("Thinking…");
    const { move, san } = await call("think", { game: this.#shown, level: 0 }, this.newThought());
    this.#hinted = this.view.gestures.find((gesture) => gesture.move === move)?.paths[0] ?? [];
    this.#select([]);
    this.#controls.say(`The engine would play ${san}.`);
  }

  #lastOwnTurn() {
    return this.view.entries.findLastIndex(({ side }) => this.table.side === "both" || side === this.table.side);
  }

  #takeBack() {
    const { game, entries } = this.view;
    const plies = game.result ? entries.length : this.#lastOwnTurn();
    const undone = game.result ? `the ending (${game.reason})` : entries.slice(plies).map(numbered).join(" and ");
    this.#open({ game: this.#cut(plies) }, `Took back ${undone}.`);
  }

  #resign() {
    const side = this.table.side === "both" ? this.view.toMove : this.table.side;
    const last = this.view.entries.at(-1);
    const when = last && !this.#isAtEnd ? `, after the game's last move, ${numbered(last)}` : "";
    confirm("Resign?", `${side} gives up${when}.`, `Resign as ${side}`, () => this.#end({ resign: side }));
  }

  #choosePlayers() {
    const { variant, source } = this.view.game;
    const shown = this.#isAtEnd ? undefined : this.#shown;
    choosePlayers(this.table, {
      start: (players) => this.#open({ ...players, game: { variant, source, moves: [] }, file: undefined }),
      goOn: (players) => this.#open({ ...players, game: this.#cut(Infinity) }),
      goOnFromShown: shown && ((players) => this.#open({ ...players, game: shown })),
    });
  }

  /**
   * @param {number} plies
   * @param {Branch} branch
   */
  #follow(plies, { moves, result, reason }) {
    const game = this.#cut(plies);
    this.#open({ game: { ...game, moves: [...game.moves, ...moves], result, reason }, at: plies + 1 });
  }

  /** @param {number} index */
  #turnTo(index) {
    this.newThought();
    this.#try(async () => {
      const { table, note } = await turnTo(this.table, index, this.newWork());
      this.#open(table, note);
    });
  }
}
