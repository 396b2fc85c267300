// What this browser keeps. What it will not store lasts until the page is closed.

export class Store {
  /** @type {Map<string, string>} */
  #unstored = new Map();
  #prefix = `fairy ${location.pathname} `;

  /** @param {() => Storage} storage - which throws in a browser that forbids it */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @param {string} key
   * @param {string} value
   * @returns {boolean} whether it will outlast the page
   */
  set(key, value) {
    try {
      this.storage().setItem(this.#prefix + key, value);
      this.#unstored.delete(key);
      return true;
    } catch {
      this.#unstored.set(key, value);
      return false;
    }
  }

  /**
   * @param {string} key
   * @returns {string}
   */
  get(key) {
    try {
      return this.#unstored.get(key) ?? this.storage().getItem(this.#prefix + key) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} key
   * @returns {any} undefined if there is nothing, or it is damaged
   */
  getJSON(key) {
    try {
      return JSON.parse(this.get(key)) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  delete(key) {
    this.#unstored.delete(key);
    try {
      this.storage().removeItem(this.#prefix + key);
    } catch {
      // Then it was never stored.
    }
  }

  /** @returns {string[]} */
  keys() {
    const keys = new Set(this.#unstored.keys());
    try {
      for (const key of Object.keys(this.storage())) if (key.startsWith(this.#prefix)) keys.add(key.slice(this.#prefix.length));
    } catch {
      // Then there are no others.
    }
    return [...keys];
  }
}

export const inBrowser = new Store(() => localStorage);
export const inTab = new Store(() => sessionStorage);

/** Returns a new name for something stored. Later ones sort last. */
export function newID() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}
