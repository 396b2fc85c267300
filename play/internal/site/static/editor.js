// A box of text with numbered lines, which shows faults at theirs.

import { button, fill, h } from "./dom.js";

/** @import {Fault} from "./api.js" */

/**
 * Lists faults, without their lines.
 * @param {Fault[]} faults
 */
export function faultList(faults) {
  return h("ul", { class: "faults" }, ...faults.map(({ text, warning }) => h("li", { class: warning ? "soft" : "fault" }, text)));
}

export class Editor {
  text = h("textarea", {
    "aria-label": "The variant, as JSON or ini", wrap: "off", spellcheck: "false", autocapitalize: "off", autocomplete: "off",
  });
  #gutter = h("div", { class: "gutter", "aria-hidden": "true" });
  #faults = h("ul", { class: "faults", "aria-live": "polite" });
  element = h("div", {}, h("div", { class: "editor" }, this.#gutter, this.text), this.#faults);

  constructor() {
    this.text.addEventListener("scroll", () => (this.#gutter.scrollTop = this.text.scrollTop));
  }

  /** @param {Fault[]} faults */
  show(faults) {
    const marked = new Set(faults.map(({ line }) => line));
    fill(this.#gutter);
    this.text.value.split("\n").forEach((_, i) => this.#gutter.append(h("div", { class: marked.has(i + 1) && "marked" }, String(i + 1))));
    this.#gutter.scrollTop = this.text.scrollTop;
    fill(this.#faults, ...faults.map(({ line, column, text, warning }) => h("li", { class: warning ? "soft" : "fault" },
      line > 0 && button(`Line ${line}`, () => this.#go(line, column)), warning && " Warning:", ` ${text}`)));
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  #go(line, column) {
    const lines = this.text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
    this.text.focus();
    this.text.setSelectionRange(start + Math.max(column - 1, 0), start + (lines[line - 1] ?? "").length);
    this.text.scrollTop = (this.text.scrollHeight * line) / lines.length - this.text.clientHeight / 2;
  }
}
