// The workshop's tab for the board: its size and shape, the set-up, zones and belts.

import { call } from "./api.js";
import { button, h, slot } from "./dom.js";
import { Easel, inOrder } from "./easel.js";
import { field, fields, menu, textBox, tick } from "./forms.js";
import { same } from "./jsontext.js";

/** @import {Put, Sketching} from "./api.js" */
/** @import {Bench} from "./designer.js" */

/** @typedef {"pieces" | "erase" | "holes" | "zone" | "belt"} Tool */

/** @type {Record<Tool, [label: string, help: string]>} */
const tools = {
  pieces: ["Pieces", "Drag a piece onto the board or along it. Or tap one beside the board, and then each square that it goes on."],
  erase: ["Erase", "Tap a piece to take it off."],
  holes: ["Holes", "Tap a square to cut it out of the board, or to put it back."],
  zone: ["Zones", "A zone is a named part of the board, for moves, promotions and rules to refer to. Tap White's squares."],
  belt: ["Belts", "Tap neighbouring squares in the order of the arrows. A piece on an arrow can only follow it."],
};

export class BoardTab {
  /** @type {Tool} */
  #tool = "pieces";
  #mirrors = true;
  #zone = "";
  /**
   * The belt that is being drawn. From its second square on, it is the game's last.
   * @type {string[]}
   */
  #belt = [];

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.design = bench.design;
    this.easel = new Easel({
      put: (put) => this.#put(put),
      paints: () => this.#tool !== "pieces",
      paint: (square) => this.#paint(square),
      takesPiece: () => this.#take("pieces"),
    }, bench.signal);
    this.next = inOrder((fault) => this.easel.say(fault));
  }

  get #beltRule() {
    return this.design.entries("rules").find(({ rule }) => same(rule, "belts"));
  }

  /** @returns {string[][]} */
  get #belts() {
    const belts = this.#beltRule?.belts;
    return Array.isArray(belts) ? belts.map((belt) => [belt].flat().join(" ").split(/[\s,]+/)) : [];
  }

  refresh() {
    const arrows = this.#belts.flatMap((belt) => belt.slice(1).map((to, i) => [belt[i] ?? "", to]));
    return this.easel.draw({ ...this.design.subject, zone: this.#tool === "zone" ? this.#zone : "", arrows });
  }

  /** @param {Tool} tool */
  #take(tool) {
    this.#tool = tool;
    this.#belt = [];
    this.#zone ||= this.design.entries("zones")[0]?.name ?? "";
    if (tool !== "pieces") this.easel.pick("");
    this.bench.show();
  }

  /** @param {Partial<Sketching>} change */
  #sketch(change) {
    return call("sketch", { ...this.design.subject, mirrors: this.#mirrors, ...change }, this.bench.signal);
  }

  /** @param {Put} put */
  #put(put) {
    this.next(async () => {
      if (put.piece !== "" && await this.#isHole(put.square)) throw new Error(`${put.square} is a hole`);
      this.design.set(["setup"], (await this.#sketch({ puts: [put] })).fen);
    });
  }

  /** @param {string} square */
  async #isHole(square) {
    return (await this.#sketch({})).holes.includes(square);
  }

  /** @param {string} square */
  #paint(square) {
    if (this.#tool === "erase") this.#put({ square, piece: "" });
    else if (this.#tool === "holes") this.next(() => this.#paintHole(square));
    else if (this.#tool === "zone") this.next(() => this.#paintZone(square));
    else this.next(() => this.#extendBelt(square));
  }

  /** @param {string} square */
  async #paintHole(square) {
    const { fen, holes } = await this.#sketch({ puts: [{ square, piece: await this.#isHole(square) ? "" : "*" }], cuts: true });
    this.design.set(["setup"], fen);
    this.design.setIn("board", "holes", holes.join(" ") || undefined);
  }

  /** @param {string} square */
  async #paintZone(square) {
    const entry = this.design.entries("zones").find(({ name }) => name === this.#zone);
    if (!entry) throw new Error("add a zone first");
    const { zone, mirrors } = await this.#sketch({ zone: this.#zone });
    const [white, black] = [new Set(zone[0]), new Set(zone[1])];
    const how = white.has(square) ? "delete" : "add";
    white[how](square);
    black[how](this.#mirrors ? mirrors[square] ?? square : square);
    const [own, theirs] = [white, black].map((squares) => [...squares].sort().join(" "));
    this.design.change("zones", entry, "zone", own === theirs ? own : { white: own, black: theirs });
  }

  /** @param {string} square */
  async #extendBelt(square) {
    await this.bench.settle();
    const others = this.#belt.length > 1 ? this.#belts.slice(0, -1) : this.#belts;
    if (this.#belt.at(-1) !== square) this.#belt = [...this.#belt, square];
    this.easel.pick(square);
    if (this.#belt.length > 1) this.#setBelts([...others, this.#belt]);
    else this.bench.show();
  }

  /** @param {string[][]} belts */
  #setBelts(belts) {
    const rule = this.#beltRule;
    if (!rule) this.design.add("rules", { rule: "belts", belts });
    else if (belts.length > 0) this.design.change("rules", rule, "belts", belts);
    else this.design.remove("rules", rule);
  }

  /**
   * Makes the board another size, and leaves out the castling if that no longer fits.
   * @param {"files" | "ranks"} key
   * @param {number} length
   */
  #resize(key, length) {
    this.next(async () => {
      await this.bench.settle();
      const { files, ranks } = Object.assign(this.design.value("board"), { [key]: length });
      const { fen, holes } = await this.#sketch({ size: [files, ranks] });
      const { short, long } = this.design.value("castling") ?? {};
      const wings = [short, long].flatMap((wing) => Object.values(wing ?? {}));
      const castles = !wings.some((file) => String(file).charCodeAt(0) - "a".charCodeAt(0) >= files);
      this.design.setIn("board", key, length);
      this.design.setIn("board", "holes", holes.join(" ") || undefined);
      this.design.set(["setup"], fen);
      if (!castles) this.design.set(["castling"], null);
    });
  }

  /** @param {string} name */
  #addZone(name) {
    if (!name) return;
    this.#zone = name;
    if (!this.design.entries("zones").some((zone) => zone.name === name)) this.design.add("zones", { name, zone: "" });
    this.bench.show();
  }

  #zoneControls() {
    const zones = this.design.entries("zones");
    const entry = zones.find(({ name }) => name === this.#zone);
    const choose = (/** @type {string} */ name) => {
      this.#zone = name;
      this.bench.show();
    };
    return h("div", { class: "row" },
      zones.length > 0 && h("label", {}, "Zone", menu(zones.map(({ name }) => [name, name]), this.#zone, choose)),
      entry && button("Remove the zone", () => this.design.remove("zones", entry)),
      h("label", { "data-key": zones.length }, "New zone", textBox("", (name) => this.#addZone(name), { placeholder: "its name, then Enter" })));
  }

  #beltControls() {
    const remove = (/** @type {number} */ i) => () => {
      this.#setBelts(this.#belts.toSpliced(i, 1));
      this.#take("belt");
    };
    return h("div", { class: "row" }, button("End this belt", () => this.#take("belt"), { disabled: this.#belt.length === 0 }),
      ...this.#belts.map((belt, i) => button(`Remove ${belt[0]} to ${belt.at(-1)}`, remove(i))));
  }

  render() {
    const { design, bench: { schema, hints } } = this;
    const board = design.value("board") ?? {};
    /** @param {"files" | "ranks"} key */
    const length = (key) => h("label", {}, key === "files" ? "Files" : "Ranks",
      textBox(String(board[key] ?? ""), (text) => this.#resize(key, Math.trunc(Number(text))), { type: "number", min: 1, max: 26 }));
    const { properties } = schema.game;
    return h("div", {},
      h("div", { class: "row" },
        h("label", { class: "wide" }, "Name", textBox(design.value("name") ?? "", (name) => design.set(["name"], name || undefined))),
        length("files"), length("ranks")),
      h("div", { class: "row tools", role: "group", "aria-label": "Tools" },
        ...Object.entries(tools).map(([tool, [label]]) =>
          button(label, () => this.#take(/** @type {Tool} */ (tool)), { "aria-pressed": String(tool === this.#tool) })),
        tick("Likewise for the other side", this.#mirrors, (on) => (this.#mirrors = on))),
      h("p", { class: "soft help" }, tools[this.#tool][1]),
      slot(this.easel.element),
      h("div", {}, this.#tool === "zone" && this.#zoneControls(), this.#tool === "belt" && this.#beltControls()),
      h("details", {}, h("summary", {}, "Edges and look"),
        ...fields(properties.board, board, (key, value) => design.setIn("board", key, value), hints("board"), (key) => key.startsWith("wrap")),
        field("Look", properties.look, design.value("look"), (look) => design.set(["look"], look ?? (design.base.look && null)))));
  }
}
