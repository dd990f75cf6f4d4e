// What there is to read is legible, and stays while it is being read.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, PHONE, clickMove, dice, launch, press, scratch } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Each turn fills the log, grows a pile and lays a card further out on a board that has no edge. */
const ROAD = `format: 1
name: Road
players: 2
options:
  length: { default: 9, text: How far the road goes. }
  toll: false
boards:
  board: { open: square }
zones:
  discard: { seen_by: all }
kinds:
  stone: { vars: { times_walked_over: 0 } }
cards:
- { id: stone, name: 熊猫熊猫, kind: stone, text: 🦊🦊 }
actions:
  walk:
    effect: |
      game.discard.create(pool);
      board.cell(board.stone.len, 0).create(pool);
      for step in 0..40 { say(\`Step \${step} of \${me}.\`); }
bots:
  keen_walker: { moves: { walk: 1 } }
setup: |
  game.discard.create(pool);
  for step in 0..options.length { board.cell(board.stone.len, 0).create(pool); }
  for stone in board.stone { stone.times_walked_over = 12; }
turn: me.act("walk")
`;

/** @param {import("node:test").TestContext} t */
function withRoad(t) {
  const project = scratch(t, browser);
  project.write("rulesets/road/ruleset.yaml", ROAD);
  return project;
}

test("a pile, the log, a close-up and the zoom are left alone while another seat moves", async (t) => {
  const project = withRoad(t);
  const [, first, second, spectators] = await project.serve("road --seats human,human");
  const movers = [await project.open(first), await project.open(second)];
  const page = await project.open(spectators);
  let turns = 0;
  const anotherMoves = async () => {
    await press(movers[turns % 2], "Walk");
    turns += 1;
    await page
      .locator(".log .move")
      .nth(turns - 1)
      .waitFor();
  };
  await anotherMoves();
  await anotherMoves();
  const scrolled = () => page.locator(".log").evaluate((log) => log.scrollTop);
  assert.ok((await scrolled()) > 50, "the log follows its end");
  await page.locator(".log").evaluate((log) => log.scrollTo(0, 50));
  for (let clicks = 0; clicks < 3; clicks += 1) await press(page, "Zoom in");
  await page.locator(".board-room").evaluate((room) => room.scrollTo(200, 0));
  const stone = () => page.locator(".cell.filled").first().boundingBox();
  const before = await stone();
  await page.locator(".pile").hover();
  await page.locator(".inspector img").waitFor();
  await anotherMoves();
  assert.equal(await page.locator(".inspector img").count(), 1);
  await page.locator(".pile").click();
  await anotherMoves();

  assert.equal(await page.locator("dialog .card").count(), 5);
  assert.equal(await scrolled(), 50);
  const now = await stone();
  assert.ok(
    before && now && Math.abs(now.x - before.x) + Math.abs(now.width - before.width) < 3,
    JSON.stringify([before, now]),
  );
});

test("on a phone a long board keeps its cards and tags legible, and zooms both ways", async (t) => {
  const project = withRoad(t);
  const page = await project.open((await project.serve("road --seats human,random"))[1], PHONE);
  const width = async () => Number((await page.locator(".cell.filled").first().boundingBox())?.width);
  const usual = await width();
  assert.ok(usual >= 70, `${usual} pixels`);
  const isCut = (/** @type {Element} */ tag) => tag.scrollWidth > tag.clientWidth + 1;
  assert.equal(await page.locator(".cell .tag").first().evaluate(isCut), false);
  await press(page, "Zoom in");
  assert.ok((await width()) > usual);
  for (let clicks = 0; clicks < 6; clicks += 1) await press(page, "Zoom out");
  assert.equal(await page.locator(".board-room").evaluate(isCut), false);
});

