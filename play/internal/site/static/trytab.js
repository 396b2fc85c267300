// The workshop's sandbox: set any position up, try moves in it under the rules as they stand, and keep that as an example.

import { link } from "./address.js";
import { call, latest } from "./api.js";
import { Board } from "./board.js";
import { chooseMove } from "./dialogs.js";
import { button, h, sentence, slot } from "./dom.js";
import { Easel, inOrder } from "./easel.js";
import { menu, textBox } from "./forms.js";
import { Picker } from "./picker.js";

/** @import {Game, Put, Sketching, View} from "./api.js" */
/** @import {Entry} from "./design.js" */
/** @import {Bench} from "./designer.js" */

export class TryTab {
  /** The position that moves are tried from, or "" for the set-up. */
  #fen = "";
  /** @type {string[]} */
  #moves = [];
  #isEditing = false;
  /** @type {View | undefined} */
  #view;
  #picker = new Picker([]);
  /** Why the position cannot be played, and why the last try was no move. */
  #fault = "";
  #message = "";
  #name = "";
  #board = new Board({
    pick: (pick, isDropped) => this.#pick(pick, isDropped),
    mayDrag: (pick) => this.#picker.picked.length < 2 && this.#picker.starts.has(pick),
    grab: (pick) => this.#select([pick]),
    cancel: () => this.#select([]),
  });
  #table = h("div", { class: "easel", "data-kept": true }, this.#board.element);

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.design = bench.design;
    this.newLook = latest(bench.signal);
    this.easel = new Easel({ put: (put) => this.#put(put), paints: () => false, paint() {}, takesPiece() {} }, bench.signal);
    this.next = inOrder((fault) => this.#say(fault));
  }

  /** @returns {Game} */
  get #game() {
    return { ...this.design.subject, fen: this.#fen || undefined, moves: this.#moves };
  }

  /** @param {string} message */
  #say(message) {
    this.#message = message;
    this.bench.show();
  }

  async refresh() {
    const signal = this.newLook();
    if (this.#isEditing) await this.easel.draw({ ...this.design.subject, fen: this.#fen });
    try {
      const view = (this.#view = await call("view", { game: this.#game, bottom: "White" }, signal));
      this.#fen = view.game.fen ? this.#fen || view.game.fen : this.#fen; // a shuffled start stays as it was dealt
      this.#picker = new Picker(view.gestures, view.third?.sign);
      this.#board.show({ ...view, pockets: view.shown.pockets }, "White");
      this.#select([]);
      this.#fault = "";
    } catch (error) {
      if (sentence(error)) [this.#view, this.#fault, this.#picker] = [undefined, sentence(error), new Picker([])];
    }
  }

  /** @param {string[]} picked */
  #select(picked) {
    this.#picker.picked = picked;
    this.#board.mark({ picked, targets: this.#picker.targets(), hinted: [] });
  }

  /**
   * @param {string} pick
   * @param {boolean} isTarget
   */
  #pick(pick, isTarget) {
    const isOccupied = pick.endsWith("@") || pick in (this.#view?.cells ?? {});
    const { moves, tried } = this.#picker.pick(pick, isOccupied, isTarget);
    this.#select(this.#picker.picked);
    if (tried || moves?.length === 1 && !moves[0]?.ask) {
      this.#play(tried ?? moves?.[0]?.move ?? "");
    } else if (moves) {
      const asked = { game: this.#game, moves: moves.map(({ move }) => move), bottom: /** @type {const} */ ("White") };
      this.next(async () => chooseMove(await call("choices", asked, this.bench.signal), this.#board.cells, (move) => this.#play(move)));
    }
  }

  /** @param {string} play */
  #play(play) {
    this.next(async () => {
      this.#moves = (await call("view", { game: this.#game, play, bottom: "White" }, this.bench.signal)).game.moves;
      this.#say("");
    });
  }

  /**
   * @param {string} fen
   * @param {string[]} [moves]
   */
  #open(fen, moves = []) {
    [this.#fen, this.#moves] = [fen, moves];
    this.#say("");
  }

  /** @param {Partial<Sketching>} change */
  #change(change) {
    this.next(async () => {
      const { fen } = await call("sketch", { ...this.design.subject, fen: this.#fen, ...change }, this.bench.signal);
      this.#open(fen.replace(/^(\S+ \S+ \S+) \S+/, "$1 -")); // nothing has just made a long step
    });
  }

  /** @param {Put} put */
  #put(put) {
    this.#change({ puts: [put] });
  }

  #clear() {
    const pieces = Object.entries(this.easel.sketch?.pieces ?? {});
    const royal = this.design.entries("pieces").filter((piece) => piece.royal).map(({ symbol }) => symbol);
    this.#change({ puts: pieces.filter(([, piece]) => piece !== "*" && !royal.includes(piece.toUpperCase())).map(([square]) => ({ square })) });
  }

  /** @param {boolean} isEditing */
  #edit(isEditing) {
    this.#isEditing = isEditing;
    this.#open(isEditing && this.#view ? this.#view.shown.fen : this.#fen, isEditing ? [] : this.#moves);
  }

  #keep() {
    this.next(async () => {
      const count = (this.design.written("examples") ?? []).length;
      const entry = await call("example", this.#game, this.bench.signal);
      const name = this.#name || `example ${count + 1}`;
      const { fen, moves, then, ...rest } = entry;
      this.#name = "";
      this.design.set(["examples", count], { name, fen, moves, then, ...rest });
      this.#say(`Kept as "${name}". A change of the rules that breaks it will get a warning.`);
    });
  }

  #status() {
    if (!this.#view) return "";
    const { ending, entries, gestures, shown: { turn, check } } = this.#view;
    const played = entries.length > 0 ? `After ${entries.map(({ san }) => san).join(" ")}: ` : "";
    return played + (ending || `${turn} to move${check ? ", in check" : ""}, with ${gestures.length} moves.`);
  }

  #editing() {
    const [placement = "", turn = "w", ...rest] = (this.#fen || this.easel.sketch?.fen || "").split(" ");
    const give = (/** @type {string} */ side) => this.#open([placement, side, ...rest].join(" ").replace(/^(\S+ \S+ \S+) \S+/, "$1 -"));
    return h("div", { class: "row" },
      menu([["w", "White to move"], ["b", "Black to move"]], turn, give, { "aria-label": "Who is to move" }),
      button("Clear all but the kings", () => this.#clear()), button("Back to the set-up", () => this.#open("")));
  }

  #playing() {
    const others = this.#view?.gestures.filter(({ pass, button: hasButton }) => pass || hasButton) ?? [];
    return h("div", { class: "row" },
      button("Take back", () => this.#open(this.#fen, this.#moves.slice(0, -1)), { disabled: this.#moves.length === 0 }),
      ...others.map(({ move, san = move }) => button(san, () => this.#play(move))),
      h("a", { class: "button", href: link("play", this.design.subject, { side: "both", fen: this.#fen, m: this.#moves.join(" ") }) },
        "Open on the board"));
  }

  /**
   * @param {Entry} example
   * @param {number} i
   */
  #example({ name, fen, moves }, i) {
    const title = name || `example ${i + 1}`;
    const open = () => {
      this.#isEditing = false;
      this.#open(fen ?? "", moves?.match(/\S+/g) ?? []);
    };
    return h("li", { class: "row" }, button(title, open),
      button("Remove", () => this.design.set(["examples", i], undefined), { "aria-label": `Remove ${title}` }));
  }

  render() {
    const examples = this.design.written("examples");
    const help = this.#isEditing ? "Drag pieces onto the board, along it or off it." : "Move for both sides. A move that is refused says why.";
    return h("div", {},
      h("div", { class: "row tools", role: "group", "aria-label": "Tools" },
        button("Try moves", () => this.#edit(false), { "aria-pressed": String(!this.#isEditing) }),
        button("Set a position up", () => this.#edit(true), { "aria-pressed": String(this.#isEditing) })),
      h("p", { class: "soft help" }, help),
      slot(this.#isEditing ? this.easel.element : this.#table),
      h("p", { role: "status" }, this.#status()), h("p", { role: "alert", class: this.#fault ? "fault" : "message" }, this.#fault || this.#message),
      this.#isEditing ? this.#editing() : this.#playing(),
      h("label", {}, "FEN", textBox(this.#fen, (fen) => this.#open(fen), { placeholder: "the set-up", class: "code" })),
      this.design.isJSON && h("div", { class: "row" },
        h("label", { class: "wide" }, "What this shows", textBox(this.#name, (name) => (this.#name = name), { placeholder: "a name for it" })),
        button("Keep as an example", () => this.#keep(), { disabled: !this.#view })),
      h("ul", { class: "examples", "aria-label": "Examples" }, ...(Array.isArray(examples) ? examples : []).map((one, i) => this.#example(one ?? {}, i))));
  }
}
