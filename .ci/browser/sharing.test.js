import assert from "node:assert/strict";
import { onEachScreen, onScreen } from "./harness.js";

onEachScreen("analysis, and a problem", async (player) => {
  const { page } = player;
  await player.sit("chess", { fen: "kbK5/pp6/1P6/8/8/8/8/R7 w" });
  await player.press("Analyse");
  await page.locator(".lines li", { hasText: /#2\s*Ra6/ }).waitFor();
  await player.press("Solve");
  await player.sees("1.Ra6! zugzwang");
  await player.look("analysis");
  await page.getByLabel("Stipulation").fill("h=30");
  await player.press("Solve");
  await player.sees(/Solving h=/);
  await player.press("Stop");
  await player.sees("is partial");
  await page.locator(".lines button").first().click();
  await player.plies(1);
});

onScreen("desktop", "two friends play by link, and one that is cut says so", async (player) => {
  const { page } = player;
  await player.sit("chess", { m: "e2e4 e7e5" });
  await player.tap("g1", "f3");
  await player.plies(3);
  await player.press("Copy link");
  await player.sees("The link is copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await player.open("games");
  await page.goto(link);
  await player.plies(3);
  assert.ok((await player.centre("a1"))[1] < (await player.centre("a8"))[1], "it is turned for the friend");
  assert.equal(await page.getByText("cut short").count(), 0);
  await page.goto(link.slice(0, link.indexOf("g1f3") + 3));
  await player.sees("This link was cut short");
  await player.plies(2);
  await player.look("cut");

  await player.sit("x", { src: '{"name": "x", "base": "gardner"}' });
  await page.goto(page.url().slice(0, page.url().indexOf("gardner")));
  await page.getByRole("alert").filter({ hasText: "This link was cut short" }).waitFor();
}, { permissions: ["clipboard-read", "clipboard-write"] });
