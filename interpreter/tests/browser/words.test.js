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

const RACE = {
  "rulesets/race/ruleset.yaml": `format: 1
about: Go furthest in four turns.
players: 2
vars: { steps: { per: seat, start: 0 } }
actions:
  run: { effect: 'me.steps += (5 - me.index).because(\`\${me} is out of breath.\`)' }
turn: me.act("run"); if game.turn == 4 { finish("the last turn"); }
score: { steps: me.steps }`,
  "rulesets/race/look.yaml": "format: 1\nfigures: { Turns left: 4 - game.turn }",
};

/** @param {Page} page */
async function latestTurns(page) {
  const turns = await page.locator(".lately > *").allInnerTexts();
  return turns.map((turn) => turn.replace(/[\u2066-\u2069]/g, "").trim());
}

test("a pair of dice is picked in either order, and a phone tells which share the rival took", async (t) => {
  const { page } = await seated(t, "world-builder --seats human,greedy", {}, PHONE);
  await press(page, "Ruin");
  await page.getByText("Pick two dice.").waitFor();
  const sent = page.waitForRequest((request) => request.postDataJSON()?.do === "move");
  for (const die of [6, 3]) await press(page, new RegExp(`^dice: ${die}$`, "i"));
  assert.equal((await sent).postDataJSON().text, "split 3 6");
  await page.getByText("Use each die").waitFor();
  assert.match((await latestTurns(page))[0], /^Player 1 makes a pair of 3 and 6\. Bot 2 takes the (pair|triple): /);
});

test("a phone shows the goal, then what came of a move, and at the end why one won", async (t) => {
  const { page, rival } = await seated(t, "race --seats human,human", RACE, PHONE);
  const other = await rival();
  await page.locator(".prompt").getByText("Go furthest in four turns.").waitFor();
  await page.getByText("Turns left").waitFor();
  for (const mover of [page, other]) await press(mover, "Run");
  await page.locator(ASKED).getByText("Player 2 is out of breath.").waitFor();
  assert.deepEqual(await latestTurns(page), [
    "Player 1: run. Player 1 is out of breath.",
    "Player 2: run. Player 2 is out of breath.",
  ]);
  assert.equal(await page.locator(".goal").count(), 0);
  for (const mover of [page, other]) await press(mover, "Run");
  assert.equal(await page.locator(".verdict p").innerText(), "The game is over: the last turn. The score is 10 to 8.");
  assert.equal(await page.getByText("Turns left").count(), 0);
});

test("a die that cannot be picked first says why", async (t) => {
  const ruleset = `format: 1
players: 1
vars: { dice: { type: dice, per: seat } }
setup: p1.dice = [2, 5];
actions: { use: { args: { die: 'me.dice.filter(|die| die < 3).because("Use a low die.")' } } }`;
  const { page } = await seated(t, "game --seats human", { "rulesets/game/ruleset.yaml": ruleset });
  await press(page, /^dice: 5$/i);
  await page.getByText("Use a low die.").waitFor();
});

test("a card that is read leaves the end of the log in view, and a wide table of rules fits a phone", async (t) => {
  const { page } = await seated(t, "phylogenome --seats human,human");
  await page.locator(".tray .card").first().hover();
  await page.locator(".inspector img").waitFor();
  const [card, log] = await Promise.all([".inspector", ".log"].map((part) => page.locator(part).boundingBox()));
  assert.ok(card && log && card.y + card.height < log.y + log.height - 100);

  const { page: phone } = await seated(t, "world-builder --seats human,human", {}, PHONE);
  await press(phone, "Rules");
  const last = await phone.getByRole("cell", { name: "ruin" }).boundingBox();
  assert.ok(last && last.x + last.width < PHONE.viewport.width - 8);
});

test("a click on a cell keeps the reason why the card in hand cannot be played", async (t) => {
  const { page } = await seated(t, "phylogenome --mod mods/dealt --seats human,human", dealing(["quinoa"]));
  await pick(page, "quinoa");
  const first = await page.locator(".reason p").elementHandle();
  await cell(page, "0,-1").click();
  await page.waitForFunction((reason) => !reason?.isConnected, first);
  assert.match(await page.locator(".reason").innerText(), /Quinoa is generation 3, and you are at 1\./);
});

test("a card that is read out of turn stops saying so when the turn comes", async (t) => {
  const files = dealing(["quinoa"], ["quinoa"]);
  const { page, rival } = await seated(t, "phylogenome --mod mods/dealt --seats human,human", files, PHONE);
  const other = await rival();
  await press(page, "End");
  await other.locator(ASKED).waitFor();
  await cell(page, "0,1").click();
  await page.getByRole("dialog").getByText("It is not your move.").waitFor();
  await press(other, "End");
  await page.locator(ASKED).waitFor();
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /not your move/);
});

/** @param {string[]} answers the first seat's cards, each of which draws 3 as it cancels the second seat's move */
const ambush = (answers) => ({
  "rulesets/game/ruleset.yaml": `format: 1
players: 2
zones: { deck: nobody, hand: { per: seat, seen_by: holder }, discard: all }
signals: { raid: { seat: seat } }
kinds: { trick: {}, coin: {} }
cards:
- { id: coin, name: Coin, kind: coin }
- { id: wall, name: Wall, kind: trick, reacts: { to: raid, effect: repel() } }
- { id: moat, name: Moat, kind: trick, reacts: { to: raid, effect: repel() } }
setup: game.deck.create("coin", 5); p1.hand.create(${JSON.stringify(answers)});
actions:
  wait: {}
  raid: { effect: 'raise("raid", #{ seat: me })' }
functions: |
  fn repel() { p1.draw(3); say("The horn sounds."); say("The raiders flee."); }`,
});

/** @param {import("node:test").TestContext} t @param {string[]} answers */
async function askedToAnswer(t, answers) {
  const { page, rival } = await seated(t, "game --seats human,human", ambush(answers), PHONE);
  await press(page, "Wait");
  await press(await rival(), "Raid");
  await page.getByRole("heading", { name: /Will you answer it\?/ }).waitFor();
  await press(page, "Play");
  return page;
}

test("the only card that can answer is proposed, and its play and its draw are told", async (t) => {
  const page = await askedToAnswer(t, ["wall"]);
  await page.getByRole("heading", { name: "Play Wall?" }).waitFor();
  await press(page, "← Back");
  await press(page, "Play");
  await pick(page, "wall");
  await page.locator(".lately").getByText("The raiders flee.").waitFor();
  assert.match((await latestTurns(page))[0], /^Player 1 plays Wall\. Player 1 draws Coin ×3\./);
});

test("a verb that wants one of several cards says so", async (t) => {
  const page = await askedToAnswer(t, ["wall", "moat"]);
  await page.getByRole("heading", { name: "Play: Which card?" }).waitFor();
  await page.getByText("Pick a card that is lit.").waitFor();
});
