// A game as the workshop's forms have it: what its text comes to, and how to say a change in that text.
//
// A text may only say how the game differs from a base. The forms show the whole game, and write no more than what they change.

import { find, parse, same, set } from "./jsontext.js";

/** @import {Fault, Subject} from "./api.js" */
/** @import {Path} from "./jsontext.js" */

/** @typedef {Record<string, any>} Entry */
/** @typedef {"pieces" | "zones" | "rules"} List */

/**
 * @param {List} list
 * @param {Entry | string} entry
 * @returns {Entry}
 */
function spelledOut(list, entry) {
  if (typeof entry === "string") return list === "rules" ? { rule: entry } : {};
  return Object.fromEntries(Object.entries(entry ?? {}).map(([key, value]) => [key.charAt(0).toLowerCase() + key.slice(1), value]));
}

/**
 * Returns the keys by which a file finds an entry of its base.
 * @param {List} list
 * @param {Entry} entry
 * @returns {Entry}
 */
function identity(list, { symbol, only, name, rule }) {
  if (list === "pieces") return { symbol, only: only?.length === 1 ? only : undefined };
  return list === "zones" ? { name } : { rule, name: same(rule, "script") ? name : undefined };
}

export class Design {
  /**
   * The whole game, as the server last read it.
   * @type {Entry}
   */
  spec = {};
  /**
   * Its base, likewise.
   * @type {Entry}
   */
  base = {};
  /** @type {Fault[]} */
  faults = [];

  /**
   * @param {Required<Subject>} draft
   * @param {(source: string) => void} write - gives the draft a new text
   */
  constructor(draft, write) {
    this.draft = draft;
    this.write = write;
  }

  /** @returns {Subject} */
  get subject() {
    return { variant: this.draft.variant, source: this.draft.source };
  }

  /**
   * Where the game is in its text, which may have a list of them. It is nowhere if that is not JSON.
   * @returns {Path | undefined}
   */
  get #root() {
    const games = parse(this.draft.source)?.value;
    if (!Array.isArray(games)) return games && [];
    return games.length > 0 ? [Math.max(games.findIndex((game) => game?.name === this.draft.variant), 0)] : undefined;
  }

  get isJSON() {
    return this.#root !== undefined;
  }

  /** @param {Path} path */
  #node(path) {
    return find(parse(this.draft.source), [...this.#root ?? [], ...path]);
  }

  /**
   * Returns what the text itself has at a path.
   * @param {...(string | number)} path
   */
  written(...path) {
    return this.#node(path)?.value;
  }

  /**
   * Returns a key's value, with what the text has for it, right or wrong, over what the server has read.
   * @param {string} key
   */
  value(key) {
    const own = this.written(key);
    if (own === null) return undefined;
    return typeof own === "object" ? { ...this.spec[key], ...own } : own ?? this.spec[key];
  }

  /**
   * @param {Path} path
   * @param {any} value - or undefined to take it out
   */
  set(path, value) {
    const root = this.#root;
    if (root) this.write(set(this.draft.source, [...root, ...path], value));
  }

  /**
   * Sets a key of the board, the castling or the like. One that is cleared must be said to be, if the base has it.
   * @param {string} part
   * @param {string} key
   * @param {any} value
   */
  setIn(part, key, value) {
    if (this.written(part) === null) {
      this.set([part], Object.fromEntries(Object.keys(this.base[part] ?? {}).map((old) => [old, null])));
    }
    this.set([part, key], value ?? (this.base[part]?.[key] === undefined ? undefined : null));
  }

  /**
   * @param {List} list
   * @param {Entry} a
   * @param {Entry} b
   */
  #isSame(list, a, b) {
    const [first, second] = [identity(list, a), identity(list, b)];
    if (list === "pieces") return first.symbol === second.symbol && (!first.only || !second.only || same(first.only, second.only));
    return Object.keys(first).every((key) => same(first[key], second[key]));
  }

  /**
   * Returns where the text has an entry, or -1. Of several that are alike, such as two goals, it goes by their order.
   * @param {List} list
   * @param {Entry} entry - one of those that entries returns
   */
  #indexOf(list, entry) {
    const own = /** @type {(Entry | string)[]} */ (this.written(list) ?? []).map((one) => spelledOut(list, one));
    return own.flatMap((one, i) => (this.#isSame(list, one, entry) && !one.remove ? [i] : []))[entry.nth ?? 0] ?? -1;
  }

  /**
   * Returns the game's pieces, zones or rules. Each has in nth how many like it come before it.
   * @param {List} list
   * @returns {Entry[]}
   */
  entries(list) {
    /** @type {Entry[]} */
    const read = this.spec[list] ?? [];
    return read.map((entry, i) => {
      const counted = { ...entry, nth: read.slice(0, i).filter((other) => this.#isSame(list, other, entry)).length };
      return { ...counted, ...spelledOut(list, this.written(list, this.#indexOf(list, counted))), rule: entry.rule };
    });
  }

  /**
   * @param {List} list
   * @param {Entry} entry
   */
  add(list, entry) {
    const own = /** @type {(Entry | string)[]} */ (this.written(list) ?? []).map((one) => spelledOut(list, one));
    const removal = own.findIndex((one) => one.remove && this.#isSame(list, one, entry));
    const isKept = removal < 0 && this.#inherited(list, entry) && !own.some((one) => this.#isSame(list, one, entry));
    if (isKept) this.set([list, own.length], identity(list, entry)); // or the new one would be taken to change it
    this.set([list, removal < 0 ? own.length + Number(isKept) : removal], entry);
  }

  /**
   * @param {List} list
   * @param {Entry} entry
   * @returns {Entry | undefined}
   */
  #inherited(list, entry) {
    return /** @type {Entry[]} */ (this.base[list] ?? []).filter((old) => this.#isSame(list, old, entry))[entry.nth ?? 0];
  }

  /**
   * Returns where the text has an entry as an object, after giving it one if need be.
   * @param {List} list
   * @param {Entry} entry
   */
  #claim(list, entry) {
    for (let tries = 0; this.#indexOf(list, entry) < 0 && tries <= (entry.nth ?? 0); tries++) {
      this.set([list, (this.written(list) ?? []).length], identity(list, entry));
    }
    const i = this.#indexOf(list, entry);
    if (typeof this.written(list, i) === "string") this.set([list, i], identity(list, entry));
    return i;
  }

  /**
   * @param {List} list
   * @param {Entry} entry
   * @param {string} key
   * @param {any} value
   */
  change(list, entry, key, value) {
    const old = this.#inherited(list, entry)?.[key];
    const isMerged = list === "pieces" && key === "promotion" && old && value; // whose keys replace the base's one by one
    const cleared = isMerged ? { ...Object.fromEntries(Object.keys(old).map((part) => [part, null])), ...value } : value;
    this.set([list, this.#claim(list, entry), key], cleared ?? (old === undefined ? undefined : null));
  }

  /**
   * @param {List} list
   * @param {Entry} entry
   */
  remove(list, entry) {
    this.set([list, this.#claim(list, entry)], this.#inherited(list, entry) && { ...identity(list, entry), remove: true });
  }

  /**
   * Returns the faults that lie within an entry's text.
   * @param {List} list
   * @param {Entry} entry
   */
  faultsOf(list, entry) {
    const node = this.#node([list, this.#indexOf(list, entry)]);
    const lines = this.draft.source.split("\n");
    return this.faults.filter(({ line, column }) => {
      const at = lines.slice(0, line - 1).join("\n").length + Math.min(line - 1, 1) + column - 1;
      return node && line > 0 && at >= node.start && at < node.end;
    });
  }
}
