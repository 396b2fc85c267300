// Follows the squares that a player picks, until they make a move.

/** @import {Gesture} from "./api.js" */

export class Picker {
  /** @type {string[]} */
  picked = [];

  /** @param {Gesture[]} moves */
  constructor(moves) {
    this.ways = moves.flatMap((move) => move.paths.map((path) => ({ move, path })));
    this.starts = new Set(this.ways.flatMap(({ path }) => (path.length > 1 ? path.slice(0, 1) : [])));
  }

  /** @param {string[]} picks */
  #following(picks) {
    return this.ways.filter(({ path }) => picks.every((pick, i) => path[i] === pick));
  }

  /**
   * Returns what can be picked next. With nothing picked, that is shown only where one pick is a move.
   * @returns {Set<string>}
   */
  targets() {
    const ways = this.#following(this.picked).filter(({ path }) => this.picked.length > 0 || path.length === 1);
    return new Set(ways.map(({ path }) => path[this.picked.length] ?? ""));
  }

  /**
   * Takes a pick, and returns the moves that it completes, or the text of a try that is no move.
   * @param {string} pick
   * @param {boolean} occupied
   * @returns {{moves?: Gesture[], tried?: string}}
   */
  pick(pick, occupied) {
    const before = this.picked;
    const ways = this.#following([...before, pick]);
    this.picked = [];
    if (ways[0]?.path.length === before.length + 1) return { moves: [...new Set(ways.map(({ move }) => move))] };
    if (ways.length > 0) this.picked = [...before, pick];
    else if (before.length > 1 || before[0] === pick) return {};
    else if (before.length === 0 ? occupied : this.starts.has(pick) || pick.endsWith("@")) this.picked = [pick];
    else if (before[0]) return { tried: (before[0].endsWith("@") ? before[0].toUpperCase() : before[0]) + pick };
    return {};
  }
}
