// A board on which pieces are put and moved with no regard to the rules.

import { call, latest } from "./api.js";
import { Board } from "./board.js";
import { h, sentence } from "./dom.js";

/** @import {Put, Sketch, Sketching} from "./api.js" */

export class Easel {
  /**
   * The position, once the server has drawn it.
   * @type {Sketch | undefined}
   */
  sketch;
  /** The square or the piece of the palette that has been picked, or "". */
  picked = "";
  /** What the last drag began on. */
  #dragged = "";
  #fault = h("p", { role: "alert", class: "fault" });
  #board = new Board({
    pick: (pick, isDropped) => this.#pick(pick, isDropped),
    mayDrag: (pick) => pick.endsWith("@") || !this.owner.paints() && /[a-z]/i.test(this.sketch?.pieces[pick] ?? ""),
    grab: (from) => (this.#dragged = from),
    cancel: () => this.pick(""),
  });
  element = h("div", { class: "easel", "data-kept": true }, this.#board.element, this.#fault);

  /**
   * @param {object} owner
   * @param {(put: Put) => void} owner.put
   * @param {() => boolean} owner.paints - reports whether it has a tool of its own for the squares that are tapped
   * @param {(square: string) => void} owner.paint
   * @param {() => void} owner.takesPiece - is told that one of the palette has been picked
   * @param {AbortSignal} signal
   */
  constructor(owner, signal) {
    this.owner = owner;
    this.newDrawing = latest(signal);
  }

  /** @param {Sketching} sketching */
  async draw(sketching) {
    try {
      const sketch = await call("sketch", sketching, this.newDrawing());
      if (JSON.stringify(sketch) !== JSON.stringify(this.sketch)) { // or a drag that has begun would lose its piece
        this.#board.show({ svg: sketch.svg, cells: sketch.cells, held: sketch.palette, drops: true }, "White");
      }
      this.sketch = sketch;
      this.pick(this.picked);
      this.say("");
    } catch (error) {
      this.say(sentence(error));
    }
  }

  /** @param {string} fault */
  say(fault) {
    this.#fault.textContent = fault;
  }

  /** @param {string} pick */
  pick(pick) {
    this.picked = pick;
    this.#board.mark({ picked: [pick], targets: new Set(), hinted: [] });
  }

  /**
   * @param {string} pick
   * @param {boolean} isDropped
   */
  #pick(pick, isDropped) {
    const from = isDropped ? this.#dragged : this.picked;
    const here = this.sketch?.pieces[pick] ?? "";
    if (pick.endsWith("@") && isDropped) {
      if (!from.endsWith("@")) this.owner.put({ square: from, piece: "" });
    } else if (pick.endsWith("@")) {
      this.pick(pick === from ? "" : pick);
      this.owner.takesPiece();
    } else if (from.endsWith("@")) {
      this.owner.put({ square: pick, piece: here === from.slice(0, -1) && !isDropped ? "" : from.slice(0, -1) });
    } else if (this.owner.paints()) {
      this.owner.paint(pick);
    } else if (from && from !== pick) {
      this.owner.put({ square: pick, from });
      this.pick("");
    } else {
      this.pick(!from && /[a-z]/i.test(here) ? pick : "");
    }
  }
}

/**
 * Returns a function that does some work after all that it was given before, so that no quick tap is lost.
 * @param {(fault: string) => void} say
 * @returns {(work: () => Promise<unknown>) => void}
 */
export function inOrder(say) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (work) => (last = last.then(work).catch((error) => say(sentence(error))));
}
