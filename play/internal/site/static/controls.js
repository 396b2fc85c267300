// The panel's buttons, and the box in which the page speaks. Neither changes its size, so that nothing moves under the pointer.

import { button, fill, h, picture } from "./dom.js";

/** @import {View} from "./api.js" */

/** @typedef {"players" | "hint" | "back" | "resign" | "flip" | "share" | "copy" | "analyse" | "claim" | "pass"} Control */

/** How many milliseconds Pass rests after a press, which would otherwise pass for the other side too. */
const rest = 600;

export class Controls {
  #status = h("p", { role: "status", class: "status" });
  #message = h("p", { role: "alert", class: "message" });
  #offers = h("div", { class: "row" });
  #notes = h("div", { class: "soft" });
  box = h("div", { class: "box" }, this.#status, this.#message, this.#offers, this.#notes);
  legend = h("ul", { class: "legend", "aria-label": "Legend" });

  /** @param {Record<Control, () => unknown>} on */
  constructor(on) {
    this.buttons = {
      players: button("New game", on.players, { class: "primary" }),
      hint: button("Hint", on.hint),
      back: button("Take back", on.back),
      resign: button("Resign", on.resign),
      analyse: button("Analyse", on.analyse, { "aria-pressed": "false" }),
      copy: button("Copy link", on.copy),
      share: button("FEN, PGN, link", on.share),
      flip: button("Flip", on.flip),
      claim: button("Claim", on.claim),
      pass: button("Pass", (event) => this.#pass(event, on.pass), { class: "unused" }),
    };
    const all = Object.values(this.buttons);
    this.actions = h("div", { class: "actions" }, ...[[0, 4], [4, 7], [7, 10]].map((row) => h("div", {}, ...all.slice(...row))));
  }

  /**
   * @param {Event} event
   * @param {() => unknown} pass
   */
  #pass(event, pass) {
    const { pass: own } = this.buttons;
    if (own.hasAttribute("aria-disabled") || event instanceof MouseEvent && event.detail > 1) return;
    own.setAttribute("aria-disabled", "true");
    setTimeout(() => own.removeAttribute("aria-disabled"), rest);
    pass();
  }

  /**
   * @param {View} view
   * @param {Partial<Record<Control, boolean>>} allowed
   */
  show({ shown: { claims: [claim], marks }, gestures, passes, tokens, entries, at }, allowed) {
    for (const [name, isAllowed] of Object.entries(allowed)) this.buttons[/** @type {Control} */ (name)].disabled = !isAllowed;
    const passing = gestures.filter(({ pass }) => pass);
    this.buttons.pass.classList.toggle("unused", !passes && passing.length === 0);
    this.buttons.pass.ariaLabel = allowed.pass && passing.length === 1 ? `Pass (${passing[0]?.san})` : null;
    this.buttons.claim.ariaLabel = this.buttons.claim.title = allowed.claim ? `Claim a draw: ${claim}` : "Claim a draw";
    const notes = marks.filter(({ shape }) => shape === "note").map(({ label }) => label);
    const lines = [allowed.claim && `A draw can be claimed: ${claim}.`, ...notes, entries[at - 1]?.comment];
    fill(this.#notes, ...lines.map((line) => line && h("p", {}, line)));
    fill(this.legend, ...tokens.map(({ name, svg }) => {
      const icon = picture(svg);
      icon.querySelector("title")?.remove();
      return h("li", {}, h("span", { "aria-hidden": "true" }, icon), name);
    }));
  }

  /**
   * @param {string} status
   * @param {HTMLElement[]} offers - what can be done only now
   */
  state(status, offers) {
    if (this.#status.textContent !== status) fill(this.#status, status);
    fill(this.#offers, ...offers);
  }

  /** @param {string} message */
  say(message) {
    fill(this.#message, message);
    this.box.scrollTop = message ? Math.max(0, this.#offers.offsetTop + this.#offers.offsetHeight - this.box.clientHeight) : 0;
  }
}
