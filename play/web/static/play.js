// The page on which a game is played. The server judges every move.

import { link, remember, tableLink, tableOf } from "./address.js";
import { call, latest } from "./api.js";
import { Board } from "./board.js";
import { chooseMove, choosePlayers, exchange } from "./dialogs.js";
import { button, fill, h, sentence } from "./dom.js";
import { MoveList } from "./movelist.js";
import { Picker } from "./picker.js";

/** @import {Action, Game, View} from "./api.js" */
/** @import {Table} from "./address.js" */

/** @type {import("./main.js").Page} */
export async function playPage(root, fields, signal) {
  const table = tableOf(fields);
  new Play(root, table, await call("view", table, signal), signal).show();
}

class Play {
  #picker = new Picker([]);
  /** @type {string[]} */
  #hinted = [];
  #heading = h("div", { class: "heading" });
  #status = h("p", { role: "status", class: "status" });
  #message = h("p", { role: "alert", class: "message" });
  #extras = h("div", { class: "row" });
  #typed = h("input", { "aria-label": "Type a move", placeholder: "Or type a move", spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
  #list = new MoveList((at) => this.#update({ at }));
  #board = new Board({
    pick: (pick) => this.#pick(pick),
    mayDrag: (pick) => this.#picker.picked.length < 2 && this.#picker.starts.has(pick),
    grab: (pick) => this.#select([pick]),
    cancel: () => this.#select([]),
  });
  #buttons = {
    players: button("New game", () => choosePlayers(this.table, (table) => this.#open(table)), { class: "primary" }),
    hint: button("Hint", () => this.#try(() => this.#hint())),
    back: button("Take back", () => this.#takeBack()),
    resign: button("Resign", () => this.#update({ resign: this.table.side === "both" ? this.view.turn : this.table.side })),
    flip: button("Flip", () => this.#flip()),
    share: button("FEN, PGN, link", () => this.#try(() => exchange(this.table, this.view.fen, (game, note) => this.#open({ ...this.table, game, side: "both" }, note), this.signal))),
  };

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   * @param {View} view
   * @param {AbortSignal} signal
   */
  constructor(root, table, view, signal) {
    this.table = table;
    this.view = view;
    this.signal = signal;
    this.newWork = latest(signal);
    this.newThought = latest(signal);
    fill(root, this.#heading, this.#board.element, h("div", { class: "panel" },
      this.#status, this.#message, this.#extras, h("div", { class: "actions" }, ...Object.values(this.#buttons)), this.#list.element,
      h("form", { class: "row typed", submit: (event) => this.#submit(event) }, this.#typed, h("button", {}, "Play"))));
    addEventListener("keydown", (event) => {
      const isFree = event.target instanceof HTMLElement && !event.target.closest("input, dialog") && !event.altKey;
      if (isFree && (event.key === "ArrowLeft" || event.key === "ArrowRight")) this.#list.step(event.key === "ArrowLeft" ? -1 : 1);
    }, { signal });
  }

  get #isAtEnd() {
    return this.view.at === this.view.entries.length;
  }

  get #isOurTurn() {
    return this.table.side === "both" || this.table.side === this.view.turn;
  }

  /**
   * The game as far as the position that is shown.
   * @returns {Game}
   */
  get #shown() {
    return this.#isAtEnd ? this.view.game : this.#cut(this.view.at);
  }

  /**
   * @param {number} plies
   * @returns {Game}
   */
  #cut(plies) {
    return { ...this.view.game, moves: this.view.game.moves.slice(0, plies), result: undefined, reason: undefined };
  }

  /**
   * Draws the view, and has the engine move if it is its turn.
   * @param {boolean} [isNewEntry] - the game that was shown is to stay in the browser's history
   */
  show(isNewEntry = false) {
    const { view, table } = this;
    table.game = view.game;
    history[isNewEntry ? "pushState" : "replaceState"](null, "", tableLink(table));
    remember("game", tableLink(table));
    document.title = view.title;
    fill(this.#heading, h("h1", {}, view.title), h("a", { href: link("rules", view.game) }, "Rules"), view.game.source && h("a", { href: link("workshop", view.game) }, "Workshop"));
    const moves = this.#isOurTurn ? view.moves : [];
    this.#picker = new Picker(moves);
    this.#hinted = [];
    this.#board.show(view, table.bottom);
    this.#list.show(view);
    this.#select([]);
    fill(this.#status, this.#describe());
    fill(this.#extras, ...view.notes.map((note) => h("span", { class: "note" }, note)),
      ...moves.map(({ move, button: label }) => label && button(label, () => this.#play(move))),
      ...(this.#isAtEnd ? view.claims : []).map((claim) => button(`Claim a draw: ${claim}`, () => this.#update({ claim }))));
    this.#buttons.hint.disabled = moves.length === 0;
    this.#buttons.back.disabled = !view.game.result && this.#lastOwnTurn() < 0;
    this.#buttons.resign.disabled = view.ending !== "";
    const thinking = this.newThought();
    if (this.#isAtEnd && !view.ending && !this.#isOurTurn) this.#try(() => this.#answer(thinking));
  }

  #describe() {
    const { entries, at, ending, turn, check } = this.view;
    const last = entries[at - 1];
    const played = last ? `${last.side} played ${last.san}. ` : "";
    if (ending && this.#isAtEnd) return played + ending;
    const state = !this.#isAtEnd ? "to move here" : this.#isOurTurn ? "to move" : "is thinking";
    return `${played}${turn} ${state}${check ? ", in check" : ""}.`;
  }

  /** @param {() => Promise<unknown>} work */
  async #try(work) {
    try {
      await work();
    } catch (error) {
      if (sentence(error)) fill(this.#message, sentence(error));
    }
  }

  /**
   * Asks the server for a view, and shows it.
   * @param {Action & Partial<Table> & {at?: number}} change
   * @param {boolean} [isNewEntry]
   * @param {string} [note]
   */
  #update(change, isNewEntry = false, note = "") {
    return this.#try(async () => {
      const { game, side, level, bottom } = { ...this.table, ...change };
      this.view = await call("view", { ...change, game, bottom }, this.newWork());
      this.table = { game, side, level, bottom };
      fill(this.#message, note);
      this.#typed.value = change.play === this.#typed.value.trim() ? "" : this.#typed.value;
      this.show(isNewEntry);
    });
  }

  /**
   * @param {Table} table
   * @param {string} [note]
   */
  #open(table, note) {
    this.newThought();
    this.#update(table, true, note);
  }

  /** @param {string} play */
  #play(play) {
    return this.#update({ game: this.#shown, play }, !this.#isAtEnd, this.#isAtEnd ? "" : "This is a new line. The back button returns to the old one.");
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    if (!this.#isOurTurn && !this.view.ending) fill(this.#message, "It is the engine's turn.");
    else if (this.#typed.value.trim()) this.#play(this.#typed.value.trim());
  }

  /** @param {string[]} picked */
  #select(picked) {
    this.#picker.picked = picked;
    this.#board.mark({ picked, targets: this.#picker.targets(), hinted: this.#hinted });
  }

  /** @param {string} pick */
  #pick(pick) {
    if (!this.#isOurTurn || this.view.moves.length === 0) return;
    const { moves, tried } = this.#picker.pick(pick, pick.endsWith("@") || pick in this.view.cells);
    this.#select(this.#picker.picked);
    fill(this.#message, this.#picker.picked.length > 1 && "Now pick the move's third square.");
    const [only] = moves ?? [];
    if (tried) this.#play(tried);
    else if (only && moves?.length === 1 && !only.button) this.#play(only.move);
    else if (moves) {
      this.#try(async () => {
        const choices = await call("choices", { game: this.#shown, moves: moves.map(({ move }) => move), bottom: this.table.bottom }, this.newWork());
        chooseMove(choices, this.#board.cells, (move) => this.#play(move));
      });
    }
  }

  /** @param {AbortSignal} signal */
  async #answer(signal) {
    const pause = new Promise((resolve) => setTimeout(resolve, 250)); // so that the move before is seen
    try {
      const { move } = await call("think", this.table, signal);
      await pause;
      if (!signal.aborted) await this.#play(move);
    } catch (error) {
      if (!signal.aborted) this.#extras.append(button("Ask the engine again", () => this.#update({})));
      throw error;
    }
  }

  async #hint() {
    fill(this.#message, "Thinking…");
    const { move, san } = await call("think", { game: this.#shown, level: 0 }, this.newThought());
    this.#hinted = this.view.moves.find((gesture) => gesture.move === move)?.paths[0] ?? [];
    this.#select([]);
    fill(this.#message, `The engine would play ${san}.`);
  }

  #lastOwnTurn() {
    return this.view.entries.findLastIndex(({ side }) => this.table.side === "both" || side === this.table.side);
  }

  #takeBack() {
    this.#open({ ...this.table, game: this.#cut(this.view.game.result ? Infinity : this.#lastOwnTurn()) });
  }

  #flip() {
    this.#update({ bottom: this.table.bottom === "White" ? "Black" : "White", at: this.view.at });
  }
}
