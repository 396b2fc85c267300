// The workshop's tab for the types of piece, and how each moves.

import { call, latest } from "./api.js";
import { button, h, picture, sentence } from "./dom.js";
import { inOrder } from "./easel.js";
import { faultList } from "./editor.js";
import { field, fields, menu, tick } from "./forms.js";

/** @import {Held, Portrait, Stroke} from "./api.js" */
/** @import {Entry} from "./design.js" */
/** @import {Bench} from "./designer.js" */

/** How many squares the grid has on each side of the piece. */
const reach = 4;

/** @type {Record<string, [sign: string, words: string]>} */
const uses = { mc: ["●", "moves or captures"], m: ["○", "only moves"], c: ["✕", "only captures"] };

export class PiecesTab {
  #symbol = "";
  /** @type {Omit<Stroke, "step">} */
  #pen = { rides: false, use: "mc", images: "all" };
  /** @type {Portrait | undefined} */
  #portrait;
  /** @type {Held[]} */
  #icons = [];
  #fault = "";

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.design = bench.design;
    this.newLook = latest(bench.signal);
    this.next = inOrder((fault) => {
      this.#fault = fault;
      bench.show();
    });
  }

  get #chosen() {
    const pieces = this.design.entries("pieces");
    return pieces.find(({ symbol }) => symbol === this.#symbol) ?? pieces[0];
  }

  async refresh() {
    const [signal, { subject }, symbol] = [this.newLook(), this.design, this.#chosen?.symbol];
    try {
      this.#icons = (await call("sketch", subject, signal).catch(() => undefined))?.palette ?? this.#icons;
      this.#portrait = symbol && await call("piece", { ...subject, symbol }, signal);
    } catch (error) {
      if (sentence(error)) this.#portrait = undefined; // the text has a fault, which is shown
    }
  }

  /** @param {string} symbol */
  #choose(symbol) {
    [this.#symbol, this.#fault] = [symbol, ""];
    this.bench.show();
  }

  /**
   * Adds a type under its own symbol, or else the first that is free.
   * @param {Entry} entry
   */
  #add(entry) {
    const taken = this.design.entries("pieces").flatMap(({ symbol, aliases }) => [symbol, ...aliases ?? []]);
    if (this.design.entries("rules").some(({ rule }) => rule === "transporter")) taken.push("T");
    const letters = [entry.symbol, ...entry.name.toUpperCase().match(/[A-Z]/g), ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
    const symbol = [...letters, ...letters.map((letter) => `${letter}'`)].find((letter) => !taken.includes(letter));
    this.design.add("pieces", Object.assign({ name: entry.name, symbol }, entry, { symbol })); // with those two keys first
    this.#choose(symbol);
  }

  /** @param {Entry} entry */
  #remove(entry) {
    this.next(async () => {
      const { fen } = await call("sketch", { ...this.design.subject, without: entry.symbol }, this.bench.signal);
      const { king, rooks } = this.design.value("castling") ?? {};
      if (fen !== this.design.value("setup")) this.design.set(["setup"], fen);
      if (king === entry.symbol || rooks?.includes(entry.symbol)) this.design.set(["castling"], null);
      this.design.remove("pieces", entry);
    });
  }

  /**
   * @param {Entry} entry
   * @param {number[]} step
   */
  #draw(entry, step) {
    const stroke = { ...this.#pen, step };
    this.next(async () => {
      const { moves } = await call("piece", { ...this.design.subject, symbol: entry.symbol, stroke }, this.bench.signal);
      this.design.change("pieces", entry, "moves", moves ?? []);
    });
  }

  /**
   * @param {Entry} entry
   * @param {number} x
   * @param {number} y
   */
  #cell(entry, x, y) {
    if (x === 0 && y === 0) return h("span", { class: "icon" }, this.#icon(entry.symbol));
    const strokes = this.#portrait?.strokes ?? [];
    const own = strokes.filter(({ step }) => step[0] === x && step[1] === y);
    const isRidden = strokes.some(({ step: [dx = 0, dy = 0], rides }) => rides && [2, 3, 4].some((n) => n * dx === x && n * dy === y));
    const where = [x && `${Math.abs(x)} ${x < 0 ? "left" : "right"}`, y && `${Math.abs(y)} ${y < 0 ? "back" : "ahead"}`].filter(Boolean);
    const words = own.map(({ rides, use }) => `${rides ? "rides" : "leaps"} and ${uses[use]?.[1]}`);
    return button(own.map(({ use }) => uses[use]?.[0]).join("") || (isRidden ? "·" : ""), () => this.#draw(entry, [x, y]), {
      "aria-label": [where.join(", "), ...words].join(": "), "aria-pressed": String(own.length > 0),
      class: own.some(({ rides }) => rides) || isRidden ? "rides" : false, tabindex: x === 0 && y === 1 ? 0 : -1,
    });
  }

  /** @param {Entry} entry */
  #grid(entry) {
    const span = Array.from({ length: 2 * reach + 1 }, (_, i) => i - reach);
    const pen = (/** @type {Partial<Stroke>} */ change) => Object.assign(this.#pen, change);
    const others = this.#portrait?.others ?? 0;
    return h("div", {},
      h("p", { class: "soft help" }, "Tap where it goes, as White sees it. Tap again to take that move away.",
        others > 0 && " It has moves too that this grid cannot show, which stay."),
      h("div", { class: "grid", role: "group", "aria-label": "Its moves; use the arrow keys", keydown: (event) => roam(event, span.length) },
        ...span.toReversed().flatMap((y) => span.map((x) => this.#cell(entry, x, y)))),
      h("div", { class: "row" },
        h("label", {}, "It", menu([["", "leaps there"], ["rides", "rides on that way"]], this.#pen.rides ? "rides" : "", (how) => pen({ rides: how !== "" }))),
        h("label", {}, "and", menu(Object.entries(uses).map(([use, words]) => [use, words.join(" ")]), this.#pen.use, (use) => pen({ use }))),
        h("label", {}, "in", menu([["all", "all directions"], ["sides", "left and right alike"], ["", "that direction"]],
          this.#pen.images ?? "", (images) => pen({ images })))));
  }

  /** @param {string} symbol */
  #icon(symbol) {
    const held = this.#icons.find(({ piece }) => piece.toUpperCase() === symbol);
    return held && picture(held.svg);
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { design, bench: { schema, hints, kit } } = this;
    const change = (/** @type {string} */ key, /** @type {any} */ value) => design.change("pieces", entry, key, value);
    const { tiling, levels } = design.value("board") ?? {};
    const borrow = (/** @type {string} */ name) => name && change("moves", kit.pieces.find((piece) => piece.name === name)?.moves);
    return h("div", { class: "card", "data-key": entry.symbol },
      h("div", { class: "row" },
        field("Name", schema.piece.properties.name, entry.name, (name) => change("name", name)),
        tick("Royal", entry.royal === true, (on) => change("royal", on || undefined)),
        tick("A pawn", entry.pawn === true, (on) => change("pawn", on || undefined))),
      faultList(design.faultsOf("pieces", entry)),
      h("div", { class: "portrait" },
        (tiling ?? "square") === "square" && !(levels > 1) && this.#grid(entry),
        h("div", {}, this.#portrait?.svg && h("figure", {}, picture(this.#portrait.svg)), h("p", {}, this.#portrait?.words))),
      h("div", { class: "row" },
        h("label", { "data-key": JSON.stringify(entry.moves) }, "Or move as", menu([["", "a ready-made piece…"], ...this.#readyMade()], "", borrow)),
        field("Or in Betza's notation", schema.piece.properties.moves, entry.moves, (moves) => change("moves", moves))),
      h("details", {}, h("summary", {}, "Promotion, and more"),
        ...fields(schema.piece, entry, change, hints("piece"), (key) => ["promotion", "start", "aliases"].includes(key))),
      h("p", {}, button(`Remove the ${entry.name || entry.symbol}`, () => this.#remove(entry))));
  }

  /** @returns {[string, string][]} */
  #readyMade() {
    return this.bench.kit.pieces.map(({ name }) => [name, name]);
  }

  render() {
    const [pieces, chosen] = [this.design.entries("pieces"), this.#chosen];
    const add = (/** @type {string} */ name) =>
      name && this.#add(this.bench.kit.pieces.find((piece) => piece.name === name) ?? { name: "New piece", symbol: "X", moves: "W" });
    return h("div", {},
      h("div", { class: "row types", role: "group", "aria-label": "The pieces" }, ...pieces.filter(({ nth }) => !nth).map(({ symbol, name }) =>
        h("button", { type: "button", click: () => this.#choose(symbol), "aria-pressed": String(symbol === chosen?.symbol) },
          h("span", { class: "icon", "aria-hidden": "true" }, this.#icon(symbol)), `${name ?? ""} (${symbol})`))),
      h("label", { "data-key": pieces.length }, "Add a piece", menu([["", "Choose one…"], ["own", "One that you draw"], ...this.#readyMade()], "", add)),
      h("p", { role: "alert", class: "fault" }, this.#fault),
      chosen && this.#card(chosen));
  }
}

/**
 * Moves the focus over a grid of buttons with the arrow keys.
 * @param {Event} event
 * @param {number} width
 */
function roam(event, width) {
  const { key, target, currentTarget } = /** @type {KeyboardEvent & {target: Element, currentTarget: Element}} */ (event);
  const step = new Map([["ArrowLeft", -1], ["ArrowRight", 1], ["ArrowUp", -width], ["ArrowDown", width]]).get(key);
  if (!step) return;
  event.preventDefault();
  const cells = [...currentTarget.children];
  const next = [1, 2].map((n) => cells[cells.indexOf(target) + n * step]).find((cell) => cell instanceof HTMLButtonElement);
  next?.focus();
}
