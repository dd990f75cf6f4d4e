import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, PHONE, clickMove, dice, launch, log, scratch } from "./support.js";

const browser = await launch();
after(() => browser.close());

const OPPONENTS = {
  "ice-age": 1,
  "ice-age-solo": 0,
  "ice-age-duel": 2,
  "world-builder": 1,
  evolution: 2,
  photosynthesis: 1,
  "tic-tac-toe": 1,
  "connect-four": 1,
  "kuhn-poker": 1,
  hearts: 3,
  skirmish: 1,
  "phylogenome-challenge": 2,
  "phylogenome-timeline": 1,
  "liars-dice": 3,
  spades: 3,
  "lantern-show": 2,
  "market-day": 2,
  "nine-mens-morris": 1,
  "branch-lines": 2,
  meadows: 1,
  klondike: 0,
  chess: 1,
};

for (const [game, bots] of Object.entries(OPPONENTS)) {
  test(`${game} is played by clicks at a phone's width`, async (t) => {
    const project = scratch(t, browser);
    const [, seat] = await project.serve(`${game} --seed 5 --seats human${",random".repeat(bots)}`);
    const [page, roll] = [await project.open(seat, PHONE), dice(11)];
    let moves = 0;
    while (moves < 7 && (await clickMove(page, roll))) moves += 1;
    await page.locator(`${ASKED}, .verdict`).waitFor();
    const own = await page.locator('.log [data-mover="0"]', { hasNotText: "has chosen." }).allTextContents();
    assert.ok(moves > 0 && own.length === moves, `${moves} moves, and the log has ${own}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  });
}

test("a move is made by keys, marked, explained and undone", async (t) => {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("tic-tac-toe --seed 1 --seats human,human");
  const page = await project.open(seat);
  await page.locator(ASKED).waitFor();
  while (!(await page.locator(".cell:focus").count())) await page.keyboard.press("Tab");
  for (const key of ["ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: /^b2, Mark, .*last move$/ }).click();
  await page.getByText("It is not your move.").waitFor();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.locator(ASKED).waitFor();
  assert.equal(await page.locator(".cell.lit").count(), 9);
});

test("a double click makes one move", async (t) => {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("photosynthesis --seed 1 --seats human,random");
  const page = await project.open(seat);
  await page.locator(".cell.lit").first().dblclick();
  await page.locator(ASKED).waitFor();
  await clickMove(page, dice(1));
  await page.getByRole("button", { name: "End", exact: true }).dblclick({ delay: 60 });
  await page.getByText("Player 1 ends the turn.", { exact: true }).waitFor();
  await page.locator(ASKED).waitFor();
  assert.equal(await page.locator('.log [data-mover="0"]').count(), 3);
});

test("a killed server resumes with the same links, and an open page carries on", async (t) => {
  const [project, flags] = [scratch(t, browser), "connect-four --seats human,random"];
  const links = await project.serve(flags);
  const [page, roll] = [await project.open(links[1], PHONE), dice(3)];
  await page.locator(".cell.lit").first().tap();
  await page.locator(".log li", { hasText: /^Bot 2: drop/ }).waitFor();
  const before = await log(page);
  await project.kill();
  await page.getByText("Reconnecting").waitFor();
  assert.deepEqual(await project.serve(flags), links);
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  assert.deepEqual(await log(page), before);
  assert.ok(await clickMove(page, roll));
  await page.reload();
  await page.locator(ASKED).waitFor();
  assert.equal(await page.locator(".cell.filled").count(), 4);
});

test("a class gets tables, codes, decks and results, and names stay text", async (t) => {
  const [project, name] = [scratch(t, browser), '<img src=x onerror="throw 1">'];
  const [host] = await project.serve("");
  const lobby = await project.open(host);
  await lobby.getByRole("button", { name: /^Skirmish/ }).click();
  await lobby.getByLabel("Seat 1: name").fill(name);
  await lobby.getByLabel("Seat 1: deck").selectOption("Picks or builds a deck");
  await lobby.getByLabel("Seat 2: player").selectOption("random");
  await lobby.getByText("Options").click();
  await lobby.getByLabel("Life").fill("7");
  await lobby.getByLabel("Tables like this").fill("3");
  await lobby.getByRole("button", { name: "Open", exact: true }).click();
  await lobby.getByRole("button", { name: "Seat codes" }).click();
  await lobby.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  const links = await lobby.locator(".slip a").allTextContents();
  assert.equal(new Set(links).size, 6);
  await lobby.keyboard.press("Escape");

  const page = await project.open(links[0]);
  const play = page.getByRole("button", { name: "Play this deck" });
  await page.getByLabel("A ready list").selectOption("skirmish-rush");
  await page
    .locator(".held")
    .first()
    .getByRole("button", { name: /^Remove/ })
    .click();
  await page.getByText("add 1").waitFor();
  assert.ok(await play.isDisabled());
  await page.locator("figure:not(.held)").first().getByRole("button", { name: /^Add/ }).click();
  await play.click();
  await page.locator(ASKED).waitFor();
  assert.equal(await page.locator(".seat h3").first().textContent(), name);
  assert.equal(await page.getByRole("button", { name: "Host" }).count(), 0);

  await page.getByRole("button", { name: "End", exact: true }).click();
  await page.locator('.log [data-mover="1"]').first().waitFor();
  await lobby.getByLabel("Table 1").getByRole("button", { name: "Score now" }).click();
  await page.getByText("share the win").waitFor();
  await lobby.getByText("Scored as it stood").waitFor();
  assert.deepEqual(await lobby.getByLabel("Table 1").locator("li > b").allTextContents(), ["7", "7"]);

  const door = await project.open(new URL(host).origin);
  await door.getByText("open the link or scan the code").waitFor();
});
