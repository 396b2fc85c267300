// Has the server test and playtest a draft, and shows what came of that.

import { call, latest } from "./api.js";
import { button, fill, h, save, sentence } from "./dom.js";
import { Draft, tests } from "./drafts.js";

/** @import {Subject} from "./api.js" */
/** @import {Finding, Test} from "./drafts.js" */

export class Judge {
  #games = h("input", { type: "number", min: 1, max: 2000, value: 100 });
  #nodes = h("input", { type: "number", min: 1, max: 20000, value: 1000 });
  #progress = h("progress", { hidden: true, "aria-label": "Games played" });
  #status = h("p", { role: "status" });
  #results = { laws: h("div"), playtest: h("div") };
  /** What each of those shows, so that a report is not drawn again at every key. */
  #shown = { laws: "", playtest: "" };
  #starters = [
    button("Run a playtest", () => this.#run("playtest"), { class: "primary" }),
    button("Test the rules", () => this.#run("laws")),
  ];
  #stop = button("Stop", () => this.#halt(), { disabled: true });
  /** Stops the playtest that is running, once it has games to report on. */
  #ticket = "";
  #isSound = false;
  element = h("section", {}, h("h2", {}, "Is it any good?"),
    h("p", { class: "row" }, h("label", {}, "Games", this.#games), h("label", {}, "Nodes a move", this.#nodes),
      ...this.#starters, this.#stop),
    this.#progress, this.#status, this.#results.laws, this.#results.playtest);

  /**
   * @param {Draft} draft
   * @param {object} workshop
   * @param {() => Promise<void>} workshop.check - settles which game the draft's text has
   * @param {(draft: Draft) => void} workshop.open
   * @param {AbortSignal} signal
   */
  constructor(draft, workshop, signal) {
    this.draft = draft;
    this.workshop = workshop;
    this.newWork = latest(signal);
  }

  /** @param {boolean} isSound - the text may compile */
  allow(isSound) {
    this.#isSound = isSound;
    for (const starter of this.#starters) starter.disabled = !isSound || !this.#stop.disabled;
  }

  /** Shows each finding, but only beside the text that it is about. */
  show() {
    for (const test of tests) {
      const finding = this.draft.finding(test);
      const isCurrent = finding?.source === this.draft.source && finding.variant === this.draft.variant;
      const shown = finding ? `${isCurrent} ${finding.source} ${finding.report}` : "";
      if (shown === this.#shown[test]) continue;
      this.#shown[test] = shown;
      if (finding && isCurrent) fill(this.#results[test], ...(test === "laws" ? lawsReport : playtestReport)(finding.report));
      else fill(this.#results[test], finding && test === "playtest" && this.#earlier(finding));
    }
  }

  /** @param {Finding} finding */
  #earlier(finding) {
    const open = () => {
      const draft = Draft.of(finding.source, finding.variant);
      if (draft.finding("playtest")?.source !== finding.source) draft.keep("playtest", finding);
      this.workshop.open(draft);
    };
    return h("p", {}, "The last playtest was of an earlier text, or of another of its games. ", button("Open that, with its report", open));
  }

  async #halt() {
    const ticket = this.#ticket;
    this.#ticket = "";
    const willReport = ticket && await call("stop", { ticket }, AbortSignal.timeout(5000)).catch(() => false);
    if (!willReport) this.newWork();
  }

  /** @param {Test} test */
  async #run(test) {
    const signal = this.newWork();
    this.#stop.disabled = false;
    this.allow(this.#isSound);
    fill(this.#status, "Working…");
    try {
      await this.workshop.check();
      const subject = { source: this.draft.source, variant: this.draft.variant };
      const report = await (test === "laws" ? call("laws", subject, signal) : this.#playtest(subject, signal));
      const isStored = this.draft.keep(test, { ...subject, report });
      const isCurrent = subject.source === this.draft.source;
      fill(this.#status, !isCurrent && "The text was changed while it was being tested. ",
        !isStored && "This browser will not store the report, so save it.");
    } catch (error) {
      fill(this.#status, sentence(error) || "Stopped.");
    }
    this.#ticket = "";
    this.#stop.disabled = this.#progress.hidden = true;
    this.allow(this.#isSound);
    this.show();
  }

  /**
   * @param {Subject} subject
   * @param {AbortSignal} signal
   */
  #playtest(subject, signal) {
    const began = performance.now();
    const [games, nodes] = [Math.trunc(this.#games.valueAsNumber), Math.trunc(this.#nodes.valueAsNumber)];
    return call("playtest", { ...subject, games, nodes }, signal, ({ done, total, ticket }) => {
      if (done > 0) this.#ticket = ticket;
      Object.assign(this.#progress, { hidden: false, max: total, value: done });
      const seconds = Math.ceil(((performance.now() - began) / done) * (total - done) / 1000);
      if (done > 0) fill(this.#status, done < total ? `${done} of ${total} games, about ${seconds} s left` : "Writing the report…");
    });
  }
}

/** @param {string} report - of a broken law, or "" */
function lawsReport(report) {
  if (!report) return [h("p", { role: "status" }, "Every law held, in five random games.")];
  return [h("p", { role: "status" }, "The variant breaks a law that the library relies on."), h("pre", {}, report)];
}

/** @param {string} report - a page */
function playtestReport(report) {
  const frame = h("iframe", { title: "The playtest's report", sandbox: "allow-same-origin", srcdoc: report });
  frame.addEventListener("load", () => {
    const page = frame.contentDocument?.documentElement;
    if (page) page.style.colorScheme = document.documentElement.dataset.theme ?? "";
    if (page) new ResizeObserver(() => (frame.height = String(page.offsetHeight + 2))).observe(page);
  });
  return [h("p", { role: "status" }, "The playtest is done. ", button("Save the report", () => save("playtest.html", report))), frame];
}
