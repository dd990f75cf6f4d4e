// Editing, testing, balancing and printing on the site.

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { ASKED, launch, press } from "../browser/support.js";
import { downloaded, drop, retype, runningGame, textWith, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** @param {string} file */
const isPdf = (file) => fs.readFileSync(file, "latin1").startsWith("%PDF-") && fs.statSync(file).size > 5000;

/** @param {import("playwright-core").Page} page */
async function assertAccessible(page) {
  await page.evaluate(createRequire(import.meta.url)("axe-core").source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ iframes: false })");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}

test("a newcomer changes a card, sees a slip, mends it, plays the card and prints it", async (t) => {
  const { page, disk } = await visit(t, browser);
  await page.getByRole("button", { name: "Change this card" }).waitFor();
  await assertAccessible(page);
  await press(page, "Change this card");
  const text = await textWith(page, "me.draw(1)");
  const game = runningGame(page);
  await game.locator(ASKED).waitFor();
  const held = await game.locator(".tray .card").count();

  await retype(page, text.replace("Nobel prize", "Big prize").replace("me.draw(1)", "me.drow(3)"));
  await page.locator(".problems", { hasText: "did you mean `draw`?" }).waitFor();
  await assertAccessible(page);
  await page.locator(".cm-lintRange-error").hover();
  await press(page, /Write draw/);
  await page.getByText("No mistakes found").waitFor();
  await page.locator('.card-panel img[alt^="Big prize"]').waitFor();

  await game.locator(".tray .lit").click();
  await game.getByRole("button", { name: "Play", exact: true }).click();
  // It has gone, and three have come.
  await game
    .locator(".tray .card")
    .nth(held + 1)
    .waitFor();

  await press(page, "Print");
  assert.ok(isPdf(await downloaded(page, "Make the PDF", disk)));
  await page.getByText("Downloaded 2 cards on 1 page").waitFor();
});

test("the editor completes a name and says what one means", async (t) => {
  const { page } = await visit(t, browser);
  await press(page, "Change this card");
  await textWith(page, "me.draw(1)");
  await page.locator(".tone-method", { hasText: "cancel" }).hover();
  await page.locator(".about", { hasText: "cancel(" }).waitFor();
  await page.locator(".cm-line", { hasText: "me.draw" }).click({ position: { x: 300, y: 5 } });
  await page.keyboard.type(" me.ha");
  await page.getByRole("option", { name: "hand", exact: true }).click();
  await textWith(page, "me.draw(1); me.hand");
});

test("a dropped sheet, as Excel saves one in Spain, becomes a PDF", async (t) => {
  const { page, disk } = await visit(t, browser);
  await drop(page, {
    "Mis cartas.csv": Buffer.from("Name;Cost;Copies;Art\r\nCigüeña;2;3;ave.svg\r\nÑu;1;1;\r\n", "latin1"),
  });
  await page.getByText("2 rows of cards").waitFor();
  await press(page, "See the cards");
  await textWith(page, "Cigüeña");
  await page.getByLabel("File", { exact: true }).selectOption("README.md");
  await page.locator(".problems", { hasText: "ave.svg" }).waitFor();
  await drop(page, { "ave.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="5"/></svg>' });
  await page.getByText("No mistakes found").waitFor();
  await runningGame(page).locator(ASKED).waitFor();
  await press(page, "Print");
  assert.ok(isPdf(await downloaded(page, "Make the PDF", disk)));
  await page.getByText("Downloaded 4 cards on 1 page").waitFor();
});

test("a card is made in the form, and a changed scenario is accepted", async (t) => {
  const { page } = await visit(t, browser);
  await press(page, "Start a new game");
  await press(page, "Start");
  await page.getByText("No mistakes found").waitFor();
  await press(page, "Test");
  await page.getByText("1 of 1 scenarios pass").waitFor();
  await page.keyboard.press("Escape");

  await page.getByLabel("File", { exact: true }).selectOption("cards/my-game/events.yaml");
  await retype(page, (await textWith(page, "name: Drought")).replace("name: Drought", "name: Dry spell"));
  await press(page, "Test");
  await page.locator(".diff ins", { hasText: "Dry spell" }).first().waitFor();
  await press(page, "Accept: this is right");
  await page.keyboard.press("Escape");
  await press(page, "Test");
  await page.getByText("1 of 1 scenarios pass").waitFor();
  await page.keyboard.press("Escape");

  await page.getByLabel("Card", { exact: true }).selectOption({ index: 0 });
  await press(page, "New card like it");
  await page.getByLabel("Name", { exact: true }).fill("<b>Newt</b>");
  await press(page, "Add the card");
  await page.locator('.card-panel img[alt^="<b>Newt</b>"]').waitFor();
  await press(page, "Put it in my hand");
  await runningGame(page).locator('.tray .card[aria-label*="<b>Newt</b>"]').first().waitFor();
});

test("a study shows its charts, and can be stopped", async (t) => {
  const { page, disk } = await visit(t, browser);
  await press(page, "Start a new game");
  await press(page, "Start");
  await press(page, "Balance");
  await page.getByLabel("Games", { exact: true }).fill("300");
  await press(page, "Play the games");
  await page.frameLocator(".report").locator("svg").first().waitFor();
  assert.equal(JSON.parse(fs.readFileSync(await downloaded(page, "As JSON", disk), "utf8")).games, 300);

  await page.getByLabel("Games", { exact: true }).fill("1,000,000,000");
  await press(page, "Play the games");
  await page.getByText(/^[1-9][\d,]* of 1,000,000,000 games/).waitFor();
  await press(page, "Stop");
  const { games, interrupted } = JSON.parse(fs.readFileSync(await downloaded(page, "As JSON", disk), "utf8"));
  assert.ok(games > 0 && interrupted);
});

test("a game's folder with scenarios in it is that game, and the table follows the choice of another", async (t) => {
  const { page } = await visit(t, browser);
  const ruleset = "format: 1\nname: Pond\nplayers: 1\nactions: { wait: {} }\n";
  await drop(page, { "pond/ruleset.yaml": ruleset, "pond/snapshots/a.yaml": "format: 1\n", "notes.txt": "" });
  await page.getByText("This leaves out `notes.txt`").waitFor();
  await page.keyboard.press("Escape");
  for (const [game, title] of [
    ["hearts", "Hearts"],
    ["pond", "Pond"],
  ]) {
    await press(page, "Game and mods");
    await page.getByRole("combobox", { name: "Game" }).selectOption(game);
    await press(page, "Use these");
    await runningGame(page).getByRole("heading", { name: title }).waitFor();
    await page.reload();
    await runningGame(page).getByRole("heading", { name: title }).waitFor();
  }
});
