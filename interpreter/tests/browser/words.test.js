// What a player reads: why a click is refused, what is asked, why a move stands, and why the game has ended.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, PHONE, Project, clickMove, dice, launch } from "./support.js";

/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

/**
 * The first seat of a table.
 * @param {import("node:test").TestContext} t @param {string} flags @param {Record<string, string>} [files]
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
async function seated(t, flags, files = {}, device = undefined) {
  const project = new Project(browser);
  t.after(() => project.close());
  for (const [name, text] of Object.entries(files)) project.write(name, text);
  const [, first, second] = await project.serve(`${flags} --seed 1`);
  const page = await project.open(first, device);
  await page.locator(ASKED).waitFor();
  return { page, rival: () => project.open(second) };
}

/** A mod of PhyloGenome in which p1 has two species on the board, and each seat these cards. @param {string[][]} hands */
const dealing = (...hands) => ({
  "mods/dealt/mod.yaml": `format: 1
setup: |
  replaced();
  seats.hand.discard();
  board.cell(0, 1).create("human", p1);
  board.cell(0, 2).create("human", p1);
  ${hands.map((ids, seat) => `seats[${seat}].hand.create(${JSON.stringify(ids)});`).join(" ")}
`,
});

/** @param {Page} page @param {string} id */
const pick = (page, id) =>
  page
    .locator(`.tray [data-card="${id}"]`)
    .first()
    .click({ position: { x: 12, y: 40 } });

/** @param {Page} page @param {string} name */
const cell = (page, name) => page.locator(`[data-spot="cell:${name}"]`);

/** @param {Page} page @param {string | RegExp} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** It is marked as disabled, and can be pressed all the same. @param {Page} page */
const pressUndo = (page) => page.getByRole("button", { name: "Undo" }).click({ force: true });

test("a card that is clicked too early says why, once", async (t) => {
  const { page } = await seated(t, "phylogenome --mod mods/dealt --seats human,human", dealing(["quinoa"]));
  await pick(page, "quinoa");
  await page.getByText("Quinoa is generation 3, and you are at 1.").waitFor();
  assert.equal(await page.locator(".reason p").count(), 1);
});

test("a question says what is at stake, and marks what it is about", async (t) => {
  const files = dealing(["cyberattack"], ["nobel-prize"]);
  const { page, rival } = await seated(t, "phylogenome --mod mods/dealt --seats human,human", files);
  const other = await rival();
  await pick(page, "cyberattack");
  await cell(page, "0,2").click();
  await other.getByRole("heading", { name: /plays Cyberattack, and chooses Human\. Will you answer it\?/ }).waitFor();
  assert.match(await other.locator(".asked p").innerText(), /Discard a species and spread/);
  assert.equal(await other.locator('.cell.concerned[data-spot="cell:0,2"]').count(), 1);
  assert.equal(await other.locator(".cell.concerned").count(), 1);
  await press(other, "Pass");
  await page.getByRole("heading", { name: /^Cyberattack asks/ }).waitFor();
  assert.match(await page.locator(".asked p").innerText(), /The species that you pick is discarded/);
});

test("Undo says that new cards have been seen, also to a finger", async (t) => {
  const ruleset = `format: 1
players: 1
zones: { deck: nobody, hand: { per: seat, seen_by: holder } }
pieces: [coin]
setup: game.deck.create("coin", 5)
actions: { draw: { effect: me.draw(1) }, wait: {} }`;
  const { page } = await seated(t, "game --seats human", { "rulesets/game/ruleset.yaml": ruleset }, PHONE);
  await press(page, "Draw");
  await page.locator('.tray [data-card="coin"]').waitFor();
  await page.getByRole("button", { name: "Undo" }).tap({ force: true });
  await page.getByText("You have seen new cards").waitFor();
});

test("Undo after an event against a bot gives the true reason", async (t) => {
  const { page } = await seated(t, "phylogenome --mod mods/dealt --seats human,random", dealing(["publication"]));
  await pick(page, "publication");
  await cell(page, "0,1").click();
  await page.getByText("Publication is attached to Human.").first().waitFor();
  await pressUndo(page);
  await page.getByText("others had the chance to answer").waitFor();
});

test("Stop asks first, and the ending says why the game ended", async (t) => {
  const { page } = await seated(t, "ice-age-solo --seats human");
  await press(page, "Stop");
  await page.getByRole("dialog", { name: /^End the game now\?/ }).waitFor();
  await press(page, "Cancel");
  assert.equal(await page.locator(".verdict").count(), 0);
  await press(page, "Stop");
  await page.getByRole("dialog").getByRole("button", { name: "Stop" }).click();
  assert.match(await page.locator(".verdict p").innerText(), /chose to stop\. No food chain of all three ranks/);
});

test("an action that no first choice completes is not offered, and a click for it is told why", async (t) => {
  const ruleset = `format: 1
players: 1
boards: { board: { square: [2, 1] } }
vars: { gold: { per: seat, start: 0 } }
actions:
  build: { args: { cell: board.empty, floors: '[1, 2, 3].filter(|floors| floors <= me.gold)' } }
  wait: {}`;
  const { page } = await seated(t, "game --seats human", { "rulesets/game/ruleset.yaml": ruleset });
  assert.deepEqual(await page.locator(".choice").allInnerTexts(), ["Wait"]);
  await cell(page, "a1").click();
  await page.getByText("There is no legal move with “build” now. It costs 1 gold, and you have 0.").waitFor();
});

for (const game of ["world-builder", "evolution", "phylogenome-challenge"]) {
  test(`no code or id reaches a player of ${game}`, async (t) => {
    const { page } = await seated(t, `${game} --seats human,mcts:2`);
    const roll = dice(3);
    for (let move = 0; move < 6 && (await clickMove(page, roll)); move += 1) {
      assert.doesNotMatch(await page.locator("main").innerText(), /\bp\d\b|mcts|\w_\w|`|Stuck:? no/);
    }
  });
}
