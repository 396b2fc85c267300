// What stands over a game: its title, who plays it, and the other games of its file.

import { link } from "./address.js";
import { fill, h } from "./dom.js";
import { gamesOf } from "./pgnfile.js";

/** @import {Side, View} from "./api.js" */
/** @import {Table} from "./address.js" */

export class Heading {
  #title = h("div", { class: "title" });
  #players = h("p", { class: "players soft" });
  #games = h("select", { "aria-label": "Which of the file's games", hidden: true });
  #fileID = "";
  element = h("div", { class: "heading" }, this.#title, this.#players, this.#games);

  /** @param {(index: number) => void} turnTo */
  constructor(turnTo) {
    this.#games.addEventListener("change", () => turnTo(this.#games.selectedIndex));
  }

  /**
   * @param {Table} table
   * @param {View} view
   */
  show(table, { shown: { variant: title }, game, caption }) {
    document.title = title;
    fill(this.#title, h("h1", {}, title), h("a", { href: link("rules", game) }, "Rules"),
      game.source && h("a", { href: link("workshop", game) }, "Workshop"));
    const players = `${player(table, "White", caption.white)} · ${player(table, "Black", caption.black)}`;
    this.#players.textContent = this.#players.title = table.side === "both" ? `${players} · no engine` : players;
    if (this.#fileID !== (table.file?.id ?? "")) {
      this.#fileID = table.file?.id ?? "";
      fill(this.#games);
      const games = gamesOf(table);
      games.forEach(({ label }, i) => this.#games.append(h("option", {}, `${i + 1} of ${games.length}${label && ": "}${label}`)));
    }
    this.#games.hidden = this.#games.length === 0;
    this.#games.selectedIndex = table.file?.index ?? 0;
  }
}

/**
 * @param {Table} table
 * @param {Side} side
 * @param {string} name - from a record, or ""
 */
function player(table, side, name) {
  if (table.side === "both" || table.side === side) return `${side}: ${name || "you"}`;
  return `${side}: engine, ${table.level > 0 ? `level ${table.level}` : "full strength"}`;
}
