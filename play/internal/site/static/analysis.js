// The panel that shows the engine's lines for the position on the board, and solves problems in it.

import { call, latest } from "./api.js";
import { button, fill, h, sentence } from "./dom.js";

/** @import {Analysis as Lines, Game, Progress} from "./api.js" */

export class Analysis {
  /** @type {Game | undefined} */
  #game;
  /** Stops the solver, which then tells what it has found. */
  #ticket = "";
  #depth = h("p", { role: "status", class: "soft" });
  #lines = h("ol", { class: "lines", "aria-label": "The engine's lines" });
  #stipulation = h("input", { "aria-label": "Stipulation", value: "#2", spellcheck: "false", autocapitalize: "off", list: "stipulations" });
  #stop = button("Stop", () => this.#halt(), { disabled: true });
  #solutions = h("pre", { role: "status", tabindex: 0, hidden: true });
  element = h("section", { class: "analysis", "aria-label": "Analysis", hidden: true },
    this.#depth, this.#lines,
    h("form", { class: "row typed", submit: (event) => this.#solve(event) }, this.#stipulation, h("button", {}, "Solve"), this.#stop,
      h("datalist", { id: "stipulations" }, ...["#1", "#2", "#3", "h#2", "s#2", "h=2", "ser-h#5"].map((value) => h("option", { value })))),
    this.#solutions);

  /**
   * @param {(move: string) => void} play
   * @param {AbortSignal} signal
   */
  constructor(play, signal) {
    this.play = play;
    this.newWork = latest(signal);
  }

  /**
   * Opens or closes the panel.
   * @returns {boolean} whether it is open
   */
  toggle() {
    this.element.hidden = !this.element.hidden;
    this.#analyse();
    return !this.element.hidden;
  }

  /** @param {Game} game - as far as the position shown */
  follow(game) {
    const isSame = JSON.stringify(game) === JSON.stringify(this.#game);
    this.#game = game;
    if (!isSame) this.#analyse();
  }

  /**
   * Calls off any other work, and does some with the Stop button ready.
   * @param {(game: Game, signal: AbortSignal) => Promise<void>} work
   * @param {HTMLElement} output - where to say why it fails
   */
  async #run(work, output) {
    const signal = this.newWork();
    this.#ticket = "";
    if (!this.#game || this.element.hidden) return;
    this.#stop.disabled = false;
    await work(this.#game, signal).catch((error) => sentence(error) && fill(output, sentence(error)));
    if (!signal.aborted) this.#stop.disabled = true;
  }

  async #halt() {
    const ticket = this.#ticket;
    const willAnswer = ticket && await call("stop", { ticket }, AbortSignal.timeout(5000)).catch(() => false);
    if (!willAnswer) this.newWork();
    this.#stop.disabled = true;
  }

  #analyse() {
    fill(this.#lines);
    fill(this.#depth, "Thinking…");
    this.#solutions.hidden = true;
    this.#run(async (game, signal) => this.#show(await call("analyse", game, signal, (lines) => this.#show(lines))), this.#depth);
  }

  /** @param {Lines} analysis */
  #show({ depth, lines }) {
    fill(this.#depth, `Depth ${depth}. Scores are White's, in pawns.`);
    fill(this.#lines, ...lines.map(({ score, move, text }) => h("li", {}, h("strong", {}, score),
      h("button", { type: "button", title: text, pointerdown: () => this.newWork(), click: () => this.play(move) }, text))));
  }

  /** @param {Event} event */
  #solve(event) {
    event.preventDefault();
    this.#solutions.hidden = false;
    fill(this.#solutions, "Solving…");
    const hear = (/** @type {Progress} */ { work, done, total, ticket }) => {
      this.#ticket = ticket;
      if (total > 0) fill(this.#solutions, `Solving ${work}: ${Math.floor((100 * done) / total)}%`);
    };
    this.#run(async (game, signal) => {
      fill(this.#solutions, await call("solve", { game, stipulation: this.#stipulation.value }, signal, hear));
    }, this.#solutions);
  }
}
