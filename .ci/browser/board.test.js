import assert from "node:assert/strict";
import { onEachScreen, onScreen } from "./harness.js";

const places = (page) => page.locator(".frame, .actions button, .steps button, .moves, .typed").filter({ visible: true }).evaluateAll((all) => all.map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width, height].map(Math.round).join();
}));

onEachScreen("nothing moves while the engine thinks, fails or refuses", async (player) => {
  const { page } = player;
  await player.sit("conveyor", { side: "White", level: 1 });
  await player.sees("White: you · Black: engine, level 1");
  const before = await places(page);
  await player.tap("f1", "f6");
  await player.sees("is in the way");
  await player.look("refusal");
  assert.deepEqual(await places(page), before);

  const thinking = new Promise((resolve) => page.route("**/api/think", resolve, { times: 1 }));
  await player.press(/^Pass/);
  const thought = await thinking;
  await player.sees("Black is thinking");
  assert.deepEqual(await places(page), before);
  await page.route("**/api/view", (route) => route.abort(), { times: 1 });
  await thought.continue();
  await player.sees("The engine could not move.");
  await player.look("stalled");
  assert.deepEqual(await places(page), before);
  await player.press("Ask the engine again");
  await player.plies(2);
  assert.deepEqual(await places(page), before);
});

onScreen("desktop", "a double click acts once", async (player) => {
  const { page } = player;
  await player.sit("conveyor");
  const pass = page.getByRole("button", { name: /^Pass/ });
  await pass.click();
  await player.plies(1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await player.press("Resign");
  await page.getByRole("button", { name: "Resign as Black" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await player.press("Cancel");
  await pass.click();
  await player.sees("Black played Oa11. White to move.");
  await player.plies(2);
});

onScreen("desktop", "the position shown is not the game's last", async (player) => {
  await player.sit("chess", { m: "e2e4 e7e5 g1f3" });
  const stepBack = async () => {
    await player.press("One move back");
    await player.sees("to move here");
  };
  await stepBack();
  await player.press("Resign");
  await player.sees("Black gives up, after the game's last move, 2. Nf3.");
  await player.press("Resign as Black");
  await player.sees("White wins: resignation.");
  await stepBack();
  await player.press("New game");
  await player.press("Go on with this game, from its last move");
  await player.sees("White played Nf3. Black to move.");
  await stepBack();
  await player.press("Take back");
  await player.sees("Took back 2. Nf3.");
  await stepBack();
  await player.press("New game");
  await player.press("Go on from the position shown");
  await player.plies(1);
});

onScreen("phone", "a FEN keeps its players, and a small screen shows what matters", async (player) => {
  const { page } = player;
  for (const name of ["shogi", "xiangqi", "chess"]) {
    await player.sit(name, { side: "White", level: 1 });
    await page.getByRole("heading", { name }).waitFor();
    for (const selector of [".frame", ".steps", ".status"]) await player.hasInSight(page.locator(selector));
  }
  await page.setViewportSize({ width: 360, height: 480 });
  await player.press("FEN, PGN, link");
  await page.getByRole("textbox", { name: "FEN" }).fill("8/8 w");
  await player.press("Open this FEN");
  await player.hasInSight(page.getByText("Bad FEN"));
  await player.look("bad-fen");
  await page.getByRole("textbox", { name: "FEN" }).fill("4k3/8/8/8/8/8/8/R3K3 b");
  await player.press("Open this FEN");
  await player.plies(1);
  await player.sees("White: you · Black: engine, level 1");
});

onEachScreen("tokens are named, and never moved by mistake", async (player) => {
  const { page } = player;
  await player.sit("transporter");
  assert.deepEqual(await page.getByRole("list", { name: "Legend" }).getByRole("listitem").allInnerTexts(),
    ["White's transporter", "Black's transporter"]);
  await player.tap("e1", "d2");
  await player.look("yielded");
  await player.tap("d4");
  await player.sees("White played d4.");
  await player.tap("e8", "d7");
  await player.press("Transporter step to d7 instead");
  await player.press("Td7 transporter step");
  await player.sees("Black played Td7.");

  await player.sit("duck");
  await player.tap("e2", "e4");
  await player.sees("third square, for the duck");
  await player.tap("a7");
  await player.sees("the duck needs an empty square, and a7 is taken");
  await player.tap("e2", "e4", "e6");
  await page.getByRole("button", { name: "e6, duck" }).waitFor();
  await player.look("duck-placed");
});

onEachScreen("an opened PGN loses nothing", async (player) => {
  const { page } = player;
  const box = page.getByRole("textbox", { name: "PGN" });
  await player.sit("chess");
  await player.press("FEN, PGN, link");
  await box.fill(`[Event "Club night"]\n[White "North"]\n[Black "South"]

    1. e4! {Best <b>by test</b>} e5 (1... c5 {Sharp} 2. Nf3) 2. Nf3 1-0

    [White "East"]\n[Black "West"]\n\n1. d4 *\n\n[White "Slip"]\n\n1. Ke2 *`);
  await player.press("Open this PGN");
  await player.sees("White: North · Black: South · no engine");
  await player.sees("Best <b>by test</b>");
  await player.look("annotated");
  await player.press("or 1... c5 Nf3");
  await player.sees("Black played c5.");
  await player.tap("b1", "c3");
  await player.sees("White played Nc3.");
  await page.getByRole("combobox").selectOption("2 of 3: East – West");
  await player.sees("White: East");
  await page.reload();
  await page.getByRole("combobox").selectOption({ index: 2 });
  await player.sees(/illegal move "Ke2"/);
  await player.press("FEN, PGN, link");
  await box.fill(`${await box.inputValue()}{An edit}`);
  const saved = (await player.saves("Save")).replace(/\s+/g, " ");
  assert.match(saved, /Club night.*North.*1\. e4 \$1 \{Best <b>by test<\/b>\}/);
  assert.match(saved, /1\.\.\. e5 \(1\.\.\. c5 \{Sharp\} 2\. Nf3 \(2\. Nc3\)\) 2\. Nf3 1-0/);
  assert.match(saved, /1-0 .*East.*1\. d4 \* .*Slip.*1\. Ke2 \* \{An edit\}$/);
});

onScreen("desktop", "a search puts the best match first", async (player) => {
  const { page } = player;
  await player.open("games", { q: "shogi" });
  assert.equal(await page.locator(".games code").first().innerText(), "shogi");
  await page.getByRole("searchbox").fill("three check");
  await page.locator(".games li:first-child code", { hasText: "3check" }).waitFor();
});

onScreen("desktop", "closing the PGN box keeps what was typed in it", async (player) => {
  const { page } = player;
  const box = page.getByRole("textbox", { name: "PGN" });
  await player.open("play", { v: "chess" });
  await player.press("FEN, PGN, link");
  await box.fill("1. e4 {my long note} *");
  await page.keyboard.press("Escape");
  await player.press("FEN, PGN, link");
  assert.equal(await box.inputValue(), "1. e4 {my long note} *");
  await player.press("Undo my edits");
  assert.doesNotMatch(await box.inputValue(), /my long note/);
});
