// Publishes a site, puts it under a path on a plain file server, and uses it in Chromium and Firefox.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { onScreen, serveFrom } from "./harness.js";

const [fairy, scratch] = [process.env.FAIRY ?? "fairy", mkdtempSync(join(tmpdir(), "published"))];
const [file, report, site] = ["shy.json", "report.html", "site"].map((name) => join(scratch, name));
const clauses = [{ forbid: "piece == Q && capture", reason: "queens do not eat" }];
writeFileSync(file, JSON.stringify({ name: "Shy <b>Queens", base: "gardner", rules: [{ rule: "script", name: "shy", says: "Queens never capture.", clauses }] }));
writeFileSync(report, execFileSync(fairy, ["playtest", "-load", file, "-games", "2", "-nodes", "20", "-html"]));
execFileSync(fairy, ["publish", "-load", file, "-report", report, site], { cwd: scratch, stdio: "ignore" });

const prefix = "/some/path/";
// Until it is settled, the server holds the program back.
let gate = Promise.resolve();
const server = createServer(async ({ url }, response) => {
  const name = url.startsWith(prefix) ? url.slice(prefix.length) || "index.html" : "missing";
  if (name.endsWith(".gz")) await gate;
  try {
    const type = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }[extname(name)] ?? "application/octet-stream";
    const body = readFileSync(join(site, name));
    response.writeHead(200, { "Content-Type": type }).end(body);
  } catch {
    response.writeHead(404).end();
  }
}).listen(0, "127.0.0.1");
await once(server, "listening");
const home = `http://127.0.0.1:${server.address().port}${prefix}`;
serveFrom(home);
after(() => {
  server.closeAllConnections();
  server.close();
  rmSync(scratch, { recursive: true });
});

test("the site is at most 4 MB gzipped", () => {
  const files = readdirSync(site, { recursive: true }).map((name) => join(site, name)).filter((path) => statSync(path).isFile());
  const bytes = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  assert.ok(bytes <= 4_000_000, `it has ${bytes} bytes`);
});

for (const screen of ["phone", "firefox"]) {
  onScreen(screen, "the board shows before the program has come, and a rule as data is played", async (player) => {
    const { page } = player;
    const asked = [];
    let release;
    gate = new Promise((resolve) => (release = resolve));
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(home);
    await page.locator("[data-piece=e1]").waitFor();
    await page.getByRole("progressbar").waitFor();
    await player.look("loading");
    release();
    await player.sees("White to move.");
    await page.getByRole("heading", { name: "Shy <b>Queens" }).waitFor();
    await player.tap("d2", "d3");
    await player.plies(2);
    await player.sit("Shy <b>Queens", { fen: "4k/p4/5/5/Q3K w" });
    await player.tap("a1", "a4");
    await player.sees("queens do not eat");
    await page.getByRole("link", { name: "Rules" }).click();
    await player.sees("Queens never capture.");
    await page.getByRole("link", { name: "Playtest" }).click();
    await player.sees("Is it fair?");
    assert.deepEqual(asked.filter((url) => !url.startsWith(home) && !url.startsWith("data:")), []);
  });
}

for (const screen of ["desktop", "firefox"]) {
  onScreen(screen, "a founding game is played while the engine thinks, which can be stopped", async (player) => {
    const { page } = player;
    await player.sit("conveyor");
    await player.press("Analyse");
    await player.sees(/Depth \d/);
    await player.tap("d3", "c4");
    await player.plies(1);
    await page.getByLabel("Stipulation").fill("#9");
    await player.press("Solve");
    await player.sees(/Solving #/);
    await player.press("Stop");
    await player.sees("is partial");
    await player.look("published");
  });

  onScreen(screen, "the workshop works with no server", async (player) => {
    const { page } = player;
    await player.open("workshop", { src: '{"name": "Mine", "base": "gardner"}' });
    await page.getByRole("button", { name: "a1, White Rook" }).waitFor();
    await player.drag("N@", "c3");
    await page.getByRole("button", { name: "c3, White Knight" }).waitFor();
    await player.press("Run a playtest");
    await page.getByText(/of 100 games/).waitFor();
    await player.press("Stop");
    await player.sees("The playtest is done.");
  });
}
