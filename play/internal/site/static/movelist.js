// The list of a game's moves, with an opened record's comments and variations, and buttons to step through it.

import { button, fill, h } from "./dom.js";

/** @import {Branch, View} from "./api.js" */

export class MoveList {
  list = h("ol", { class: "moves", "aria-label": "Moves" });
  steps = h("div", { class: "row steps" },
    button("«", () => this.step(-Infinity), { "aria-label": "To the start" }),
    button("‹", () => this.step(-1), { "aria-label": "One move back" }),
    button("›", () => this.step(1), { "aria-label": "One move on" }),
    button("»", () => this.step(Infinity), { "aria-label": "To the end" }));
  #at = 0;
  #length = 0;
  /** The list is not to scroll, as the move that it is about to show is under the pointer. */
  #wasPressed = false;

  /**
   * @param {(at: number) => void} go
   * @param {(plies: number, branch: Branch) => void} follow - is told of a line that leaves the game after so many moves
   */
  constructor(go, follow) {
    this.go = go;
    this.follow = follow;
  }

  /** @param {number} plies */
  step(plies) {
    const at = Math.min(Math.max(this.#at + plies, 0), this.#length);
    if (at !== this.#at) this.go((this.#at = at));
  }

  /** @param {number} at */
  #press(at) {
    this.#wasPressed = true;
    this.go(at);
  }

  /** @param {View} view */
  show({ entries, at, caption, onward }) {
    [this.#at, this.#length] = [at, entries.length];
    const hadFocus = this.list.contains(document.activeElement);
    const rows = [this.#aside(0, caption.occasion), this.#aside(0, caption.comment)];
    /** @type {{number: number, White: HTMLElement, Black: HTMLElement} | undefined} */
    let row;
    const buttons = entries.map(({ number, side, san, glyphs = "", comment, branches }, i) => {
      if (row?.number !== number) {
        row = { number, White: h("span"), Black: h("span") };
        rows.push(h("li", {}, h("span", { class: "soft" }, `${number}.`), row.White, row.Black));
      }
      const move = button(san + glyphs, () => this.#press(i + 1), { "aria-current": i + 1 === at && "step", tabindex: -1 });
      row[side].append(move);
      const aside = this.#aside(i, comment, branches);
      if (aside) {
        rows.push(aside);
        row = undefined;
      }
      return move;
    });
    const { scrollTop } = this.list;
    fill(this.list, ...rows, this.#aside(entries.length, "", onward));
    this.list.scrollTop = scrollTop;
    if (!this.#wasPressed) this.#reveal(buttons[at - 1]);
    this.#wasPressed = false;
    if (hadFocus) buttons[at - 1]?.focus({ preventScroll: true });
  }

  /**
   * @param {number} plies - before the branches
   * @param {string} [comment]
   * @param {Branch[]} [branches]
   */
  #aside(plies, comment = "", branches = []) {
    if (!comment && branches.length === 0) return undefined;
    return h("li", { class: "aside" }, comment, ...branches.map((branch) => button(`or ${branch.text}`, () => this.follow(plies, branch))));
  }

  /** @param {HTMLElement} [move] */
  #reveal(move) {
    this.list.scrollTop = (move?.offsetTop ?? 0) - this.list.clientHeight / 2;
  }
}
