// The form of a rule that is written as data, with its words and examples at hand.

import { button, dialog, fill, h } from "./dom.js";
import { field, fields, inWords, menu, textBox } from "./forms.js";

/** @import {Entry} from "./design.js" */
/** @import {Bench} from "./designer.js" */
/** @import {Schema} from "./forms.js" */

/** Rules to start from. */
export const sampleScripts = [
  {
    name: "no retreat", says: "Only a king may move backward.",
    clauses: [{ forbid: "piece != K && rank(to) < rank(from)", reason: "only a king may retreat" }],
  },
  {
    name: "you are what you eat", says: "A piece that captures becomes what it took, unless either is a king or a pawn.",
    clauses: [{ after: "capture && !is(piece, K, P) && !is(victim, K, P)", do: ["become(here, victim)"] }],
  },
  {
    name: "footprints", says: "A knight that leaves a square off the first and last ranks leaves a pawn there.",
    clauses: [{ after: "piece == N && !on(from, ranks(1) | ranks(-1))", do: ["put(from, P)"] }],
  },
  {
    name: "winged rooks", says: "A rook beside a friendly knight also leaps as a knight.",
    clauses: [{ grant: "piece == R && any(around(from) & friends & pieces(N))", moves: "N", name: "leap" }],
  },
  {
    name: "five captures", says: "The first side to capture five times wins.", state: [{ counter: "taken", max: 5 }],
    clauses: [{ after: "capture", do: ["set(taken, taken + 1)"] }, { win: "taken >= 5", reason: "five captures" }],
  },
].map((script) => ({ rule: "script", ...script }));

/** Each sort of clause, with the other keys that it may have. @type {Record<string, string[]>} */
const sorts = {
  forbid: ["reason", "stillChecks"], prefer: ["reason"], grant: ["moves", "as", "to", "instead", "takesOwn", "name", "reason"],
  offer: ["from", "to", "do", "name", "symbol"], take: [], after: ["do", "choose", "optional", "onward", "name"], afterTurn: ["do"],
  again: [], check: [], safe: [], win: ["reason"], lose: ["reason"], draw: ["reason"], score: [],
};

/**
 * @param {Bench} bench
 * @param {Schema} schema - of a clause
 * @param {Entry} clause
 * @param {number} number
 * @param {(clause: Entry | undefined) => void} change
 */
function clauseForm(bench, schema, clause, number, change) {
  const sort = Object.keys(sorts).find((key) => key in clause) ?? "forbid";
  const hints = bench.hints("clause");
  const resort = (/** @type {string} */ other) =>
    change({ [other]: clause[sort] ?? "true", ...Object.fromEntries(Object.entries(clause).filter(([key]) => sorts[other]?.includes(key))) });
  /** @param {(key: string) => boolean} isWanted */
  const forms = (isWanted) => fields(schema, clause, (key, value) => change({ ...clause, [key]: value }), hints, isWanted);
  const others = [...new Set([...sorts[sort] ?? [], ...Object.keys(clause)])].filter((key) => key !== sort);
  const isMain = (/** @type {string} */ key) => others.includes(key) && (key in clause || key === others[0] || key === "do");
  const rest = forms((key) => others.includes(key) && !isMain(key));
  return h("fieldset", {}, h("legend", {}, `Clause ${number}`),
    h("div", { class: "row" },
      menu(Object.keys(sorts).map((key) => [key, inWords(key)]), sort, resort, { "aria-label": `The sort of clause ${number}` }),
      textBox(clause[sort] ?? "", (text) => change({ ...clause, [sort]: text }), { "aria-label": `Condition ${number}`, class: "wide code" }),
      button("Remove", () => change(undefined), { "aria-label": `Remove clause ${number}` })),
    h("small", { class: "soft" }, hints[sort]),
    h("div", {}, ...forms(isMain)),
    rest.length > 0 && h("details", {}, h("summary", {}, "More"), ...rest));
}

/** @param {Bench} bench */
function showWords({ kit: { words } }) {
  const list = h("dl", { class: "words" });
  const show = () => {
    const found = words.filter((word) => Object.values(word).join(" ").toLowerCase().includes(search.value.trim().toLowerCase()));
    fill(list, ...found.flatMap(({ Topic, Form, Gives, Means }, i) => [
      Topic !== found[i - 1]?.Topic && h("dt", { class: "topic" }, Topic),
      h("dt", {}, h("code", {}, Form), h("span", { class: "soft" }, ` gives ${Gives}`)), h("dd", {}, Means),
    ]));
  };
  const search = h("input", { type: "search", "aria-label": "Search the words", placeholder: "A word such as attack or rank", input: show });
  dialog("The words", h("p", {}, "Besides these there are numbers, pieces such as N, squares such as d4, and rectangles such as d4-e5."), search, list);
  show();
}

function showExamples() {
  /** @param {Entry} clause */
  const line = (clause) => Object.entries(clause).map(([key, value]) => `${inWords(key)}: ${value}`).join("\n");
  dialog("Examples", h("p", {}, "Add a rule has each of these to start from."),
    ...sampleScripts.flatMap(({ says, clauses }) => [h("p", {}, says), h("pre", {}, clauses.map(line).join("\n"))]));
}

/**
 * @param {Bench} bench
 * @param {Schema} schema
 * @param {Entry} script
 * @param {(key: string, value: any) => void} change
 */
export function scriptForm(bench, schema, script, change) {
  /** @type {Entry[]} */
  const clauses = Array.isArray(script.clauses) ? script.clauses : [];
  const { name, says, clauses: { items } } = schema.properties;
  return h("div", {},
    field("Its name", name, script.name, (text) => change("name", text)),
    field("What it says to players", says, script.says, (text) => change("says", text)),
    h("div", {}, ...clauses.map((clause, i) => clauseForm(bench, items, clause ?? {}, i + 1,
      (changed) => change("clauses", changed ? clauses.with(i, changed) : clauses.toSpliced(i, 1))))),
    h("p", { class: "row" }, button("Add a clause", () => change("clauses", [...clauses, { win: "false", reason: "say here how" }])),
      button("The words", () => showWords(bench)), button("Examples", showExamples)),
    h("details", {}, h("summary", {}, "What it remembers, and names for expressions"),
      ...fields(schema, script, change, bench.hints("script"), (key) => key === "state" || key === "let")));
}
