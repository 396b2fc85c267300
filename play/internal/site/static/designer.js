// The half of the workshop in which a game is built by hand and eye. Every change goes into the text, and comes back from that.

import { call } from "./api.js";
import { BoardTab } from "./boardtab.js";
import { button, h, patch } from "./dom.js";
import { PiecesTab } from "./piecestab.js";
import { RulesTab } from "./rulestab.js";
import { inTab } from "./storage.js";
import { TryTab } from "./trytab.js";

/** @import {Kit, Verdict} from "./api.js" */
/** @import {Design} from "./design.js" */
/** @import {Hints, Schema} from "./forms.js" */

/**
 * What the tabs work with.
 * @typedef {object} Bench
 * @property {Design} design
 * @property {Kit} kit
 * @property {Record<"game" | "piece" | "rule", Schema>} schema
 * @property {(name: string) => Hints} hints - returns those for the settings of a rule or a part
 * @property {() => void} show - draws the tab again
 * @property {() => Promise<void>} settle - waits until the design is that of the text as it now is
 * @property {AbortSignal} signal
 */

/**
 * Returns the hints of a rule or a part, in the order in which its settings are best read.
 * @param {Kit} kit
 * @param {string} name
 * @returns {Hints}
 */
function hintsOf(kit, name) {
  const { order = "", settings } = kit.explanations[name] ?? {};
  return { ...Object.fromEntries(order.split(" ").map((key) => [key, ""])), ...settings };
}

export class Designer {
  #panel = h("div", { role: "tabpanel", id: "tab" });
  #bar = h("div", { role: "tablist", class: "tabs", "aria-label": "Parts of the game", keydown: (event) => this.#key(event) });
  element = h("div", { class: "designer" }, this.#bar, this.#panel);
  #name = inTab.get("tab") || "Board";
  #baseName = "";
  /** The text could not be read, so what the forms have may be out of date. */
  #isStale = false;

  /**
   * @param {Design} design
   * @param {Kit} kit
   * @param {{settle: () => Promise<void>, open: (source: string) => void}} workshop
   * @param {AbortSignal} signal
   */
  constructor(design, kit, workshop, signal) {
    this.design = design;
    this.workshop = workshop;
    this.signal = signal;
    /** @type {Bench} */
    const bench = {
      design, kit, signal, schema: kit.schema.definitions, hints: (name) => hintsOf(kit, name),
      show: () => this.show(), settle: workshop.settle,
    };
    this.tabs = new Map(Object.entries({
      Board: new BoardTab(bench), Pieces: new PiecesTab(bench), Rules: new RulesTab(bench), Try: new TryTab(bench),
    }));
  }

  /**
   * Takes in what the server has made of the text.
   * @param {Verdict} verdict
   */
  async read({ spec, faults }) {
    const { design } = this;
    const base = design.written("base") ?? "";
    design.spec = spec ?? design.spec;
    design.faults = faults;
    this.#isStale = !spec;
    if (base !== this.#baseName) {
      const text = base ? await call("base", { ...design.subject, base }, this.signal).catch(() => "") : "{}";
      if (text) [design.base, this.#baseName] = [JSON.parse(text), base];
    }
    await this.show();
  }

  async show() {
    this.draw();
    if (!this.#isStale) await this.tabs.get(this.#name)?.refresh();
    this.draw();
  }

  /** @param {string} name */
  #turnTo(name) {
    this.#name = name;
    inTab.set("tab", name);
    this.show();
  }

  /** @param {Event} event */
  #key(event) {
    const names = [...this.tabs.keys()];
    const step = new Map([["ArrowLeft", names.length - 1], ["ArrowRight", 1]]).get(/** @type {KeyboardEvent} */ (event).key);
    if (!step) return;
    this.#turnTo(names[(names.indexOf(this.#name) + step) % names.length] ?? "");
    /** @type {HTMLElement | null} */ (this.#bar.querySelector("[aria-selected=true]"))?.focus();
  }

  draw() {
    patch(this.#bar, ...[...this.tabs.keys()].map((name) => button(name, () => this.#turnTo(name),
      { role: "tab", "aria-selected": String(name === this.#name), "aria-controls": "tab", tabindex: name === this.#name ? 0 : -1 })));
    this.#panel.ariaLabel = this.#name;
    patch(this.#panel, h("div", { "data-key": this.#name }, this.#excuse() ?? this.tabs.get(this.#name)?.render()));
  }

  /** Says why there are no forms, if there are none. */
  #excuse() {
    const { design } = this;
    const hasSpec = Object.keys(design.spec).length > 0;
    if (hasSpec && (design.isJSON || this.#name === "Try")) return undefined;
    if (this.#isStale || !hasSpec) return h("p", { class: "soft" }, "The forms come back once the text can be read. Its faults are below it.");
    const convert = async () => this.workshop.open(await call("spec", design.subject, this.signal));
    return h("div", {}, h("p", {}, "The forms write JSON, and this text is an ini file. It stays among your drafts."),
      button("Go on in a copy as JSON", convert, { class: "primary" }));
  }
}
