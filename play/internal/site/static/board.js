// The board: the server's picture, with a layer of cells to tap, drag and reach by keyboard.

import { fill, h, picture } from "./dom.js";

/** @import {Held} from "./api.js" */

/**
 * What the board shows. Without pockets, the pieces that are held are a palette, of which there are any number.
 * @typedef {{svg: string, cells: Record<string, string>, held: Held[], drops: boolean, pockets?: Record<string, number>}} Picture
 */

/**
 * @typedef {object} Marks
 * @property {string[]} picked
 * @property {Set<string>} targets
 * @property {string[]} hinted
 */

/** @type {Map<string, [number, number]>} */
const arrows = new Map([["ArrowLeft", [-1, 0]], ["ArrowRight", [1, 0]], ["ArrowUp", [0, -1]], ["ArrowDown", [0, 1]]]);

/**
 * @param {SVGGraphicsElement} element
 * @returns {{x: number, y: number}}
 */
export function centre(element) {
  if (element.dataset.x) return { x: Number(element.dataset.x), y: Number(element.dataset.y) }; // a cell of a ring
  const { x, y, width, height } = element.getBBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Element | EventTarget | null} element
 * @returns {string}
 */
function pickOf(element) {
  return (element instanceof Element && element.closest("[data-pick]")?.getAttribute("data-pick")) || "";
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * @param {Held} held
 * @param {number} [count]
 */
function pocketButton({ piece, name, svg }, count) {
  const attributes = { type: "button", "data-pick": `${piece}@`, "aria-label": count ? `${name} in hand: ${count}` : name, title: name };
  return h("button", attributes, picture(svg), h("span", {}, String(count ?? "")));
}

export class Board {
  /** @type {Map<string, SVGGraphicsElement>} */
  cells = new Map();
  /** @type {Record<string, string>} */
  #contents = {};
  #dots = shape("g", { class: "dots" });
  #cursor = "";
  #pockets = [h("div", { class: "pocket" }), h("div", { class: "pocket" })];
  #frame = h("div", { class: "frame" });
  element = h("div", { class: "board" }, this.#pockets[0], this.#frame, this.#pockets[1]);

  /**
   * @param {object} owner
   * @param {(pick: string, isDropped: boolean) => void} owner.pick - is told of a square or a pocket that was chosen, or dragged to
   * @param {(pick: string) => boolean} owner.mayDrag
   * @param {(pick: string) => void} owner.grab - is told of one from which a drag begins
   * @param {() => void} owner.cancel
   */
  constructor(owner) {
    this.owner = owner;
    this.element.addEventListener("pointerdown", (event) => this.#press(event));
    this.element.addEventListener("keydown", (event) => this.#key(event));
    // A click with no pointer comes from the keyboard or a screen reader.
    this.element.addEventListener("click", (event) => {
      if (event.detail === 0 && pickOf(event.target)) owner.pick(pickOf(event.target), false);
    });
    // A finger on a piece that can move drags it, and elsewhere scrolls the page.
    this.element.addEventListener("touchstart", (event) => {
      if (owner.mayDrag(pickOf(event.target))) event.preventDefault();
    }, { passive: false });
  }

  /**
   * @param {Picture} view
   * @param {import("./api.js").Side} bottom
   */
  show(view, bottom) {
    const hadFocus = this.element.contains(document.activeElement);
    const focusedPiece = view.pockets || !hadFocus ? "" : pickOf(document.activeElement).replace(/.*[^@]$/, "");
    const svg = picture(view.svg);
    const drawing = shape("g", { "aria-hidden": "true" });
    svg.querySelectorAll("title, desc").forEach((label) => label.remove());
    drawing.append(...svg.childNodes);
    this.cells = new Map([...drawing.querySelectorAll("[data-cell]")].map((cell) => {
      const name = cell.getAttribute("data-cell") ?? "";
      const cover = /** @type {SVGGraphicsElement} */ (cell.cloneNode());
      cover.removeAttribute("data-cell");
      for (const [key, value] of Object.entries({ "data-pick": name, role: "button", tabindex: "-1" })) cover.setAttribute(key, value);
      cover.append(shape("title", {}));
      cover.addEventListener("focus", () => this.#moveCursor(name, false));
      return [name, cover];
    }));
    svg.append(drawing, ...this.cells.values(), this.#dots);
    svg.setAttribute("role", "application");
    svg.setAttribute("aria-label", `The board, from ${bottom}'s side. Use the arrow keys, and Enter to pick a square.`);
    this.#contents = view.cells;
    fill(this.#frame, svg);
    this.#pockets.forEach((row, i) => {
      const held = view.held.filter(({ side }) => (side === bottom) === (i === 1));
      fill(row, ...held.map((one) => pocketButton(one, view.pockets?.[one.piece])));
    });
    if (view.drops || view.held.length > 0) this.element.classList.add("with-pockets");
    this.#moveCursor(this.cells.has(this.#cursor) ? this.#cursor : [...this.cells.keys()][0] ?? "", hadFocus);
    /** @type {HTMLElement | null} */ (this.element.querySelector(`button[data-pick="${CSS.escape(focusedPiece)}"]`))?.focus();
  }

  /** @param {Marks} marks */
  mark({ picked, targets, hinted }) {
    for (const element of this.element.querySelectorAll("[data-pick]")) {
      element.setAttribute("aria-pressed", String(picked.includes(pickOf(element))));
      element.classList.toggle("hinted", hinted.includes(pickOf(element)));
      element.classList.toggle("movable", this.owner.mayDrag(pickOf(element)));
    }
    fill(this.#dots);
    for (const [name, cell] of this.cells) {
      const contents = this.#contents[name];
      const words = [name, contents ?? "empty", targets.has(name) && "a legal target"];
      fill(/** @type {Element} */ (cell.firstChild), words.filter(Boolean).join(", "));
      if (targets.has(name)) {
        const { x, y } = centre(cell);
        this.#dots.append(shape("circle", { cx: x, cy: y, r: contents ? 43 : 15, class: contents ? "ring" : "dot" }));
      }
    }
    this.#preview(picked);
  }

  /**
   * Shows a piece on the last square that was picked, while another is awaited.
   * @param {string[]} picked
   */
  #preview([from = "", ...way]) {
    const to = way.at(-1) ?? "";
    this.#frame.querySelectorAll(".previewed").forEach((piece) => piece.removeAttribute("style"));
    const [start, end, piece] = [this.cells.get(from), this.cells.get(to), this.#pieceAt(from)];
    if (start && end && piece) {
      piece.classList.add("previewed");
      piece.style.translate = `${centre(end).x - centre(start).x}px ${centre(end).y - centre(start).y}px`;
      piece.parentNode?.append(piece);
    }
  }

  /**
   * @param {string} square
   * @returns {SVGElement | null}
   */
  #pieceAt(square) {
    return this.#frame.querySelector(`[data-piece="${CSS.escape(square)}"]`);
  }

  /** @param {PointerEvent} down */
  #press(down) {
    const from = pickOf(down.target);
    if (!from || down.button !== 0 || !down.isPrimary) return;
    const gesture = new AbortController();
    /** @type {SVGElement | null | undefined} */
    let dragged;
    const finish = () => {
      gesture.abort();
      dragged?.classList.remove("dragged");
      dragged?.removeAttribute("style");
    };
    addEventListener("pointermove", (move) => {
      const [x, y] = [move.clientX - down.clientX, move.clientY - down.clientY];
      if (dragged === undefined && Math.hypot(x, y) > 6 && this.owner.mayDrag(from)) {
        this.owner.grab(from);
        dragged = this.cells.has(from)
          ? this.#pieceAt(from)
          : this.element.querySelector(`[data-pick="${CSS.escape(from)}"]`)?.querySelector("svg") ?? null;
        dragged?.classList.add("dragged");
        if (dragged && this.cells.has(from)) dragged.parentNode?.append(dragged);
      }
      const scale = this.cells.get(from)?.getScreenCTM()?.a ?? 1;
      if (dragged) dragged.style.translate = `${x / scale}px ${y / scale}px`;
    }, gesture);
    addEventListener("pointercancel", finish, gesture);
    addEventListener("pointerup", (up) => {
      finish();
      const to = pickOf(document.elementFromPoint(up.clientX, up.clientY));
      if (dragged === undefined ? to === from : to && to !== from) this.owner.pick(to, dragged !== undefined);
    }, gesture);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [here, arrow] = [this.cells.get(pickOf(event.target)), arrows.get(event.key)];
    if (event.key === "Escape") this.owner.cancel();
    if (!here || event.altKey || (!arrow && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!arrow) {
      this.owner.pick(pickOf(here), false);
      return;
    }
    const from = centre(here);
    let [best, least] = [pickOf(here), Infinity];
    for (const [name, cell] of this.cells) {
      const [x, y] = [centre(cell).x - from.x, centre(cell).y - from.y];
      const [along, across] = [x * arrow[0] + y * arrow[1], Math.abs(x * arrow[1] - y * arrow[0])];
      const cost = along + 1.5 * across;
      if (along > 1 && cost < least) [best, least] = [name, cost];
    }
    this.#moveCursor(best, true);
  }

  /**
   * @param {string} square
   * @param {boolean} focus
   */
  #moveCursor(square, focus) {
    this.cells.get(this.#cursor)?.setAttribute("tabindex", "-1");
    this.#cursor = square;
    this.cells.get(square)?.setAttribute("tabindex", "0");
    if (focus) this.cells.get(square)?.focus({ preventScroll: true });
  }
}
