import assert from "node:assert/strict";
import { base, onScreen } from "./harness.js";

const textOf = (name) => JSON.stringify({ name, base: "gardner" });
const drafts = (page) => page.getByRole("list", { name: "Drafts" }).getByRole("button");
const shows = (page, text) => page.waitForFunction((text) => document.querySelector("textarea")?.value === text, text);

onScreen("desktop", "no draft replaces another, nor the one that release 2 stored", async (player) => {
  const { page } = player;
  await player.open("games");
  await page.evaluate((text) => localStorage.setItem("fairy / draft", text), textOf("Old"));
  await player.open("workshop", { src: textOf("Friend's") });
  await drafts(page).getByText("Friend's").waitFor();
  await player.open("rules", { v: "atomic" });
  await page.getByRole("link", { name: "Change it in the workshop" }).click();
  await drafts(page).getByText("Atomic").waitFor();
  assert.equal(await drafts(page).count(), 3);
  await player.press("Old");
  await shows(page, textOf("Old"));
  await player.look("drafts");

  const other = await page.context().newPage();
  await other.goto(`${base}#workshop`);
  await shows(other, textOf("Old"));
  await other.getByLabel("as JSON or ini").fill(textOf("There"));
  await drafts(other).getByText("There").waitFor();
  await other.close();
  await player.text.fill(textOf("Here"));
  await drafts(page).getByText("Here", { exact: true }).waitFor();
  await player.press("Delete");
  await player.press("Delete it");
  await drafts(page).getByText("Here", { exact: true }).waitFor({ state: "detached" });
  await player.press("There");
  await shows(page, textOf("There"));
  assert.equal(await drafts(page).count(), 3);
});

onScreen("desktop", "a report stays with the text that it tested", async (player) => {
  const { page } = player;
  const report = page.frameLocator("iframe").getByRole("heading", { name: "Playtest of First" });
  await player.open("workshop", { src: textOf("First") });
  await page.getByLabel("Games", { exact: true }).fill("2");
  await page.getByLabel("Nodes").fill("20");
  await player.press("Run a playtest");
  await report.waitFor();
  await page.getByRole("link", { name: "Rules" }).click();
  await player.sees("The end of the game");
  await page.goBack();
  await report.waitFor();

  // In one task, so that no pause can come between the edit and the click.
  const frames = await page.evaluate((text) => {
    const editor = document.querySelector("textarea");
    editor.value = text;
    editor.dispatchEvent(new Event("input"));
    document.querySelector("a.primary").click();
    return document.querySelectorAll("iframe").length;
  }, textOf("Second"));
  assert.equal(frames, 0);
  await page.getByRole("heading", { name: "Second", exact: true }).waitFor();
  await page.goBack();
  await shows(page, textOf("Second"));
  await player.press("Open that, with its report");
  await report.waitFor();
  await shows(page, textOf("First"));
  assert.equal(await drafts(page).count(), 2);
});

onScreen("desktop", "a browser that stores nothing says so, and keeps the old draft", async (player) => {
  const { page } = player;
  await player.open("games");
  await page.evaluate((text) => {
    localStorage.setItem("fairy / draft", text);
    Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };
  }, textOf("Old"));
  await player.open("workshop");
  await shows(page, textOf("Old"));
  await player.sees("This browser will not store the draft.");
  assert.equal(await page.evaluate(() => localStorage.getItem("fairy / draft")), textOf("Old"));
});

onScreen("desktop", "a playtest that is stopped reports on its games so far", async (player) => {
  const { page } = player;
  await player.open("workshop", { src: textOf("Long") });
  await drafts(page).getByText("Long").waitFor();
  await page.getByLabel("Games", { exact: true }).fill("2000");
  await player.press("Run a playtest");
  await page.getByText(/of 2000 games/).waitFor();
  await player.press("Stop");
  await page.frameLocator("iframe").getByText(/It was interrupted/).waitFor();
});
