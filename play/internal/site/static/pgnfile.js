// A PGN file of several games, which the tab keeps while one of them is on the board.

import { call } from "./api.js";
import { read } from "./dom.js";
import { inTab, newID } from "./storage.js";

/** @import {Filed} from "./api.js" */
/** @import {Table} from "./address.js" */

/** @typedef {{table: Table, note: string}} Opening */

/**
 * Returns the games of the file that a table's game is from, if this tab has it.
 * @param {Table} table
 * @returns {Filed[]}
 */
export function gamesOf({ file }) {
  return (file && inTab.getJSON(`file ${file.id}`)) ?? [];
}

/**
 * Opens a file's first game. The engine is off, so that it adds nothing to a record unasked.
 * @param {Table} table
 * @param {Blob} text
 * @param {AbortSignal} signal
 * @returns {Promise<Opening>}
 */
export async function openFile(table, text, signal) {
  const { variant, source } = table.game;
  const pgn = (await read(text, "readAsDataURL")).split(",")[1] ?? "";
  const { game, file: games, index, note } = await call("import", { variant, source, pgn }, signal);
  const file = games.length > 1 ? { id: newID(), index } : undefined;
  const isStored = !file || inTab.set(`file ${file.id}`, JSON.stringify(games));
  const warning = isStored ? "" : " This browser will not store the other games, so a reload loses them.";
  return { table: { ...table, game, file, side: "both" }, note: note + warning };
}

/**
 * Returns the file's games, with the one on the board as it now is.
 * @param {Table} table
 * @param {AbortSignal} signal
 * @returns {Promise<Filed[]>}
 */
async function updated(table, signal) {
  const text = await call("export", table.game, signal);
  const games = gamesOf(table);
  return games.length > 0 ? games.map((game, i) => (i === table.file?.index ? { ...game, text } : game)) : [{ label: "", text }];
}

/**
 * Returns the whole file.
 * @param {Table} table
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function textOf(table, signal) {
  return (await updated(table, signal)).map(({ text }) => `${text.trim()}\n\n`).join("");
}

/**
 * Opens another of the file's games, and keeps what was played in this one.
 * @param {Table} table
 * @param {number} index
 * @param {AbortSignal} signal
 * @returns {Promise<Opening>}
 */
export async function turnTo(table, index, signal) {
  const id = table.file?.id ?? "";
  const games = await updated(table, signal);
  inTab.set(`file ${id}`, JSON.stringify(games));
  const opening = await openFile(table, new Blob([games[index]?.text ?? ""]), signal);
  return { ...opening, table: { ...opening.table, file: { id, index } } };
}
