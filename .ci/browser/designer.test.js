import assert from "node:assert/strict";
import { onEachScreen, onScreen } from "./harness.js";

const plain = '{\n  // Mine, by hand.\n  "name": "Mine", "base": "gardner" /* small */\n}\n';

// Waits until the workshop's text is a game with no fault that passes a test.
async function reads({ page }, pattern) {
  await page.waitForFunction((source) => new RegExp(source, "s").test(document.querySelector("textarea").value), pattern.source);
}

const tab = (player, name) => player.page.getByRole("tab", { name }).click();
const has = (player, words) => player.page.getByRole("button", { name: words }).waitFor();

async function type(player, label, text) {
  await player.page.getByLabel(label, { exact: true }).fill(text);
  await player.page.keyboard.press("Enter");
}

onEachScreen("a game is designed with no JSON typed, and played", async (player) => {
  const { page } = player;
  await player.open("workshop");
  await player.press("New game");
  await page.getByLabel("Its name").fill("Camel Ford");
  await player.look("design-new");
  await player.press("Start");
  await has(player, "e1, White King");
  await type(player, "Files", "9");
  await has(player, "i1, empty");

  await tab(player, "Pieces");
  await page.getByLabel("Add a piece").selectOption("Camel");
  await has(player, "1 right, 3 ahead: leaps and moves or captures");
  await player.press("1 ahead");
  await reads(player, /"moves": "(CW|WC)"/);
  await type(player, "Name", "Dromedary");
  await has(player, "Remove the Dromedary");
  await page.locator(".portrait figure svg").waitFor();
  await player.look("design-pieces");

  await tab(player, "Board");
  await has(player, "White Dromedary");
  await player.drag("C@", "i1");
  await has(player, "i8, Black Dromedary");
  await player.tap("P@", "i2");
  await has(player, "i7, Black Pawn");
  await player.press("Holes");
  await player.tap("a4");
  await reads(player, /"holes": "a4 a5"/);
  await player.press("Zones");
  await type(player, "New zone", "ford");
  await has(player, "Remove the zone");
  await player.tap("e5", "f5");
  await reads(player, /"white": "e5 f5", "black": "e4 f4"/);
  await player.press("Belts");
  await player.tap("c4", "d4", "d5");
  await has(player, "Remove c4 to d5");
  await player.look("design-board");

  await tab(player, "Rules");
  await player.press("Add a rule");
  await page.getByLabel("Search the rules").fill("goal");
  await player.sees("makes a side win by bringing a piece");
  await player.look("design-offer");
  await player.press("Add Goal");
  const goal = page.getByRole("region", { name: "Goal" });
  await goal.getByLabel("Zone", { exact: true }).fill("ford");
  await page.keyboard.press("Enter");
  await goal.getByLabel("Pieces", { exact: true }).fill("C");
  await page.keyboard.press("Enter");
  await reads(player, /"rule": "goal", "zone": "ford", "pieces": \["C"\]/);
  await player.look("design-rules");

  await page.getByRole("link", { name: "Play it" }).and(page.locator("[href*='pieces%22%3A+%5B%22C']")).click();
  await page.getByRole("heading", { name: "Camel Ford" }).waitFor();
  await player.tap("i1", "h4");
  await player.plies(2);
  await player.tap("h4", "e5");
  await player.sees("White wins");
});

