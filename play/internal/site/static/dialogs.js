// The dialogs of the board's page.

import { tableLink } from "./address.js";
import { call } from "./api.js";
import { centre } from "./board.js";
import { button, dialog, fileButton, fill, h, picture, save, select, sentence } from "./dom.js";
import { openFile, textOf } from "./pgnfile.js";

/** @import {Choice} from "./api.js" */
/** @import {Opening} from "./pgnfile.js" */
/** @import {Table} from "./address.js" */

/**
 * Asks which of several moves is meant, showing what each leaves on its squares.
 * @param {Choice[]} choices
 * @param {Map<string, SVGGraphicsElement>} cells - of the board, which has the size of their pictures
 * @param {(move: string) => void} play
 */
export function chooseMove(choices, cells, play) {
  /**
   * @param {string} markup
   * @param {string} square
   */
  const crop = (markup, square) => {
    const [svg, cell] = [picture(markup), cells.get(square)];
    const { x, y } = cell ? centre(cell) : { x: 0, y: 0 };
    svg.setAttribute("viewBox", `${x - 50} ${y - 50} 100 100`);
    svg.querySelector("title")?.remove();
    return h("span", {}, svg, square);
  };
  const title = choices.length > 1 ? "Which move?" : "This move?";
  const box = dialog(title, h("div", { class: "choices" }, ...choices.map(({ move, san, words, svg, squares }) => h("button",
    { type: "button", "data-move": move, click: () => { box.close(); play(move); } },
    h("span", { class: "squares", "aria-hidden": "true" }, ...squares.map((square) => crop(svg, square))),
    h("strong", {}, san), " ", h("small", {}, words)))));
}

/** @typedef {(players: Pick<Table, "side" | "level" | "bottom">) => void} Seating */

/**
 * Asks who plays, for a new game or the present one.
 * @param {Table} table
 * @param {{start: Seating, goOn: Seating, goOnFromShown?: Seating}} ways
 */
export function choosePlayers(table, { start, goOn, goOnFromShown }) {
  const side = select([
    ["White", "White, against the engine"], ["Black", "Black, against the engine"], ["both", "Both sides: with a friend here, or by link"],
  ], table.side);
  /** @type {[string, string][]} */
  const levels = ["1, a beginner", "2", "3", "4", "5", "6", "7", "8"].map((label, i) => [String(i + 1), label]);
  const level = select([...levels, ["0", "Full strength"]], String(table.level));
  /** @param {Seating} seat */
  const go = (seat) => () => {
    box.close();
    const own = /** @type {Table["side"]} */ (side.value);
    seat({ side: own, level: Number(level.value), bottom: own === "Black" ? "Black" : "White" });
  };
  const box = dialog("New game", h("label", {}, "You play", side), h("label", {}, "The engine's level", level),
    h("p", { class: "row" }, button("Start", go(start), { class: "primary" }),
      button(goOnFromShown ? "Go on with this game, from its last move" : "Go on with this game", go(goOn)),
      goOnFromShown && button("Go on from the position shown", go(goOnFromShown))));
}

/**
 * What was typed into the PGN box, by the text that it had, so that closing it loses nothing.
 * @type {Map<string, string>}
 */
const edits = new Map();

/**
 * Shows a game as a link, FEN and PGN, and opens another from them.
 * @param {Table} table
 * @param {string} fen
 * @param {(opening: Opening) => void} open
 * @param {AbortSignal} signal
 */
export async function exchange(table, fen, open, signal) {
  const position = h("input", { value: fen, spellcheck: "false", autocapitalize: "off" });
  const text = h("textarea", { rows: 7, spellcheck: "false", autocapitalize: "off" });
  const [fenFault, pgnFault] = [h("p", { role: "alert", class: "fault" }), h("p", { role: "alert", class: "fault" })];
  try {
    text.value = await textOf(table, signal);
  } catch (error) {
    if (signal.aborted) return;
    fill(pgnFault, sentence(error));
  }
  const written = text.value;
  const keep = () => edits.set(written, text.value);
  text.addEventListener("input", keep);
  text.value = edits.get(written) ?? written;
  /**
   * @param {Promise<Opening>} loading
   * @param {HTMLElement} fault - where to say why it fails
   */
  const attempt = (loading, fault) => loading.then((opening) => {
    box.close();
    open(opening);
  }, (error) => {
    fill(fault, sentence(error));
    fault.scrollIntoView({ block: "nearest" });
  });
  const loadFEN = async () => {
    const { variant, source } = table.game;
    const { game } = await call("view", { game: { variant, source, fen: position.value, moves: [] }, bottom: "White" }, signal);
    return { table: { ...table, game, file: undefined }, note: "" };
  };
  /** @param {Blob} file */
  const openPGN = (file) => attempt(openFile(table, file, signal), pgnFault);
  const box = dialog("Share or open a game",
    h("label", {}, "Link", h("input", { value: new URL(tableLink({ ...table, file: undefined }), location.href).href, readonly: true })),
    h("label", {}, "FEN", position), h("p", { class: "row" }, button("Open this FEN", () => attempt(loadFEN(), fenFault))), fenFault,
    h("label", {}, "PGN", text),
    h("p", { class: "row" },
      button("Open this PGN", () => openPGN(new Blob([text.value]))), fileButton("Open a file", openPGN),
      button("Save", () => save("game.pgn", text.value)),
      edits.has(written) && button("Undo my edits", () => { text.value = written; edits.delete(written); })),
    pgnFault);
}
