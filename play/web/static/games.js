// The list of games.

import { link } from "./address.js";
import { call } from "./api.js";
import { fill, h } from "./dom.js";

/** @type {import("./main.js").Page} */
export async function gamesPage(root, fields, signal) {
  const { games } = await call("games", {}, signal);
  const search = h("input", { type: "search", value: fields.get("q") ?? "", placeholder: "A name, or a word such as hexagon or drop", "aria-label": "Search the games" });
  const count = h("p", { role: "status", class: "soft" });
  const list = h("div");
  const show = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = games.filter((game) => words.every((word) => `${game.name} ${game.summary} ${game.family}`.toLowerCase().includes(word)));
    const families = [...new Set(found.map((game) => game.family))].sort((a, b) => Number(b === "Your own") - Number(a === "Your own"));
    count.textContent = `${found.length} of ${games.length} games`;
    fill(list, ...families.map((family) => h("section", {},
      h("h2", {}, family),
      h("ul", { class: "games" }, ...found.filter((game) => game.family === family).map(({ name, summary }) => h("li", {},
        h("a", { href: link("play", { variant: name }), class: "name" }, name),
        h("a", { href: link("rules", { variant: name }), "aria-label": `Rules of ${name}` }, "Rules"),
        h("p", { class: "soft" }, summary)))))));
  };
  search.addEventListener("input", () => {
    history.replaceState(null, "", link("games", { variant: "" }, { q: search.value }));
    show();
  });
  document.title = "Games";
  show();
  fill(root, h("h1", {}, "Games"), search, count, list);
}
