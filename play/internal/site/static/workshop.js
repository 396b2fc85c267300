// The workshop: build a variant or write it, see it, play it and have it judged.

import { cutShort, link, subjectOf, whole } from "./address.js";
import { call, latest } from "./api.js";
import { Design } from "./design.js";
import { Designer } from "./designer.js";
import { button, confirm, copy, dialog, fileButton, fill, h, picture, read, save, select, sentence } from "./dom.js";
import { Draft } from "./drafts.js";
import { Editor } from "./editor.js";
import { Judge } from "./judge.js";

/** @import {Kit} from "./api.js" */

/** How many milliseconds the text must rest before it is checked. */
const pause = 250;

const example = `{
  "name": "Camel Express",
  "base": "transporter",
  "pieces": [
    {"name": "Camel", "symbol": "C", "moves": "C"}
  ],
  "setup": "rcbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBNR"
}
`;

/**
 * Shows the draft that this entry of the browser's history was left on, or else one for the link's text.
 * @type {import("./main.js").Page}
 */
export async function workshopPage(root, fields, signal) {
  const isCut = !whole(fields);
  const { variant, source } = subjectOf(fields);
  Draft.migrate();
  let draft = Draft.find(history.state?.draft);
  if (!draft && (source || variant)) draft = Draft.of(source || await call("spec", { variant }, signal), variant);
  const workshop = new Workshop(root, draft ?? Draft.last() ?? Draft.of(example), await call("kit", {}, signal), signal);
  if (isCut) workshop.say(`${cutShort} This is what there is of its text.`);
  await workshop.check();
}

/**
 * @param {Draft | undefined} draft - or none, for the last
 * @param {"pushState" | "replaceState"} [how]
 */
function open(draft, how = "pushState") {
  history[how]({ draft: draft?.id }, "", draft ? link("workshop", draft) : "#workshop");
  dispatchEvent(new HashChangeEvent("hashchange"));
}

