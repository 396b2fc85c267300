// Forms made from the schema of a variant's file. Each shows a value, and tells of a whole new one, or of undefined for none.

import { button, capital, h } from "./dom.js";

/** @typedef {Record<string, any>} Schema */
/** @typedef {(value: any) => void} Change */
/** @typedef {Record<string, string>} Hints */

/**
 * Returns a key in words: "claimMoves" is "Claim moves".
 * @param {string} key
 */
export function inWords(key) {
  return capital(key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}

/**
 * Makes a box that tells of its text when that is left, or Enter is pressed.
 * @param {string} value
 * @param {(text: string) => void} change
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function textBox(value, change, attributes = {}) {
  return h("input", {
    value, spellcheck: "false", autocapitalize: "off", autocomplete: "off", ...attributes,
    change: ({ target }) => change(/** @type {HTMLInputElement} */ (target).value.trim()),
  });
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} value
 * @param {(value: string) => void} change
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function menu(options, value, change, attributes = {}) {
  return h("select", { ...attributes, change: ({ target }) => change(/** @type {HTMLSelectElement} */ (target).value) },
    ...options.map(([own, label]) => h("option", { value: own, selected: own === value }, label)));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function tick(label, checked, change) {
  const box = h("input", { type: "checkbox", checked, change: ({ target }) => change(/** @type {HTMLInputElement} */ (target).checked) });
  return h("label", { class: "tick" }, box, label);
}

/**
 * Reads what was typed for squares, a zone, a vector or moves: numbers are a list, and what looks like JSON is that.
 * @param {string} text
 */
function typed(text) {
  if (/^-?\d+([\s,]+-?\d+)*$/.test(text)) return text.split(/[\s,]+/).map(Number);
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : text || undefined;
  } catch {
    return text; // for the server to say what is wrong with
  }
}

/** @param {any} value */
function shown(value) {
  if (Array.isArray(value) && value.every((item) => typeof item === "number")) return value.join(", ");
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "");
}

/** What goes into the boxes of the schema's own definitions. @type {Hints} */
const samples = {
  square: "such as e1", squares: "such as a1 d4-e5", zone: "a zone's name, d4-e5, or ranks: 2, -1", vector: "such as 1, 2",
  moves: "Betza, such as mRcpR", span: "such as 2..7",
};

/** @param {Schema} schema */
function kindOf(schema) {
  return schema.$ref?.split("/").at(-1) ?? ((schema.enum ?? schema.anyOf?.[0]?.enum) ? "choice" : [schema.type].flat()[0] ?? "string");
}

/**
 * Makes the form of one value.
 * @param {string} label
 * @param {Schema} schema
 * @param {any} value
 * @param {Change} change
 * @param {Hints} [hints] - by key, for it and all within it
 * @param {string} [hint]
 * @returns {HTMLElement}
 */
export function field(label, schema, value, change, hints = {}, hint = "") {
  const kind = kindOf(schema);
  const note = hint && h("small", { class: "soft" }, hint);
  /** @param {HTMLElement} control */
  const labelled = (control) => h("div", { class: "field" }, h("label", {}, label, control), note);
  /** @param {...import("./dom.js").Child} children */
  const group = (...children) => h("fieldset", {}, h("legend", {}, label), note, ...children);
  if (kind === "boolean") return h("div", { class: "field" }, tick(label, value === true, (on) => change(on || undefined)), note);
  if (kind === "integer" || kind === "number") {
    return labelled(textBox(shown(value), (text) => change(text === "" ? undefined : Number(text)), { type: "number", step: "any" }));
  }
  if (kind === "choice" || kind === "side") {
    /** @type {string[]} */
    const choices = kind === "side" ? ["white", "black"] : (schema.enum ?? schema.anyOf[0].enum).filter(Boolean);
    /** @type {[string, string][]} */
    const options = choices.map((choice) => [choice, choice]);
    return labelled(menu([["", "as usual"], ...options], shown(value).toLowerCase(), (choice) => change(choice || undefined)));
  }
  if (kind === "array") return isWords(schema, label) ? labelled(words(value, change)) : group(...items(label, schema, value, change, hints));
  if (kind === "object" && schema.properties) {
    return group(...fields(schema, value, (key, item) => change(orNone({ ...value, [key]: item })), hints));
  }
  if (kind === "object") return group(...pairs(schema, value, change));
  const read = kind in samples ? typed : (/** @type {string} */ text) => text || undefined;
  return labelled(textBox(shown(value), (text) => change(read(text)), { placeholder: samples[kind] }));
}

/** @param {Record<string, any>} object */
function orNone(object) {
  const entries = Object.entries(object).filter(([, value]) => value !== undefined && value !== null);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * Makes the forms of an object's keys, in the order of the hints.
 * @param {Schema} schema
 * @param {Record<string, any> | undefined} value
 * @param {(key: string, value: any) => void} change
 * @param {Hints} [hints]
 * @param {(key: string) => boolean} [isWanted]
 */
export function fields(schema, value, change, hints = {}, isWanted = () => true) {
  const order = Object.keys({ ...hints, ...schema.properties });
  return Object.entries(schema.properties ?? {}).filter(([key, part]) => typeof part === "object" && key !== "remove" && isWanted(key))
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([key, part]) => field(inWords(key), part, value?.[key], (item) => change(key, item), hints, hints[key]));
}

/**
 * Reports whether a list is of symbols, squares or sides, which one box can hold. A script's actions are not.
 * @param {Schema} schema
 * @param {string} label
 */
function isWords(schema, label) {
  return ["string", "square", "side"].includes(kindOf(schema.items)) && label !== "Do";
}

/**
 * @param {any} value
 * @param {Change} change
 */
function words(value, change) {
  return textBox([value ?? []].flat().join(" "), (text) => change(text.match(/[^\s,]+/g) ?? undefined), { placeholder: "with spaces between" });
}

/**
 * @param {string} label
 * @param {Schema} schema
 * @param {any} value
 * @param {Change} change
 * @param {Hints} hints
 */
function items(label, schema, value, change, hints) {
  /** @type {any[]} */
  const list = Array.isArray(value) ? value : [];
  const blank = { object: {}, array: [], integer: 0 }[/** @type {"object"} */ (kindOf(schema.items))] ?? "";
  /** @param {any[]} changed */
  const put = (changed) => change(changed.length > 0 ? changed : undefined);
  return [
    ...list.map((item, i) => h("div", { class: "item" },
      field(`${label} ${i + 1}`, schema.items, item, (changed) => put(list.with(i, changed ?? blank)), hints),
      button("Remove", () => put(list.toSpliced(i, 1)), { "aria-label": `Remove ${label} ${i + 1}` }))),
    button("Add", () => put([...list, blank]), { "aria-label": `Add to ${label}` }),
  ];
}

/**
 * Makes the forms of a table, such as one by the symbols of pieces.
 * @param {Schema} schema
 * @param {Record<string, any> | undefined} value
 * @param {Change} change
 */
function pairs(schema, value, change) {
  const blank = kindOf(schema.additionalProperties) === "integer" ? 1 : "";
  return [
    ...Object.entries(value ?? {}).map(([key, item]) =>
      field(key, schema.additionalProperties, item, (changed) => change(orNone({ ...value, [key]: changed })))),
    h("label", { "data-key": Object.keys(value ?? {}).length }, "Add one for",
      textBox("", (key) => key && change({ [key]: blank, ...value }), { placeholder: "a symbol or a name" })),
  ];
}