/** A road that runs down the screen, with a warning on its last stone. @param {import("node:test").TestContext} t */
async function withWarning(t) {
  const project = scratch(t, browser);
  project.write("rulesets/road/ruleset.yaml", ROAD.replaceAll("cell(board.stone.len, 0)", "cell(0, board.stone.len)"));
  project.write(
    "rulesets/road/look.yaml",
    "format: 1\nbadges:\n  Loose: { cards: 'board.cell(0, 8).cards', warns: true, text: It will roll away. }",
  );
  return { project, seat: (await project.serve("road --seats human,random"))[1] };
}

/** @param {import("playwright-core").Page} page @param {string} selector */
function countOutOfView(page, selector) {
  return page.locator(selector).evaluateAll((cells) => {
    const isSeen = (/** @type {Element} */ cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".cell") === cell;
    };
    return cells.filter((cell) => !isSeen(cell)).length;
  });
}

test("on a laptop all of a grown board shows, clear of the legend, and a zoomed one shows where it goes on", async (t) => {
  const { project, seat } = await withWarning(t);
  const page = await project.open(seat, { viewport: { width: 1366, height: 768 } });
  await page.getByText("It will roll away.").waitFor();
  assert.equal(await countOutOfView(page, ".cell"), 0);
  assert.equal(await page.locator(".beyond .cut").count(), 0);
  const [room, legend] = await Promise.all([".board-room", ".cues"].map((part) => page.locator(part).boundingBox()));
  assert.ok(room && legend && room.x + room.width <= legend.x, "the legend takes none of a tall board's height");

  for (let clicks = 0; clicks < 2; clicks += 1) await press(page, "Zoom in");
  await page.locator(".beyond .up.cut").waitFor();
  await page.locator(".board-room").evaluate((room) => room.scrollTo(0, 0));
  await page.locator(".beyond .up.cut").waitFor({ state: "detached" });
  await page.locator(".beyond .down.cut").waitFor();
});

test("a board that does not fit a phone shows the card that is warned of", async (t) => {
  const { project, seat } = await withWarning(t);
  const page = await project.open(seat, PHONE);
  await page.locator(".beyond .up.cut").waitFor();
  assert.equal(await countOutOfView(page, ".cell:has(.cue-frame)"), 0);
});

test("on a phone all 13 cards of Hearts show, and a finished trick stays with its owners", async (t) => {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("hearts --seed 5 --option cards_passed=0 --seats human,random,random,random");
  const page = await project.open(seat, PHONE);
  await page.locator(ASKED).waitFor();
  const showsCorner = (/** @type {Element} */ card) => {
    const { x, y } = card.getBoundingClientRect();
    return [4, 36].every((across) => document.elementFromPoint(x + across, y + 30) === card);
  };
  const corners = await Promise.all(
    (await page.locator(".hand .card").all()).map((card) => card.evaluate(showsCorner)),
  );
  assert.deepEqual(corners, Array(13).fill(true));

  await clickMove(page, dice(1));
  await page.locator(ASKED).waitFor();
  const trick = page.getByRole("region", { name: "Just shown" }).getByRole("listitem");
  await trick.nth(3).waitFor();
  const shown = await trick.evaluateAll((items) =>
    items.map((item) => [
      item.querySelector(".whose")?.lastChild?.textContent,
      item.querySelector("button")?.ariaLabel,
    ]),
  );
  const plays = (await page.locator(".log .move").allTextContents()).slice(0, 4);
  assert.equal(shown.length, 4);
  for (const [index, [owner, card]] of shown.entries()) {
    const [rank, , suit] = String(card).toLowerCase().split(/[ ,]/);
    assert.match(plays[index], new RegExp(`^${owner}.*${rank}.*${suit}`, "i"));
  }
});

test("dice that are lifted and rolled again stay in view", async (t) => {
  const project = scratch(t, browser);
  const [, first, second] = await project.serve("liars-dice --seed 5 --seats human,human");
  const [bidder, doubter] = [await project.open(first), await project.open(second)];
  await bidder.locator(ASKED).waitFor();
  const dieFaces = await bidder.locator(".tray .die").evaluateAll((all) => all.map((die) => die.ariaLabel?.at(-1)));
  await clickMove(bidder, dice(1));
  await press(doubter, "Challenge");
  await doubter.getByRole("region", { name: "Just shown" }).getByText(dieFaces.join(", ")).waitFor();
});

