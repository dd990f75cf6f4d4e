import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, PHONE, Project, launch } from "./support.js";

/** @import { Locator } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

/**
 * The first seat's page, and the links of all.
 * @param {import("node:test").TestContext} t @param {string} flags @param {Record<string, string>} [files] of `game`
 */
async function seated(t, flags, files = {}) {
  const project = new Project(browser);
  t.after(() => project.close());
  for (const [name, text] of Object.entries(files)) project.write(`rulesets/game/${name}`, `format: 1\n${text}`);
  const links = await project.serve(`${flags} --seed 5`);
  const page = await project.open(links[1]);
  await page.locator(ASKED).waitFor();
  return { project, page, links };
}

/** @param {Locator} locator */
async function boxOf(locator) {
  const box = await locator.boundingBox();
  assert.ok(box);
  return box;
}

/** @param {string} board @param {string} cells */
const claiming = (board, cells) => `name: Game
players: 2
boards: { land: ${board} }
pieces: [flag]
actions:
  claim:
    args: { spot: ${cells} }
    effect: spot.create("flag", me)
turn: me.act("claim"); if game.turn == 2 { finish(); }`;

test("each of two routes side by side is claimed by a click, and shows whose it is", async (t) => {
  const board = "{ places: [york, hull], routes: [york hull, { joins: york hull, id: ferry, toll: 2 }] }";
  const { page } = await seated(t, "game --seats human,random", {
    "ruleset.yaml": claiming(board, "land.routes.empty"),
  });
  assert.equal(await page.locator(".board").count(), 1);
  await page.getByRole("button", { name: "ferry, toll 2" }).click();
  await page.getByRole("button", { name: "york-hull, Flag, Bot 2’s" }).waitFor();
  const colors = await page
    .locator(".stretch")
    .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
  assert.deepEqual(colors, ["rgb(200, 80, 30)", "rgb(31, 111, 178)"]);
});

test("a corner lies at the point of its hexagon, and is claimed by a click", async (t) => {
  const ruleset = claiming("{ hex: 1, edges: true, corners: true }", "land.corners.empty + land.edges.empty");
  const { page } = await seated(t, "game --seats human,human", { "ruleset.yaml": ruleset });
  const hexagon = await boxOf(page.getByRole("button", { name: "b2", exact: true }));
  await page.mouse.click(hexagon.x + hexagon.width / 2, hexagon.y + hexagon.height);
  await page
    .getByText(/is placed on the corner of .*b2/)
    .first()
    .waitFor();
});

test("a tile is turned in place before it is laid, and a part is picked on it", async (t) => {
  const { page } = await seated(t, "meadows --seats human,human");
  await page.locator(".tray .tile.lit").first().click();
  const cell = await boxOf(page.locator(".cell.lit").nth(1));
  await page.locator(".cell.lit").nth(1).click();
  const trial = page.locator(".trial");
  assert.ok(Math.abs((await boxOf(trial)).y - cell.y) < 12);
  const before = await trial.getAttribute("aria-label");
  await trial.click();
  const angle = Number((await trial.getAttribute("aria-label"))?.match(/\d+/)?.[0]);
  assert.notEqual(await trial.getAttribute("aria-label"), before);
  await page.getByRole("button", { name: "Lay", exact: true }).click();
  await page.getByText(new RegExp(`^Player 1: lay .* ${angle / 90}$`)).waitFor();
  const rotation = await page.locator(".cell.last .occupant > img").evaluate((tile) => tile.style.rotate);
  assert.equal(rotation, angle ? `${angle}deg` : "");

  const part = await boxOf(page.locator(".part.lit").last());
  const tile = await boxOf(page.locator(".cell.last"));
  await page.locator(".part.lit").last().click();
  const ranger = await boxOf(page.locator(".rider.standing"));
  const host = await boxOf(page.locator(".cell:has(.rider)"));
  assert.ok(Math.abs(ranger.x + ranger.width / 2 - host.x - (part.x + part.width / 2 - tile.x)) < 3);
  assert.ok(Math.abs(ranger.y + ranger.height / 2 - host.y - (part.y + part.height / 2 - tile.y)) < 3);
});

test("patience lies as its look says, within a phone's width", async (t) => {
  const { project, links } = await seated(t, "klondike --seats human");
  const page = await project.open(links[1], PHONE);
  await page.locator(ASKED).waitFor();
  const columns = await Promise.all((await page.locator(".cascade").all()).map(boxOf));
  const stock = await boxOf(page.getByRole("button", { name: "Stock: 24" }));
  assert.equal(columns.length, 7);
  columns.slice(1).forEach(({ x, y, height }, at) => {
    assert.ok(x >= columns[at].x + columns[at].width && y === columns[at].y && height > columns[at].height);
  });
  assert.ok(stock.y + stock.height < columns[0].y && columns[6].x + columns[6].width < PHONE.viewport.width);
});

test("the second seat sees a chessboard from its own side", async (t) => {
  const { project, page, links } = await seated(t, "chess --seats human,human");
  const black = await project.open(links[2]);
  /** @param {import("playwright-core").Page} seat */
  const isFirstRankNearer = async (seat) => {
    const [first, last] = ["a1", "a8"].map((name) => boxOf(seat.locator(`[data-spot="cell:${name}"]`)));
    return (await first).y > (await last).y;
  };
  assert.deepEqual([await isFirstRankNearer(page), await isFirstRankNearer(black)], [true, false]);
});

test("a card in play lies in the middle, turns on its side, and takes the style of its variable", async (t) => {
  const ruleset = `name: Game
players: 2
zones: { field: { per: seat, seen_by: all, in_play: true } }
kinds: { unit: { rotates: true, vars: { hurt: false } } }
cards: [{ id: guard, kind: unit }]
setup: p1.field.create("guard")
actions:
  tire: me.field.first.rotation = 1; me.field.first.hurt = true;
turn: me.act("tire"); if game.turn == 9 { finish(); }`;
  const look = 'kinds: { unit: { by: { hurt: { true: "#123456" } } } }';
  const { page } = await seated(t, "game --seats human,human", { "ruleset.yaml": ruleset, "look.yaml": look });
  const picture = page.locator(".stage [data-card=guard] img");
  const isHurt = async () => {
    const address = await picture.evaluate((/** @type {HTMLImageElement} */ image) => image.src);
    return (await (await page.request.get(address)).text()).includes("#123456");
  };
  assert.ok((await boxOf(picture)).width > 100 && !(await isHurt()));
  await page.getByRole("button", { name: "Tire" }).click();
  await page.locator(".stage .sideways").waitFor();
  const { width, height } = await boxOf(picture);
  assert.ok(width > height && (await isHurt()));
});
