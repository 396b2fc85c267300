// The workshop's tab for the rules: those that are ready-made, castling and draws, and scripts.

import { button, dialog, fill, h } from "./dom.js";
import { faultList } from "./editor.js";
import { fields, inWords, tick } from "./forms.js";
import { sampleScripts, scriptForm } from "./scripts.js";

/** @import {Entry} from "./design.js" */
/** @import {Bench} from "./designer.js" */
/** @import {Schema} from "./forms.js" */

export class RulesTab {
  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.design = bench.design;
  }

  async refresh() {}

  /**
   * @param {string} rule
   * @returns {Schema}
   */
  #schemaOf(rule) {
    /** @type {Schema[]} */
    const cases = this.bench.schema.rule.allOf;
    return cases.find((one) => new RegExp(one.if?.properties.rule.pattern ?? "^$").test(rule))?.then ?? {};
  }

  /** Offers each rule with what it does. */
  #offer() {
    const { kit: { rules, explanations } } = this.bench;
    const offers = [
      ...rules.filter((rule) => rule !== "script" && explanations[rule]?.says !== "")
        .map((rule) => ({ title: inWords(rule), says: explanations[rule]?.says ?? "A rule of this program's.", entry: { rule } })),
      ...sampleScripts.map((entry) => ({ title: `Script: ${entry.name}`, says: entry.says, entry })),
    ];
    const list = h("ul", { class: "offers" });
    /** @param {Entry} entry */
    const add = (entry) => {
      const names = this.design.entries("rules").map(({ name }) => name);
      const name = entry.name && [entry.name, `${entry.name} ${names.length + 1}`].find((one) => !names.includes(one));
      box.close();
      this.design.add("rules", { ...entry, name });
    };
    const show = () => {
      const wanted = search.value.toLowerCase().split(/\s+/);
      const found = offers.filter(({ title, says }) => wanted.every((word) => `${title} ${says}`.toLowerCase().includes(word)));
      const isNamed = (/** @type {{title: string}} */ { title }) => Number(wanted.every((word) => title.toLowerCase().includes(word)));
      fill(list, ...found.sort((a, b) => isNamed(b) - isNamed(a)).map(({ title, says, entry }) =>
        h("li", {}, button(title, () => add(entry), { "aria-label": `Add ${title}` }), h("p", { class: "soft" }, says))));
    };
    const search = h("input", { type: "search", "aria-label": "Search the rules", placeholder: "A word such as capture or win", input: show });
    const box = dialog("Add a rule", search, list);
    show();
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { design, bench } = this;
    const change = (/** @type {string} */ key, /** @type {any} */ value) => design.change("rules", entry, key, value);
    const [schema, isScript] = [this.#schemaOf(entry.rule), entry.rule === "script"];
    const title = isScript ? `Script: ${entry.name ?? ""}` : inWords(entry.rule);
    const settings = isScript ? [] : fields(schema, entry, change, bench.hints(entry.rule));
    const faults = design.faultsOf("rules", entry);
    return h("section", { class: "card", "data-key": `${entry.rule} ${entry.nth}`, "aria-label": title },
      h("div", { class: "row spread" }, h("h3", {}, title),
        button("Remove", () => design.remove("rules", entry), { "aria-label": `Remove ${title}` })),
      !isScript && h("p", { class: "soft" }, bench.kit.explanations[entry.rule]?.says),
      faultList(faults),
      isScript && scriptForm(bench, schema, entry, change),
      settings.length > 0 && h("details", { open: faults.length > 0 }, h("summary", {}, "Settings"), ...settings));
  }

  /**
   * Makes the form of a part of the game that it may do without.
   * @param {"castling" | "draws" | "shuffle"} part
   * @param {string} title
   * @param {Entry} usual
   */
  #part(part, title, usual) {
    const { design, bench: { schema, hints } } = this;
    const value = design.value(part);
    const turn = (/** @type {boolean} */ on) => design.set([part], on === (part in design.base) ? undefined : on ? usual : null);
    return h("section", { class: "card", "data-key": part }, tick(title, Boolean(value), turn),
      value && h("details", {}, h("summary", {}, "Settings"),
        ...fields(schema.game.properties[part], value, (key, item) => design.setIn(part, key, item), hints(part))));
  }

  render() {
    const files = this.design.value("board")?.files ?? 8;
    const file = (/** @type {number} */ fromRight) => String.fromCharCode("a".charCodeAt(0) + Math.max(files - fromRight, 0));
    return h("div", {},
      h("p", { class: "row" }, button("Add a rule", () => this.#offer(), { class: "primary" }),
        button("Write your own", () => this.design.add("rules", this.#blankScript()))),
      h("div", {}, ...this.design.entries("rules").map((entry) => this.#card(entry))),
      this.#part("castling", "Castling", { king: "K", rooks: ["R"], short: { king: file(2), rook: file(3) }, long: { king: "c", rook: "d" } }),
      this.#part("draws", "Draws by repetition, the count of moves and material",
        { claimRepetitions: 3, repetitions: 5, claimMoves: 50, moves: 75, material: true }),
      this.#part("shuffle", "A shuffled start", { zone: [1] }));
  }

  #blankScript() {
    const name = `my rule ${this.design.entries("rules").length + 1}`;
    return { rule: "script", name, says: "Say here what it does.", clauses: [{ forbid: "false", reason: "say here why not" }] };
  }
}