test("Chinese and emoji have their full width on a card, and a name keeps to its place", async (t) => {
  const project = withRoad(t);
  const page = await project.open((await project.serve("road --seats human,random"))[1]);
  const picture = await page.locator(".pile img").evaluate((image) => /** @type {HTMLImageElement} */ (image).src);
  const svg = await (await page.request.get(picture)).text();
  for (const [text, ems] of /** @type {const} */ ([
    ["熊猫熊猫", 4],
    ["🦊🦊", 2.4],
  ])) {
    const [, size, length] =
      new RegExp(`font-size="([\\d.]+)"[^>]*textLength="([\\d.]+)"[^>]*>${text}<`).exec(svg) ?? [];
    assert.ok(Number(length) / Number(size) > ems - 0.05, `${text} has ${length} at size ${size}`);
  }

  await press(page, "Walk");
  for (const [name, letters] of [
    ["\u202eAnn", "Ann"],
    ["דנה", "דנה"],
  ]) {
    await press(page, "Seat");
    await page.getByLabel("Your name").fill(name);
    await press(page, "Change my name");
    const line = page.locator(".log li", { hasText: letters }).filter({ hasText: "Step 1 of" });
    const [nameEnds, figure] = await line.evaluate((item, letters) => {
      const text = /** @type {Text} */ (item.firstChild);
      /** @param {number} start @param {number} length */
      const boxOf = (start, length) => {
        const range = new Range();
        range.setStart(text, start);
        range.setEnd(text, start + length);
        return range.getBoundingClientRect();
      };
      // A figure that follows a name is what a direction takes along.
      text.appendData(" 7");
      return [boxOf(text.data.indexOf(letters), letters.length).right, boxOf(text.length - 1, 1).left];
    }, letters);
    assert.ok(nameEnds <= figure, name);
  }
});

test("the lobby offers a game's own bots, and Rules shows the table's options, mods and pictures", async (t) => {
  const project = withRoad(t);
  const square = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><rect width="80" height="40"/></svg>';
  project.write("rulesets/road/RULES.md", "# Road\n\nWalk on.\n\n![The road](road.svg)\n\n![A lost map](lost.png)\n");
  for (const name of ["road", "private"]) project.write(`rulesets/road/${name}.svg`, square);
  project.write(
    "mods/tolls.yaml",
    "format: 1\nfor: [road]\nabout: Every step costs.\nbots:\n  miser: { moves: { walk: 0 } }\n",
  );
  const page = await project.open((await project.serve(""))[0]);
  await press(page, /^Road/);
  await page.getByText("Mods", { exact: true }).click();
  await page.getByLabel(/^tolls/).check();
  const players = page.getByLabel("Seat 2: player");
  await players.selectOption("“Miser” bot");
  const offered = ["A person", "Easy bot", "Fair bot", "Strong bot", "“Keen walker” bot", "“Miser” bot"];
  assert.deepEqual(await players.locator("option").allTextContents(), offered);
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Length").fill("3");
  await press(page, "Open");
  await page.getByLabel("Table 1").getByText("“Miser” bot").waitFor();
  await page.getByRole("link", { name: /^Sit/ }).click();
  await press(page, "Walk");
  await page.locator(".log .move").nth(1).waitFor();
  await page.locator(".seat").getByText("“Miser” bot").waitFor();

  await press(page, "Rules");
  for (const words of ["Length: 3", "How far the road goes.", "Every step costs.", "A lost map"])
    await page.locator("dialog").getByText(words).waitFor();
  const road = await page.getByAltText("The road").elementHandle();
  await page.waitForFunction((image) => /** @type {HTMLImageElement} */ (image).naturalWidth === 80, road);
  const address = await page.getByAltText("The road").evaluate((image) => /** @type {HTMLImageElement} */ (image).src);
  assert.equal((await page.request.get(address.replace("road.svg", "private.svg"))).status(), 404);
});
