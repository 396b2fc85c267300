// Follows the squares that a player picks, until they make a move.

/** @import {Gesture} from "./api.js" */

/**
 * What a pick comes to. At most one is set.
 * @typedef {object} Picked
 * @property {Gesture[]} [moves] - that it completes
 * @property {Gesture} [yielded] - a move that it could have meant, though it was taken to pick another piece
 * @property {string} [tried] - the text of a try that is no move
 */

export class Picker {
  /** @type {string[]} */
  picked = [];

  /**
   * @param {Gesture[]} moves
   * @param {string} [sign] - that comes before a move's third square in text
   */
  constructor(moves, sign = "") {
    this.sign = sign;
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

  /** Whether all that is left to pick is a rule's own square, such as a duck's, and no further leg. */
  get awaitsThird() {
    return this.sign !== "" && this.#following(this.picked).every(({ path }) => path.length === this.picked.length + 1);
  }

  /**
   * Returns the coordinates of a try that has three picks or more.
   * @param {string} start
   * @param {string[]} before
   * @param {string} pick
   */
  #text(start, before, pick) {
    const legs = before.slice(1).map((to, i) => (i === 0 ? start : before[i]) + to).join(",");
    return this.sign ? legs + this.sign + pick : `${legs},${before.at(-1)}${pick}`;
  }

  /**
   * @param {string} pick
   * @param {boolean} occupied
   * @param {boolean} isTarget - it cannot be meant as the start of another move, as when a drag ends there
   * @returns {Picked}
   */
  pick(pick, occupied, isTarget) {
    const before = this.picked;
    const [from = "", to] = before;
    const ways = this.#following([...before, pick]);
    this.picked = [];
    if (before.length === 1 && !isTarget && ways[0] && ways.every(({ move }) => move.yields)) {
      this.picked = [pick];
      return { yielded: ways[0].move };
    }
    if (ways[0]?.path.length === before.length + 1) return { moves: [...new Set(ways.map(({ move }) => move))] };
    const start = from.endsWith("@") ? from.toUpperCase() : from;
    if (ways.length > 0) this.picked = [...before, pick];
    else if (before.at(-1) === pick) return {};
    else if (to && !this.sign && pick !== from && this.starts.has(pick)) this.picked = [pick];
    else if (to) return pick.endsWith("@") ? {} : { tried: this.#text(start, before, pick) };
    else if (!from ? occupied : pick.endsWith("@") || this.starts.has(pick) && !isTarget) this.picked = [pick];
    else if (from) return { tried: start + pick };
    return {};
  }
}
