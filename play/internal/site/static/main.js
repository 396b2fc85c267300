// Shows the page that the address names.

import { link } from "./address.js";
import { call } from "./api.js";
import { fill, h, ignoreStrayClicks, sentence } from "./dom.js";
import { gamesPage } from "./games.js";
import { playPage } from "./play.js";
import { rulesPage } from "./rules.js";
import { inBrowser } from "./storage.js";
import { workshopPage } from "./workshop.js";

/** @typedef {(root: HTMLElement, fields: URLSearchParams, signal: AbortSignal) => Promise<void>} Page */

/** @type {Map<string, Page>} */
const pages = new Map([["play", playPage], ["games", gamesPage], ["rules", rulesPage], ["workshop", workshopPage]]);
const root = /** @type {HTMLElement} */ (document.getElementById("page"));
let showing = new AbortController();

/**
 * Returns the last game's link. With no fragment, a server that has since been started for
 * another variant shows that instead.
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
async function frontDoor(signal) {
  const { first } = await call("games", {}, signal);
  const last = (location.hash === "#board" || inBrowser.get("first") === first) && inBrowser.get("game");
  inBrowser.set("first", first);
  return last || link("play", { variant: first });
}

async function show() {
  showing.abort();
  const { signal } = (showing = new AbortController());
  try {
    if (["", "#board"].includes(location.hash)) history.replaceState(null, "", await frontDoor(signal));
    const [, name = "", query] = /^#([^?]*)\??(.*)/s.exec(location.hash) ?? [];
    const page = pages.get(name);
    if (!page) throw new Error("there is no such page");
    if (document.getElementById("loading")) await call("games", { query: "chess" }, signal); // the first board stays meanwhile
    root.dataset.page = name;
    await page(root, new URLSearchParams(query), signal);
  } catch (error) {
    if (signal.aborted) return;
    root.dataset.page = "error";
    fill(root, h("h1", {}, "This page cannot be shown"), h("p", { role: "alert", class: "fault" }, sentence(error)),
      h("a", { href: "#games" }, "Choose a game"));
  }
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.getElementById("theme")?.setAttribute("aria-pressed", String(dark));
  for (const { contentDocument: report } of document.querySelectorAll("iframe")) {
    if (report) report.documentElement.style.colorScheme = dark ? "dark" : "light";
  }
}

setTheme(inBrowser.get("theme") ? inBrowser.get("theme") === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
document.getElementById("theme")?.addEventListener("click", () => {
  setTheme(document.documentElement.dataset.theme !== "dark");
  inBrowser.set("theme", document.documentElement.dataset.theme ?? "");
});
ignoreStrayClicks();
addEventListener("hashchange", () => {
  scrollTo(0, 0);
  show();
});
show();
