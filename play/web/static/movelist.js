// The list of a game's moves, with buttons to step through it.

import { button, fill, h } from "./dom.js";

/** @import {View} from "./api.js" */

export class MoveList {
  #list = h("ol", { class: "moves", "aria-label": "Moves" });
  #at = 0;
  #length = 0;

  /** @param {(at: number) => void} go */
  constructor(go) {
    this.go = go;
    this.element = h("div", {}, this.#list, h("div", { class: "row steps" },
      button("«", () => this.step(-Infinity), { "aria-label": "To the start" }), button("‹", () => this.step(-1), { "aria-label": "One move back" }),
      button("›", () => this.step(1), { "aria-label": "One move on" }), button("»", () => this.step(Infinity), { "aria-label": "To the end" })));
  }

  /** @param {number} plies */
  step(plies) {
    const at = Math.min(Math.max(this.#at + plies, 0), this.#length);
    if (at !== this.#at) this.go((this.#at = at));
  }

  /** @param {View} view */
  show({ entries, at }) {
    [this.#at, this.#length] = [at, entries.length];
    const hadFocus = this.#list.contains(document.activeElement);
    /** @type {Map<number, {White: HTMLElement, Black: HTMLElement}>} */
    const rows = new Map();
    const buttons = entries.map(({ number, side, san }, i) => {
      const row = rows.get(number) ?? { White: h("span"), Black: h("span") };
      rows.set(number, row);
      return row[side].appendChild(button(san, () => this.go(i + 1), { "aria-current": i + 1 === at && "step", tabindex: -1 }));
    });
    fill(this.#list, ...[...rows].map(([number, row]) => h("li", {}, h("span", { class: "soft" }, `${number}.`), row.White, row.Black)));
    this.#list.scrollTop = (buttons[at - 1]?.offsetTop ?? 0) - this.#list.clientHeight / 2;
    if (hadFocus) buttons[at - 1]?.focus({ preventScroll: true });
  }
}
