// Secrets, teams, moves at once, lists and rows, in games that are written here.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, PHONE, Project, launch, log } from "./support.js";

const browser = await launch();
after(() => browser.close());

/**
 * A page for each person at a table of a ruleset.
 * @param {import("node:test").TestContext} t @param {number} people @param {string} rules @param {string} [look]
 */
async function sit(t, people, rules, look = "") {
  const project = new Project(browser);
  t.after(() => project.close());
  project.write("rulesets/game/ruleset.yaml", `format: 1\nplayers: ${people}\n${rules}`);
  project.write("rulesets/game/look.yaml", `format: 1\n${look}`);
  const links = await project.serve(`game --seed 1 --seats ${Array(people).fill("human")}`);
  const pages = await Promise.all(links.slice(1, people + 1).map((link) => project.open(link, PHONE)));
  await pages[0].locator(ASKED).waitFor();
  return pages;
}

/** @param {import("playwright-core").Page} page @param {string | RegExp} name */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("sealed bids are typed or stepped, in any order, and stay secret", async (t) => {
  const [first, second] = await sit(
    t,
    2,
    `vars: { offer: { per: seat, start: 0, seen_by: holder } }
actions: { bid: { secret: true, args: { coins: 0..=500 }, effect: me.offer = coins } }
turn: seats.act_together("bid"); finish();`,
  );
  await first.getByLabel("Which number?").fill("501");
  assert.ok(await first.getByRole("button", { name: "Bid", exact: true }).isDisabled());
  await first.getByLabel("Which number?").fill("249");
  for (const name of ["More", "More", "More", "Less", "Bid"]) await click(second, name);
  await second.getByText("Waiting for Player 1 to choose").waitFor();
  await first.locator(".chip.active").nth(1).waitFor({ state: "detached" });
  for (const name of ["More", "Bid"]) await click(first, name);
  await Promise.all([first, second].map((page) => page.locator(".verdict").waitFor()));
  assert.deepEqual(await first.locator(".seat .variable b").allTextContents(), ["250", "?"]);
  assert.deepEqual(await second.locator(".seat .variable b").allTextContents(), ["?", "2"]);
});

test("a list is picked one by one, put back, and kept when it is refused", async (t) => {
  const [page] = await sit(
    t,
    1,
    `zones: { hand: { per: seat, seen_by: holder }, till: all }
kinds: { coin: { fields: { worth: number } } }
cards: [{ id: "c{worth}", kind: coin, for_each: { worth: [1, 2, 3] } }]
setup: me.hand.create(pool)
actions:
  buy: { args: { pay: { from: me.hand, min: 1, max: 3, when: 'pay.sum("worth") == 4' } }, effect: pay.move_to(game.till) }
  wait: {}`,
  );
  const pick = (/** @type {string} */ id) => page.locator(`.tray [data-card="${id}"]`).click();
  await pick("c2");
  await click(page, /Back$/);
  assert.equal(await page.locator("[data-picked]").count(), 0);
  for (const id of ["c1", "c2", "c3"]) await pick(id);
  await click(page, "Buy 3");
  await page.locator(".reason p").first().waitFor();
  assert.equal(await page.locator("[data-picked]").count(), 3);
  await click(page, "Put back C2");
  await click(page, "Buy 2");
  await page.getByText("Player 1: buy C1 and C3", { exact: true }).waitFor();
});

test("a card with a covered field goes into the gap that is clicked", async (t) => {
  const [page] = await sit(
    t,
    1,
    `zones: { line: all, quiz: { seen_by: all, only_top: true, covers: [year] } }
kinds: { event: { fields: { year: number } } }
cards: [{ id: "e{year}", name: Event, kind: event, for_each: { year: [1666, 1789, 1953] } }]
setup: for id in ["e1953", "e1666", "e1789"] { game.quiz.create(id); }
actions:
  before: { args: { event: game.line }, effect: 'game.quiz.first.move_to(game.line, game.line.index_of(event))' }
  last: game.quiz.first.move_under(game.line)`,
    "fields: { year: Happened }\nrows: { line: { gaps: [before, last], caption: year } }",
  );
  await page.getByText("Line: Happened").waitFor();
  for (const [placed, gap] of ["at the end", "before Event", "between Event and Event"].entries()) {
    await page.locator(ASKED).waitFor();
    assert.equal(await page.locator(".gap.lit").count(), placed + 1);
    await click(page, `The gap ${gap}`);
    await page.locator(".place figure").nth(placed).waitFor();
  }
  assert.deepEqual(await page.locator(".place figcaption").allTextContents(), ["1666", "1789", "1953"]);
});

test("a partner's hand lies face up, a hint is drawn on the backs, and a team wins together", async (t) => {
  const [first, second] = await sit(
    t,
    2,
    `teams: { Crew: all }
zones: { hand: { per: seat, seen_by: others } }
kinds: { lamp: { fields: { colour: { one_of: [red, blue] } } } }
cards: [{ id: "{colour}", kind: lamp, for_each: [colour] }]
setup: for seat in seats { seat.hand.create(pool); }
actions:
  hint: { when: me == p1, effect: 'p2.hand.reveal_which("colour", "red")' }
  light: { when: me == p2, args: { lamp: me.hand }, effect: finish(me) }`,
  );
  assert.equal(await first.getByLabel("Player 2’s hand").locator("[data-card]").count(), 2);
  await click(first, "Hint");
  await second.locator(ASKED).waitFor();
  assert.deepEqual(await second.locator(".tray .clue").allTextContents(), ["red", "not red"]);
  assert.equal(await second.locator(".tray [data-card]").count(), 0);
  await first.locator(".told").first().waitFor();
  await second.locator(".tray .lit").last().click();
  await first.getByText("Everyone wins together").waitFor();
  assert.ok((await log(first)).includes("Player 2: light card 2 of Player 2's hand"));
});

test("a face-down card on a board shows whose it is, and an empty zone of a row can be chosen", async (t) => {
  const [first, second] = await sit(
    t,
    2,
    `zones: { hand: { per: seat, seen_by: holder }, pile: { seen_by: all, count: 3 } }
boards: { field: { square: [2, 1], seen_by: owner } }
kinds: { unit: {} }
cards: [{ id: spy, kind: unit }]
setup: p1.hand.create("spy").move_to(field.cell(1, 1));
actions: { retire: { args: { to: game.pile }, effect: field.cards.move_to(to) } }`,
  );
  await second.locator(".occupant.unseen .badge").waitFor();
  assert.doesNotMatch(await second.content(), /spy/i);
  assert.equal(await first.locator(".occupant .face-down").count(), 1);
  assert.equal(await first.locator(".alike .lit").count(), 3);
  await first.locator(".alike .lit").nth(1).click();
  await second.locator('.alike .zone:nth-child(2) [data-card="spy"]').waitFor();
});
