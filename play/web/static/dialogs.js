// The dialogs of the board's page.

import { tableLink } from "./address.js";
import { call } from "./api.js";
import { centre } from "./board.js";
import { button, dialog, fileButton, fill, h, picture, read, save, select, sentence } from "./dom.js";

/** @import {Choice, Game} from "./api.js" */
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
  const box = dialog("Which move?", h("div", { class: "choices" }, ...choices.map(({ move, san, words, svg, squares }) => h("button",
    { type: "button", "data-move": move, click: () => { box.close(); play(move); } },
    h("span", { class: "squares", "aria-hidden": "true" }, ...squares.map((square) => crop(svg, square))),
    h("strong", {}, san), " ", h("small", {}, words)))));
}

/**
 * Asks who plays, for a new game or the present one.
 * @param {Table} table
 * @param {(table: Table) => void} start
 */
export function choosePlayers(table, start) {
  const side = select([["White", "White, against the engine"], ["Black", "Black, against the engine"], ["both", "Both sides, with a friend"]], table.side);
  /** @type {[string, string][]} */
  const levels = ["1, a beginner", "2", "3", "4", "5", "6", "7", "8"].map((label, i) => [String(i + 1), label]);
  const level = select([...levels, ["0", "Full strength"]], String(table.level));
  /** @param {Game} game */
  const go = (game) => {
    box.close();
    start({ game, side: /** @type {Table["side"]} */ (side.value), level: Number(level.value), bottom: side.value === "Black" ? "Black" : "White" });
  };
  const { variant, source } = table.game;
  const box = dialog("New game", h("label", {}, "You play", side), h("label", {}, "The engine's level", level),
    h("p", { class: "row" }, button("Start", () => go({ variant, source, moves: [] }), { class: "primary" }), button("Go on with this game", () => go(table.game))));
}

/**
 * Shows a game as a link, FEN and PGN, and opens another from them.
 * @param {Table} table
 * @param {string} fen
 * @param {(game: Game, note: string) => void} open
 * @param {AbortSignal} signal
 */
export async function exchange(table, fen, open, signal) {
  const { variant, source } = table.game;
  const record = await call("export", table.game, signal);
  const position = h("input", { value: fen, spellcheck: "false", autocapitalize: "off" });
  const text = h("textarea", { rows: 9, spellcheck: "false", autocapitalize: "off" }, record);
  const fault = h("p", { role: "alert", class: "fault" });
  /** @param {() => Promise<{game: Game, note: string}>} load */
  const attempt = (load) => load().then(({ game, note }) => { box.close(); open(game, note); }, (error) => fill(fault, sentence(error)));
  const openFEN = () => attempt(async () => ({ ...await call("view", { game: { variant, source, fen: position.value, moves: [] }, bottom: "White" }, signal), note: "" }));
  /** @param {Blob} file */
  const openPGN = (file) => attempt(async () => call("import", { variant, source, pgn: (await read(file, "readAsDataURL")).split(",")[1] ?? "" }, signal));
  const box = dialog("Share or open a game",
    h("label", {}, "Link", h("input", { value: new URL(tableLink(table), location.href).href, readonly: true })),
    h("label", {}, "FEN", position), h("p", { class: "row" }, button("Open this FEN", openFEN)),
    h("label", {}, "PGN", text),
    h("p", { class: "row" }, button("Open this PGN", () => openPGN(new Blob([text.value]))), fileButton("Open a file", openPGN), button("Save", () => save("game.pgn", record))),
    fault);
}