class Workshop {
  #editor = new Editor();
  #tabs = h("ul", { class: "drafts", "aria-label": "Drafts" });
  #warning = h("p", { role: "alert", class: "fault" });
  #preview = h("figure", { class: "preview" });
  #games = h("select", { "aria-label": "Which of the text's games", hidden: true });
  #links = { play: h("a", { class: "button primary" }, "Play it"), rules: h("a", { class: "button" }, "Rules") };
  #note = h("p", { role: "status", class: "message" });
  #timer = 0;
  /**
   * The texts before the forms changed them, the latest last.
   * @type {string[]}
   */
  #earlier = [];
  #undo = button("Undo", () => this.#restore(), { disabled: true });
  /** A change by the forms is under way, of which all is undone together. */
  #isChanging = false;
  /** The last check, and the text that it is of. */
  #checking = { source: "", done: Promise.resolve() };

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {Kit} kit
   * @param {AbortSignal} signal
   */
  constructor(root, draft, kit, signal) {
    this.draft = draft;
    this.signal = signal;
    this.designer = new Designer(new Design(draft, (source) => this.#write(source)), kit,
      { settle: () => this.#settle(), open: (source) => open(Draft.of(source)) }, signal);
    this.newCheck = latest(signal);
    this.judge = new Judge(draft, { check: () => this.check(), open }, signal);
    this.#editor.text.value = draft.source;
    this.#editor.text.addEventListener("input", () => {
      this.#earlier = []; // as undoing would lose what has been typed
      this.#edited(pause);
    });
    this.#games.addEventListener("change", () => {
      draft.change({ variant: this.#games.value });
      this.check();
    });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    document.title = "Workshop";
    fill(root, h("div", { class: "row spread" }, h("h1", {}, "Workshop"),
      h("p", { class: "row" },
        button("New game", () => this.#begin()),
        fileButton("Open a file", async (file) => open(Draft.of(await read(file, "readAsText")))),
        button("Save the file", () => this.#save()),
        button("Delete", () => this.#delete()))),
    this.#tabs,
    h("p", { class: "row" }, this.#links.play, this.#links.rules, button("Copy link", () => this.#copyLink()), this.#undo, this.#games),
    this.#note,
    h("div", { class: "columns bench" },
      this.designer.element,
      h("div", { class: "text" },
        h("p", { class: "soft" }, "The same game as text, which you can edit too: JSON, or a section of Fairy-Stockfish's variants.ini."),
        this.#editor.element, this.#warning, this.#preview)),
    this.judge.element);
    this.#keepAddress();
    this.#show(true);
    this.#tabs.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {string} note */
  say(note) {
    fill(this.#note, note);
  }

  /** Asks what a new game is to start from. */
  async #begin() {
    const { games } = await call("games", {}, this.signal);
    const name = h("input", { value: "My Chess" });
    const base = select(games.map((game) => [game.name, `${game.name}: ${game.summary}`]), "chess");
    const start = (/** @type {Event} */ event) => {
      event.preventDefault();
      box.close();
      open(Draft.of(`${JSON.stringify({ version: 3, name: name.value.trim() || "My Chess", base: base.value }, null, 2)}\n`));
    };
    const box = dialog("New game", h("form", { submit: start }, h("label", {}, "Its name", name), h("label", {}, "Start from", base),
      h("p", {}, h("button", { class: "primary" }, "Start"))));
  }

  async #copyLink() {
    const isCopied = await copy(new URL(link("play", this.draft), location.href).href);
    this.say(isCopied ? "The link is copied. It has the whole game in it." : "This browser will not copy it, so take it from Play it.");
  }

  /** @param {string} source - as the forms have changed it */
  #write(source) {
    if (source === this.draft.source) return;
    if (!this.#isChanging) {
      this.#earlier.push(this.draft.source);
      this.#isChanging = true;
      queueMicrotask(() => {
        this.#isChanging = false;
        this.designer.draw(); // at once, or a second change in a form would be made to its old value
      });
    }
    this.#editor.text.value = source;
    this.#edited(0);
  }

  #restore() {
    this.#editor.text.value = this.#earlier.pop() ?? this.draft.source;
    this.#edited(0);
  }

  /**
   * The draft and the links follow the text at once. Only the server's verdict waits.
   * @param {number} delay - in milliseconds
   */
  #edited(delay) {
    this.say("");
    this.#undo.disabled = this.#earlier.length === 0;
    this.#checking.source = "";
    const { id } = this.draft;
    this.newCheck();
    this.draft.change({ source: this.#editor.text.value });
    if (this.draft.id !== id) this.#keepAddress();
    this.#show(true);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), delay);
  }

  #keepAddress() {
    this.draft.markAsLast();
    history.replaceState({ draft: this.draft.id }, "", link("workshop", this.draft));
  }

  /** Waits until the text has been checked as it now is. */
  async #settle() {
    if (this.#checking.source !== this.draft.source) this.check();
    await this.#checking.done;
  }

  check() {
    this.#checking = { source: this.draft.source, done: this.#check() };
    return this.#checking.done;
  }

  async #check() {
    clearTimeout(this.#timer);
    const { variant, source } = this.draft;
    if (history.state?.draft === this.draft.id) this.#keepAddress(); // or else a link has just been followed
    try {
      const verdict = await call("check", { variant, source }, this.newCheck());
      this.draft.change({ variant: verdict.variant || variant });
      this.#editor.show(verdict.faults);
      fill(this.#games, ...verdict.games.map((name) => h("option", { value: name, selected: name === this.draft.variant }, name)));
      this.#games.hidden = verdict.games.length < 2;
      if (verdict.svg) fill(this.#preview, picture(verdict.svg));
      this.#preview.classList.toggle("stale", !verdict.svg);
      this.#show(verdict.svg !== "");
      await this.designer.read(verdict);
    } catch (error) {
      if (sentence(error)) this.#editor.show([{ line: 0, column: 0, text: sentence(error), warning: false }]);
    }
  }

  /** @param {boolean} mayBeSound - the text is not known to have a fault */
  #show(mayBeSound) {
    const isOffered = mayBeSound && this.draft.source.trim() !== "";
    for (const [page, anchor] of Object.entries(this.#links)) {
      if (isOffered) anchor.href = link(page, this.draft);
      else anchor.removeAttribute("href");
    }
    fill(this.#warning, !this.draft.isStored &&
      "This browser will not store the draft. Save the file, or delete other drafts to make room.");
    this.judge.allow(isOffered);
    this.judge.show();
    this.#showTabs();
  }

  #showTabs() {
    const drafts = Draft.all();
    const labels = drafts.map((draft, i) => {
      const earlier = drafts.slice(i + 1).filter((other) => other.name === draft.name).length;
      return draft.name + (earlier > 0 ? ` (${earlier + 1})` : "");
    });
    const listed = JSON.stringify([this.draft.id, labels, drafts.map(({ id }) => id)]);
    if (listed === this.#tabs.dataset.listed) return; // so that a press is not lost to a new button
    this.#tabs.dataset.listed = listed;
    fill(this.#tabs, ...drafts.map(({ id }, i) => h("li", {},
      button(labels[i] ?? "", () => open(Draft.find(id)), { title: labels[i], "aria-current": id === this.draft.id && "true" }))));
  }

  #save() {
    const { variant, source } = this.draft;
    save(`${variant || "variant"}.${/^[\s[]*[{/]/.test(source) ? "json" : "ini"}`, source);
  }

  #delete() {
    confirm("Delete this draft?", `${this.draft.name} and its report will be gone from this browser.`, "Delete it", () => {
      clearTimeout(this.#timer);
      this.newCheck();
      this.draft.delete();
      open(undefined, "replaceState");
    });
  }
}
