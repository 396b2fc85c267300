// The workshop's drafts. Each has keys of its own, so that two tabs never write over each other's.

import { inBrowser, newID } from "./storage.js";

/**
 * What came of testing a text.
 * @typedef {object} Finding
 * @property {string} source - the text that was tested
 * @property {string} variant - which of its games
 * @property {string} report
 */

/** @typedef {"playtest" | "laws"} Test */

/** @type {Test[]} */
export const tests = ["laws", "playtest"];

const prefix = "draft ";

export class Draft {
  /** Whether the browser has stored the text as it now is. */
  isStored = true;

  /**
   * @param {string} id
   * @param {string} source
   * @param {string} variant - the game of the text that was last chosen
   */
  constructor(id, source, variant) {
    this.id = id;
    this.source = source;
    this.variant = variant;
  }

  /**
   * @param {string} id
   * @returns {Draft | undefined}
   */
  static find(id) {
    const stored = inBrowser.getJSON(prefix + id);
    return typeof stored?.source === "string" ? new Draft(id, stored.source, String(stored.variant ?? "")) : undefined;
  }

  /** Returns them all, the newest first. */
  static all() {
    const ids = inBrowser.keys().filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    return ids.sort().reverse().flatMap((id) => Draft.find(id) ?? []);
  }

  /**
   * Returns the draft that has a text, which is new if none had.
   * @param {string} source
   * @param {string} [variant]
   */
  static of(source, variant = "") {
    const draft = Draft.all().find((old) => old.source === source) ?? new Draft(newID(), source, variant);
    draft.change({ variant: variant || draft.variant });
    return draft;
  }

  /** Takes in the one text that releases without a list kept. */
  static migrate() {
    const source = inBrowser.get("draft");
    if (!source) return;
    const draft = Draft.of(source);
    inBrowser.set("last draft", draft.id);
    if (draft.isStored) inBrowser.delete("draft");
  }

  /** Returns the one that was last open, or else the newest. */
  static last() {
    return Draft.find(inBrowser.get("last draft")) ?? Draft.all()[0];
  }

  /** What to call it. Until the server has read the text, that is a guess. */
  get name() {
    const [, json, ini] = /"name"\s*:\s*"([^"]+)"|^\[([\w-]+)/m.exec(this.source) ?? [];
    return this.variant || json || ini || "Untitled";
  }

  markAsLast() {
    inBrowser.set("last draft", this.id);
  }

  /**
   * Stores a change. If another tab has changed the text meanwhile, this becomes a draft of its own.
   * @param {{source?: string, variant?: string}} change
   */
  change({ source = this.source, variant = this.variant }) {
    const stored = Draft.find(this.id);
    const isOvertaken = stored && stored.source !== this.source;
    const isEdit = source !== this.source;
    Object.assign(this, { source, variant });
    if (isOvertaken && !isEdit) return;
    if (isOvertaken) this.id = newID();
    this.isStored = inBrowser.set(prefix + this.id, JSON.stringify({ source, variant }));
  }

  /**
   * @param {Test} test
   * @returns {Finding | undefined}
   */
  finding(test) {
    return inBrowser.getJSON(`${test} ${this.id}`);
  }

  /**
   * @param {Test} test
   * @param {Finding} finding
   * @returns {boolean} whether the browser has stored it
   */
  keep(test, finding) {
    return inBrowser.set(`${test} ${this.id}`, JSON.stringify(finding));
  }

  delete() {
    for (const key of [prefix, ...tests.map((test) => `${test} `)]) inBrowser.delete(key + this.id);
  }
}
