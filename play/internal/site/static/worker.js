// Runs a published site's program, which answers the pages' calls. See Work in package site.

/**
 * What the program and Go's own script leave in a worker.
 * @typedef {object} Scope
 * @property {(path: string) => void} importScripts
 * @property {(message: object) => void} postMessage
 * @property {new () => {importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} Go
 * @property {string} fairySettings
 * @property {(id: number, name: string, body: string) => void} fairyCall
 * @property {(id: number) => void} fairyCancel
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));

/** @param {string} name */
async function get(name) {
  const response = await fetch(`../${name}`, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${name} is missing`);
  return { response, body: response.body };
}

/** Returns the program's code, and tells how much has come meanwhile. */
async function download() {
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      scope.postMessage({ loaded: (loaded += chunk.length) });
      stream.enqueue(chunk);
    },
  });
  const { response, body } = await get("fairy.wasm.gz");
  const counted = body.pipeThrough(counter);
  const bytes = await new Response(counted).blob();
  const isUnpacked = response.headers.has("Content-Encoding") && await bytes.slice(0, 4).text() === "\0asm"; // as some hosts have it
  return new Response(isUnpacked ? bytes : bytes.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function start() {
  scope.importScripts("wasm_exec.js");
  const [code, settings] = await Promise.all([download(), get("site.json").then(({ response }) => response.text())]);
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(code, go.importObject);
  scope.fairySettings = settings;
  go.run(instance).then(() => fail("it has stopped"), fail);
}

/** @param {unknown} why */
function fail(why) {
  scope.postMessage({ failure: why instanceof Error ? why.message : String(why) });
}

const started = start();
started.catch(fail);

addEventListener("message", ({ data: { id, name, body } }) => {
  started.then(() => (name ? scope.fairyCall(id, name, body) : scope.fairyCancel(id))).catch(fail);
});
