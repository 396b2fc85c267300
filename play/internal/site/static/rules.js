// A game's rules.

import { cutShort, link, subjectOf, whole } from "./address.js";
import { call } from "./api.js";
import { fill, h, picture } from "./dom.js";

/** @type {import("./main.js").Page} */
export async function rulesPage(root, fields, signal) {
  if (!whole(fields)) throw new Error(cutShort);
  const subject = subjectOf(fields);
  const book = await call("rules", subject, signal);
  /**
   * @param {string} heading
   * @param {string[]} paragraphs
   */
  const part = (heading, paragraphs) => paragraphs.length > 0 &&
    h("section", {}, h("h2", {}, heading), ...paragraphs.map((text) => h("p", {}, text)));
  document.title = `The rules of ${book.title}`;
  fill(root,
    h("h1", {}, book.title),
    h("p", { class: "row" },
      h("a", { href: link("play", subject), class: "button primary" }, "Play it"),
      h("a", { href: link("workshop", subject), class: "button" }, "Change it in the workshop")),
    h("div", { class: "columns" },
      h("figure", {}, picture(book.start)),
      h("div", {}, part("The board", [book.board]), part("Rules", book.rules), part("The end of the game", book.endings))),
    h("h2", {}, "Pieces"),
    h("p", {}, book.terms),
    h("p", { class: "soft" },
      "The diagrams show a piece's own moves on an empty board. A dot is a move or a capture, a ring only a move, " +
      "and a cross only a capture. Bricks stand for a piece to jump."),
    h("div", { class: "pieces" }, ...book.pieces.map(({ piece, name, text }, i) => h("article", {},
      h("h3", {}, h("span", { class: "icon", "aria-hidden": "true" }, picture(book.icons[i] ?? "")), `${name} (${piece.toUpperCase()})`),
      h("figure", {}, picture(book.diagrams[i] ?? "")),
      h("p", {}, text)))));
}
