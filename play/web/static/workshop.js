// The workshop: write a variant, see it, play it and have it judged.

import { link, recall, remember, subjectOf } from "./address.js";
import { call, latest, playtest } from "./api.js";
import { button, fileButton, fill, h, picture, read, save, sentence } from "./dom.js";
import { Editor } from "./editor.js";

/** @import {Subject} from "./api.js" */

const example = `{
  "name": "Camel Express",
  "base": "transporter",
  "pieces": [
    {"name": "Camel", "symbol": "C", "moves": "C"}
  ],
  "setup": "rcbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RCBQKBNR"
}
`;

/** @type {import("./main.js").Page} */
export async function workshopPage(root, fields, signal) {
  const subject = subjectOf(fields);
  const editor = new Editor();
  editor.text.value = subject.source ?? (subject.variant ? await call("spec", subject, signal) : recall("draft") || example);
  const preview = h("figure", { class: "preview" });
  const games = h("select", { "aria-label": "Which of the text's games", hidden: true });
  const links = h("span", { class: "row" });
  const newCheck = latest(signal);
  const judge = new Judge(subject, signal);

  const keep = () => {
    subject.source = editor.text.value;
    history.replaceState(null, "", link("workshop", subject));
    remember("draft", subject.source);
  };
  const check = async () => {
    keep();
    try {
      const verdict = await call("check", subject, newCheck());
      subject.variant = verdict.variant || subject.variant;
      editor.show(verdict.faults);
      fill(games, ...verdict.games.map((name) => h("option", { value: name, selected: name === subject.variant }, name)));
      games.hidden = verdict.games.length < 2;
      if (verdict.svg) fill(preview, picture(verdict.svg));
      preview.classList.toggle("stale", !verdict.svg);
      judge.allow(verdict.svg !== "");
      fill(links, ...(verdict.svg ? [h("a", { href: link("play", subject), class: "button primary" }, "Play it"), h("a", { href: link("rules", subject), class: "button" }, "Rules")] : []));
    } catch (error) {
      if (sentence(error)) editor.show([{ line: 0, column: 0, text: sentence(error), warning: false }]);
    }
  };
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  editor.text.addEventListener("input", () => {
    remember("draft", editor.text.value);
    clearTimeout(timer);
    timer = setTimeout(check, 250);
  });
  games.addEventListener("change", () => {
    subject.variant = games.value;
    check();
  });
  /** @param {File} file */
  const open = async (file) => (location.hash = link("workshop", { variant: "", source: await read(file, "readAsText") }));
  const extension = () => (/^[\s[]*[{/]/.test(editor.text.value) ? "json" : "ini");

  document.title = "Workshop";
  fill(root, h("h1", {}, "Workshop"),
    h("p", { class: "soft" }, "Write a variant as JSON, or as a section of Fairy-Stockfish's variants.ini. To start from any game, go by way of its rules page."),
    h("div", { class: "columns" },
      h("div", {}, editor.element, h("p", { class: "row" }, fileButton("Open a file", open), button("Save the file", () => save(`${subject.variant || "variant"}.${extension()}`, editor.text.value)))),
      h("div", {}, preview, h("p", { class: "row" }, games, links))),
    judge.element);
  await check();
}

// A Judge has the server test and playtest a variant.
class Judge {
  #games = h("input", { type: "number", min: 1, max: 2000, value: 100 });
  #nodes = h("input", { type: "number", min: 1, max: 20000, value: 1000 });
  #progress = h("progress", { hidden: true, "aria-label": "Games played" });
  #status = h("p", { role: "status" });
  #result = h("div");
  #starters = [button("Run a playtest", () => this.#run((signal) => this.#playtest(signal)), { class: "primary" }), button("Test the rules", () => this.#run((signal) => this.#laws(signal)))];
  #stop = button("Stop", () => this.newWork(), { hidden: true });
  #isSound = false;
  element = h("section", {}, h("h2", {}, "Is it any good?"),
    h("p", { class: "row" }, h("label", {}, "Games", this.#games), h("label", {}, "Nodes a move", this.#nodes), ...this.#starters, this.#stop),
    this.#progress, this.#status, this.#result);

  /**
   * @param {Subject} subject - which the workshop keeps up to date
   * @param {AbortSignal} signal
   */
  constructor(subject, signal) {
    this.subject = subject;
    this.newWork = latest(signal);
  }

  /** @param {boolean} isSound - the text compiles */
  allow(isSound) {
    this.#isSound = isSound;
    for (const starter of this.#starters) starter.disabled = !isSound || !this.#stop.hidden;
  }

  /** @param {(signal: AbortSignal) => Promise<string>} work */
  async #run(work) {
    this.#stop.hidden = false;
    this.allow(this.#isSound);
    fill(this.#status, "Working…");
    fill(this.#status, await work(this.newWork()).catch((error) => sentence(error) || "Stopped."));
    this.#stop.hidden = this.#progress.hidden = true;
    this.allow(this.#isSound);
  }

  /** @param {AbortSignal} signal */
  async #laws(signal) {
    const report = await call("laws", this.subject, signal);
    fill(this.#result, report && h("pre", {}, report));
    return report ? "The variant breaks a law that the library relies on." : "Every law held, in five random games.";
  }

  /** @param {AbortSignal} signal */
  async #playtest(signal) {
    const began = performance.now();
    const report = await playtest({ ...this.subject, games: Math.trunc(this.#games.valueAsNumber), nodes: Math.trunc(this.#nodes.valueAsNumber) }, ({ done, total }) => {
      Object.assign(this.#progress, { hidden: false, max: total, value: done });
      if (done > 0) fill(this.#status, `${done} of ${total} games, about ${Math.ceil(((performance.now() - began) / done) * (total - done) / 1000)} s left`);
    }, signal);
    const frame = h("iframe", { title: "The playtest's report", sandbox: "allow-same-origin", srcdoc: report });
    frame.addEventListener("load", () => {
      const page = frame.contentDocument?.documentElement;
      if (page) new ResizeObserver(() => (frame.height = String(page.offsetHeight + 2))).observe(page);
    });
    fill(this.#result, h("p", {}, button("Save the report", () => save("playtest.html", report))), frame);
    return "The playtest is done.";
  }
}