onScreen("desktop", "the text and the forms follow each other, and comments stay", async (player) => {
  await player.open("workshop", { src: plain });
  await has(player, "a1, White Rook");
  await player.drag("a2", "a3");
  await reads(player, /Mine, by hand\.\n {2}"name": "Mine", "base": "gardner", \/\* small \*\/\n {2}"setup": "rnbqk\/ppppp\/P4/);
  await player.press("Undo");
  assert.equal(await player.text.inputValue(), plain);
  await player.text.fill(plain.replace("gardner", "shogi"));
  await has(player, "i1, White Lance");
  await tab(player, "Rules");
  await player.press("Remove Drops");
  await reads(player, /"rule": "drops", "remove": true/);
  await player.text.fill("[mine:chess]\nmustCapture = true\n");
  await player.press("Go on in a copy as JSON");
  await has(player, "Remove Compulsory capture");
});

onEachScreen("a rule as data is written, tried in the sandbox and kept as an example", async (player) => {
  const { page } = player;
  await player.open("workshop", { src: plain });
  await tab(player, "Rules");
  await player.press("Write your own");
  await type(player, "Condition 1", "piece == Q && captur");
  await page.locator(".card .fault", { hasText: /captur.*did you mean/ }).waitFor();
  await player.look("design-script");
  await player.press("The words");
  await page.getByLabel("Search the words").fill("victim");
  await page.locator(".words dt code").first().waitFor();
  await player.look("design-words");
  await player.press("Close");
  await type(player, "Condition 1", "piece == Q && capture");
  await type(player, "Reason", "queens do not eat");

  await tab(player, "Try");
  await player.press("Set a position up");
  await has(player, /^White Queen/);
  await player.tap("Q@", "a3");
  await has(player, "a3, White Queen");
  await player.look("design-sandbox");
  await player.press("Try moves");
  await player.sees("White to move");
  await has(player, "a3, White Queen");
  await player.tap("a3", "b4");
  await player.sees("queens do not eat");
  await player.tap("a3", "b3");
  await player.sees("After Qb3");
  await type(player, "What this shows", "a quiet queen");
  await player.press("Keep as an example");
  await reads(player, /"examples": .*"name": "a quiet queen".*"moves": "Qb3"/);
  await player.look("design-try");
  await tab(player, "Rules");
  await type(player, "Condition 1", "piece == Q");
  await page.locator(".text .faults", { hasText: "a quiet queen" }).waitFor();
});

onScreen("desktop", "each sample script compiles", async (player) => {
  const { page } = player;
  await player.open("workshop", { src: '{"name": "All", "base": "chess"}' });
  await tab(player, "Rules");
  for (let i = 0; i < 5; i++) {
    await player.press("Add a rule");
    await page.getByRole("button", { name: /^Add Script:/ }).nth(i).click();
    await page.getByRole("region", { name: /^Script:/ }).nth(i).waitFor();
  }
  assert.deepEqual(await page.locator(".text .faults .fault").allTextContents(), []);
});

onScreen("desktop", "designing by keyboard, in the dark", async (player) => {
  const { page } = player;
  const keys = async (...all) => { for (const key of all) await page.keyboard.press(key); };
  await player.open("workshop", { src: plain });
  await page.getByRole("button", { name: "White Queen", exact: true }).focus();
  await keys("Enter");
  await page.getByRole("button", { name: "a1, White Rook" }).focus();
  await keys("ArrowUp", "ArrowUp", "Enter");
  await reads(player, /ppppp\/Q4\/PPPPP/);
  await has(player, "a3, White Queen");
  assert.equal(await page.evaluate(() => document.activeElement.dataset.pick), "a3");
  await page.getByRole("tab", { name: "Board" }).focus();
  await keys("ArrowRight");
  await page.getByRole("button", { name: "1 ahead: leaps" }).first().waitFor();
  await page.locator(".grid [tabindex='0']").focus();
  await keys("ArrowUp", "Enter");
  await has(player, /^2 back: leaps/);
  assert.match(await page.evaluate(() => document.activeElement.ariaLabel), /^2 ahead/);
  await player.look("design-dark");
  await page.getByLabel("Games", { exact: true }).fill("2");
  await page.getByLabel("Nodes").fill("20");
  await player.press("Run a playtest");
  const body = page.frameLocator("iframe").locator("body");
  const paper = () => body.evaluate((element) => getComputedStyle(element).backgroundColor);
  await page.frameLocator("iframe").getByText("Is it fair?").waitFor();
  assert.equal(await paper(), "rgb(28, 27, 25)");
  await player.press("Dark");
  assert.equal(await paper(), "rgb(255, 253, 249)");
}, { colorScheme: "dark" });
