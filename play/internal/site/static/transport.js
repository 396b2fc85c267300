// How a call travels: to the server, or in a published site to a worker that runs the same code.

/** @typedef {(name: string, body: string, signal: AbortSignal, hear: (news: any) => void) => Promise<any>} Transport */

/**
 * Explains a request that was cut, unless it was called off.
 * @param {AbortSignal} signal
 * @returns {never}
 */
function unanswered(signal) {
  if (signal.reason?.name !== "TimeoutError") signal.throwIfAborted();
  throw new Error("The server does not answer. Nothing is lost: start it again, and go on.");
}

/** @type {Transport} */
async function toServer(name, body, signal, hear) {
  const lost = () => unanswered(signal);
  const response = await fetch(`api/${name}`, { method: "POST", body, signal }).catch(lost);
  if (!response.ok) throw new Error(await response.text());
  if (response.headers.get("Content-Type") !== "application/x-ndjson") return response.json().catch(lost);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read().catch(lost); chunk && !chunk.done; chunk = await reader?.read().catch(lost)) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.map((text) => JSON.parse(text))) {
      if ("error" in line) throw new Error(line.error);
      if ("answer" in line) return line.answer;
      hear(line.news);
    }
  }
  return lost();
}

/** The program of a published site. If it fails, the next call starts it again. */
class Program {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {resolve: (answer: any) => void, reject: (error: unknown) => void, hear: (news: any) => void}>} */
  #waiting = new Map();
  #lastID = 0;

  /** @param {number} bytes - of its file */
  constructor(bytes) {
    this.bytes = bytes;
  }

  #start() {
    const worker = new Worker("static/worker.js");
    worker.addEventListener("message", ({ data }) => this.#receive(data));
    worker.addEventListener("error", () => this.#fail("its script is missing"));
    return worker;
  }

  /** @param {{id: number, loaded?: number, failure?: string, news?: string, answer?: string, error?: string}} message */
  #receive({ id, loaded, failure, news, answer, error }) {
    const caller = this.#waiting.get(id);
    if (loaded) document.getElementById("loading")?.setAttribute("value", String(loaded / this.bytes));
    if (failure) this.#fail(failure);
    if (news) caller?.hear(JSON.parse(news));
    if (answer) caller?.resolve(JSON.parse(answer));
    if (error) caller?.reject(new Error(JSON.parse(error)));
  }

  /** @param {string} why */
  #fail(why) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(new Error(`The site's program cannot run: ${why}. Nothing is lost: try again.`));
  }

  /** @type {Transport} */
  call(name, body, signal, hear) {
    const id = ++this.#lastID;
    const done = new AbortController();
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.#waiting.set(id, { resolve, reject, hear });
      (this.#worker ??= this.#start()).postMessage({ id, name, body });
      signal.addEventListener("abort", () => {
        this.#worker?.postMessage({ id });
        reject(signal.reason);
      }, done);
    }).finally(() => {
      this.#waiting.delete(id);
      done.abort();
    });
  }
}

const { programBytes } = document.documentElement.dataset;
const program = programBytes ? new Program(Number(programBytes)) : undefined;

/** @type {Transport} */
export const send = program ? (...args) => program.call(...args) : toServer;
