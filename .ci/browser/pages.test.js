import assert from "node:assert/strict";
import { base, onEachScreen, onScreen, restart } from "./harness.js";

onEachScreen("a game against the engine", async (player) => {
  const { page } = player;
  await page.goto(base);
  await player.sees("White to move.");
  await player.tap("g1", "g3");
  await player.sees(/g1g3 is illegal: .*Knight/i);
  await player.tap("g1");
  assert.equal(await page.getByRole("button", { name: "a legal target" }).count(), 2);
  await player.look("targets");
  await player.tap("f3");
  await player.plies(2);
  await player.press("Hint");
  await player.sees("The engine would play");
  await player.press("Take back");
  await player.plies(0);
  await player.press("New game");
  await page.getByLabel("You play").selectOption("Black");
  await page.getByLabel("level").selectOption("1");
  await player.look("new-game");
  await player.press("Start");
  await player.plies(1);
  assert.ok((await player.centre("a1"))[1] < (await player.centre("a8"))[1], "Black is at the bottom");
  await player.press("Resign");
  await player.press("Resign as Black");
  await player.sees("White wins: resignation.");
  await page.reload();
  await player.sees("White wins: resignation.");
});

onScreen("desktop", "no game is lost", async (player) => {
  const { page } = player;
  await player.sit("chess", { m: "e2e4 e7e5" });
  await restart(async () => {
    await player.tap("g1", "f3");
    await player.sees("The server does not answer");
  });
  await player.tap("g1", "f3");
  await player.plies(3);
  await page.getByRole("link", { name: "Rules" }).click();
  await player.sees("The end of the game");
  await page.goBack();
  await player.plies(3);
  await player.press("e4");
  await player.sees("Black to move here.");
  await player.tap("c7", "c5");
  await player.plies(2);
  await page.goBack();
  await player.plies(3);
  await page.getByRole("link", { name: "Games" }).click();
  await page.getByRole("searchbox").waitFor();
  await page.getByRole("link", { name: "Board", exact: true }).click();
  await player.plies(3);
});

onScreen("desktop", "the keyboard alone, in the dark", async (player) => {
  const { page } = player;
  await player.sit("transporter");
  await page.getByRole("button", { name: "e1, White King, White's transporter" }).focus();
  for (const key of ["ArrowUp", "Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await player.sees("White played e4.");
  assert.equal(await page.evaluate(() => document.activeElement.dataset.pick), "e4");
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(28, 27, 25)");
  await player.look("dark");
  await page.getByLabel("Type a move").fill("e5");
  await page.keyboard.press("Enter");
  await player.sees("Black played e5.");
}, { colorScheme: "dark" });

onEachScreen("FEN and PGN, in and out", async (player) => {
  const { page } = player;
  await player.sit("chess");
  await player.press("FEN, PGN, link");
  await page.getByRole("textbox", { name: "FEN" }).fill("8/8 w");
  await player.press("Open this FEN");
  await player.sees(/Bad FEN/);
  await page.getByRole("textbox", { name: "PGN" }).fill('[Variant "Atomic"]\n1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *');
  await player.look("exchange");
  await player.press("Open this PGN");
  await player.plies(8);
  await player.press("Claim a draw: threefold repetition");
  await player.sees("The game is drawn: threefold repetition.");
  await player.press("FEN, PGN, link");
  assert.match(await page.getByRole("textbox", { name: "PGN" }).inputValue(), /Variant "Atomic.*4\. Ng1 Ng8 1\/2-1\/2/s);
});

onEachScreen("finding a game and its rules", async (player) => {
  const { page } = player;
  await player.open("games");
  await page.locator(".games li", { hasText: "Transporter Chess" }).locator("svg").waitFor();
  await player.look("games");
  await page.getByRole("searchbox").fill("conveyor");
  await player.sees(/^1 of \d+ games/);
  await page.getByRole("link", { name: "Rules of conveyor" }).click();
  await player.sees("Multi-knight (M)");
  assert.equal(await page.locator(".pieces figure svg").count(), 14);
  await player.look("rules");
  await page.locator(".pieces article").nth(4).scrollIntoViewIfNeeded();
  await player.look("rules-pieces");
  await page.getByRole("link", { name: "Change it in the workshop" }).click();
  await page.getByRole("link", { name: "Play it" }).and(page.locator("[href*='src=']")).waitFor();
});

onEachScreen("the workshop", async (player) => {
  const { page } = player;
  const name = "<img src=x onerror=alert(1)> & co";
  await player.open("workshop");
  await player.sees("C  Camel");
  await player.text.fill('{\n  "base": "gardner",\n  "rules": ["explosion"]\n}');
  await player.sees(/Line 3.*explosions/);
  await player.look("workshop-fault");
  await player.text.fill("[first:chess]\n[second:gardner]\nmustCapture = true\n");
  await page.getByLabel("Which of the text's games").selectOption("second");
  await page.locator(".preview title", { hasText: "second" }).waitFor({ state: "attached" });

  const text = JSON.stringify({ name, base: "gardner" }, null, 2);
  await player.text.fill(text);
  await page.locator(".preview title", { hasText: name }).waitFor({ state: "attached" });
  await player.look("workshop");
  assert.equal(await player.saves("Save the file"), text);
  await player.press("Test the rules");
  await player.sees("Every law held");
  await page.getByLabel("Games", { exact: true }).fill("10");
  await page.getByLabel("Nodes").fill("100");
  await player.press("Run a playtest");
  await page.frameLocator("iframe").getByRole("heading", { name: `Playtest of ${name}` }).waitFor();
  await page.frameLocator("iframe").getByText("Is it fair?").scrollIntoViewIfNeeded();
  await player.look("report");

  await page.getByRole("link", { name: "Play it" }).click();
  await page.getByRole("heading", { name, exact: true }).waitFor();
  await player.tap("b2", "b3");
  await player.plies(2);
  await page.reload();
  await player.plies(2);
  assert.equal(await page.locator("img").count(), 0);
});
