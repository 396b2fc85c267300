// The list of games: by family, or as a search ranks them.

import { link } from "./address.js";
import { call, latest } from "./api.js";
import { fill, h, picture, sentence } from "./dom.js";

/** @import {Listed} from "./api.js" */

/** Gives each card its title and its board as it comes into sight, one at a time. */
class Gallery {
  /** @type {Map<string, {title: string, svg: string}>} */
  #known = new Map();
  /** @type {Set<Element>} */
  #due = new Set();
  #isWorking = false;
  #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.#due[isIntersecting ? "add" : "delete"](target);
    this.#work();
  }, { rootMargin: "200px" });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  async #work() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    for (const card of this.#due) {
      const variant = card.getAttribute("data-name") ?? "";
      const found = this.#known.get(variant) ?? await call("card", { variant }, this.signal).catch(() => undefined);
      this.#due.delete(card);
      if (!found) continue; // it keeps its name, and opening it says what is wrong
      this.#known.set(variant, found);
      this.#observer.unobserve(card);
      card.querySelector(".name")?.replaceChildren(found.title);
      card.querySelector(".thumb")?.replaceChildren(picture(found.svg));
    }
    this.#isWorking = false;
  }

  /** @param {Listed[]} games */
  cards(games) {
    return h("ul", { class: "games" }, ...games.map(({ name, summary }) => {
      const href = link("play", { variant: name });
      const card = h("li", { "data-name": name },
        h("a", { href, class: "thumb", "aria-hidden": "true", tabindex: -1 }), h("a", { href, class: "name" }, name),
        h("p", { class: "soft" }, summary),
        h("p", { class: "row spread" }, h("a", { href: link("rules", { variant: name }), "aria-label": `Rules of ${name}` }, "Rules"),
          h("code", { class: "soft" }, name)));
      this.#observer.observe(card);
      return card;
    }));
  }

  /** @param {Listed[]} games */
  byFamily(games) {
    const families = [...new Set(games.map((game) => game.family))].sort((a, b) => Number(b === "Your own") - Number(a === "Your own"));
    return families.map((family) => h("section", {}, h("h2", {}, family), this.cards(games.filter((game) => game.family === family))));
  }
}

/** @type {import("./main.js").Page} */
export async function gamesPage(root, fields, signal) {
  const { games: all } = await call("games", {}, signal);
  const search = h("input", {
    type: "search", value: fields.get("q") ?? "", placeholder: "A name, or a word such as hexagon or drop",
    "aria-label": "Search the games",
  });
  const count = h("p", { role: "status", class: "soft" });
  const [list, gallery] = [h("div"), new Gallery(signal)];
  const newSearch = latest(signal);
  const show = async () => {
    const [query, searching] = [search.value.trim(), newSearch()];
    try {
      const found = query ? (await call("games", { query }, searching)).games : all;
      count.textContent = `${found.length} of ${all.length} games`;
      fill(list, ...(query ? [gallery.cards(found)] : gallery.byFamily(found)));
    } catch (error) {
      if (sentence(error)) count.textContent = sentence(error);
    }
  };
  search.addEventListener("input", () => {
    history.replaceState(null, "", link("games", { variant: "" }, { q: search.value }));
    show();
  });
  await show();
  signal.throwIfAborted();
  document.title = "Games";
  fill(root, h("h1", {}, "Games"), search, count, list);
}
