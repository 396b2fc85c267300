// Runs "fairy play" and a browser for the tests of one file. FAIRY names a built command, and
// CHROMIUM and FIREFOX browsers that are not on the PATH. With SHOTS set to a folder, screenshots go there.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { chromium, firefox } from "playwright-core";

export const screens = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  firefox: { viewport: { width: 1280, height: 800 } },
};

// The hash is that of a style which Playwright adds for a screenshot.
const harmless = /Failed to load resource|sha256-YjaKGiklmzC6/;

const browsers = {};
let server;
export let base;

// Makes the tests of a file use another site than that of "fairy play".
export function serveFrom(address) {
  base = address;
}

async function start(addr) {
  server = spawn(process.env.FAIRY ?? "fairy", ["play", "-open=false", "-addr", addr], { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface({ input: server.stdout }), "line");
  base = /http:\S+/.exec(line)[0];
}

async function stop() {
  server.kill();
  await once(server, "exit");
}

export async function restart(meanwhile) {
  await stop();
  try {
    await meanwhile();
  } finally {
    await start(new URL(base).host);
  }
}

const onPath = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

function browserFor(screen) {
  if (screen === "firefox") {
    return (browsers.firefox ??= firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") }));
  }
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  return (browsers.chromium ??= chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] }));
}

after(() => Promise.all([...Object.values(browsers).map(async (browser) => (await browser).close()), server && stop()]));

// Runs a test on a fresh page, which fails on any error of a script or breach of the security policy.
export function onScreen(screen, name, body, options = {}) {
  test(`${name} (${screen})`, async () => {
    if (!base) await start("127.0.0.1:0");
    const context = await (await browserFor(screen)).newContext({ ...screens[screen], ...options });
    const page = await context.newPage();
    const errors = [];
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 30_000));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      await body(new Player(page, screen));
      assert.deepEqual(errors.filter((text) => !harmless.test(text)), []);
    } catch (error) {
      if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/failed-${screen}.png`, fullPage: true });
      throw error;
    } finally {
      await context.close();
    }
  });
}

export function onEachScreen(name, body) {
  for (const screen of ["desktop", "phone"]) onScreen(screen, name, body);
}

class Player {
  constructor(page, screen) {
    Object.assign(this, { page, screen });
  }

  // The workshop's text.
  get text() {
    return this.page.getByLabel("The variant, as JSON or ini");
  }

  open(name, fields = {}) {
    return this.page.goto(`${base}#${name}?${new URLSearchParams(fields)}`);
  }

  async sit(v, fields = {}) {
    await this.open("play", { v, side: "both", ...fields });
    await this.page.waitForFunction(() => location.hash.includes("level="));
  }

  cell(pick) {
    return this.page.locator(`[data-pick="${pick}"]`);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" }).click();
  }

  async centre(pick) {
    await this.cell(pick).waitFor();
    return this.page.evaluate((pick) => { // which finds it again, as the board may have been drawn anew
      const cell = document.querySelector(`[data-pick="${pick}"]`);
      cell.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = cell.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, pick);
  }

  async tap(...picks) {
    for (const pick of picks) {
      const at = await this.centre(pick);
      await (this.screen === "phone" ? this.page.touchscreen.tap(...at) : this.page.mouse.click(...at));
    }
  }

  async drag(from, to) {
    await this.centre(to); // which may scroll
    const [start, end] = [await this.centre(from), await this.centre(to)];
    if (this.screen === "phone") {
      const session = await this.page.context().newCDPSession(this.page);
      for (const [type, ...points] of [["touchStart", start], ["touchMove", [start[0] + 20, start[1]]], ["touchMove", end], ["touchEnd"]]) {
        await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
      }
      return;
    }
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end, { steps: 2 });
    await this.page.mouse.up();
  }

  // Waits until the move list has so many moves.
  plies(count) {
    return this.page.waitForFunction((count) => document.querySelectorAll(".moves li:not(.aside) button").length === count, count);
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  // Presses a button, and returns the file that it saves.
  async saves(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFile(await download.path(), "utf8");
  }

  // Checks that all of something can be seen without scrolling.
  async hasInSight(locator) {
    const share = await locator.evaluate((element) => new Promise((resolve) => {
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element);
    }));
    assert.ok(share > 0.98, `only ${share} of ${locator} is in sight`);
  }

  // Checks that nothing sticks out of the screen, and takes its picture.
  async look(name) {
    assert.ok(await this.page.evaluate(() => document.documentElement.scrollWidth) <= screens[this.screen].viewport.width,
      `${name} is too wide`);
    if (process.env.SHOTS) await this.page.screenshot({ path: `${process.env.SHOTS}/${name}-${this.screen}.png` });
  }
}
