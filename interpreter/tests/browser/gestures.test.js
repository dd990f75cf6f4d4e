// A click, a tap or a key does what it was aimed at, and no more.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, DESKTOP, PHONE, clickMove, dice, launch, middle, press, scratch } from "./support.js";

/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

/** The moves that a page sends from now on. @param {Page} page */
function movesSent(page) {
  /** @type {string[]} */
  const moves = [];
  page.on("request", (request) => request.postDataJSON()?.do === "move" && moves.push(request.postDataJSON().text));
  return moves;
}

/** Waits until all that the page has sent so far has been heard of. @param {Page} page */
const settled = (page) => page.evaluate(() => fetch("../page/icon.svg").then(() => {}));

/**
 * Hearts, while any card can be passed and the next takes its place.
 * @param {import("node:test").TestContext} t @param {import("playwright-core").BrowserContextOptions} device
 */
async function passing(t, device) {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("hearts --seed 5 --seats human,random,random,random");
  const page = await project.open(seat, device);
  await page.locator(ASKED).waitFor();
  const { x, y } = /** @type {{x: number, y: number}} */ (await page.locator(".hand .card").nth(3).boundingBox());
  /** @param {number} cards */
  const askedWith = (cards) => page.locator(`${ASKED} + .tray .hand .card:nth-child(${cards}):last-child`).waitFor();
  return { page, askedWith, moves: movesSent(page), corner: /** @type {const} */ ([x + 18, y + 20]) };
}

test("the second click of a double click does not play the card that slid under it", async (t) => {
  const { page, askedWith, moves, corner } = await passing(t, DESKTOP);
  await page.mouse.click(...corner);
  await askedWith(12);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  assert.equal(moves.length, 1);
  await page.mouse.click(...corner);
  await askedWith(11);
});

test("nor does the second tap of a double tap, in a browser that counts no taps", async (t) => {
  const { page, askedWith, moves, corner } = await passing(t, PHONE);
  await page.evaluate(() => Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 }));
  await page.clock.setFixedTime(1000);
  await page.touchscreen.tap(...corner);
  await askedWith(12);
  await page.touchscreen.tap(...corner);
  await settled(page);
  assert.equal(moves.length, 1);
  await page.clock.setFixedTime(2000);
  await page.touchscreen.tap(...corner);
  await askedWith(11);
});

test("a held Enter makes one move", async (t) => {
  const { page, askedWith, moves } = await passing(t, DESKTOP);
  await page.locator(".hand .card").first().focus();
  await page.keyboard.down("Enter");
  await askedWith(12);
  await page.locator(".hand .card:focus").waitFor();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await settled(page);
  assert.equal(moves.length, 1);
  await page.keyboard.press("Enter");
  await askedWith(11);
});

test("a card that is pressed and held is read, and not played", async (t) => {
  const { page, moves, corner } = await passing(t, PHONE);
  // As on an iPad.
  await page.evaluate(() => addEventListener("contextmenu", (event) => event.stopImmediatePropagation(), true));
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: corner[0], y: corner[1] }] });
  await page.locator("dialog .close-up img").waitFor();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
  assert.deepEqual([moves, await page.locator("dialog").count()], [[], 1]);
  await page.getByRole("button", { name: "Close" }).tap();
  await page.locator("dialog").waitFor({ state: "detached" });
});

test("on a phone no action takes the place of another, whichever card is picked", async (t) => {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("phylogenome --seed 5 --seats human,random");
  const page = await project.open(seat, PHONE);
  await page.locator(ASKED).waitFor();
  /** @type {[string, number[]][]} */
  const places = [];
  for (const action of await page.locator(".choice").all())
    places.push([await action.innerText(), await middle(action)]);
  assert.ok(places.some(([name]) => name === "Play") && places.some(([name]) => name === "Discard"));
  const found = new Set();
  for (const card of await page.locator(".hand .lit").all()) {
    await card.dispatchEvent("click");
    await page.locator(".back").waitFor();
    for (const [name, [x, y]] of places) {
      const under = await page.evaluate(
        ([x, y]) => document.elementFromPoint(x, y)?.closest("button")?.innerText,
        [x, y],
      );
      assert.equal(under ?? name, name);
      found.add(under);
    }
    await page.keyboard.press("Escape");
  }
  assert.ok(found.has("Play") && found.has("Discard"));
});

test("an Undo that is blocked says why when it is tapped", async (t) => {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("klondike --seed 5");
  const page = await project.open(seat, PHONE);
  await press(page, "Draw");
  await page.locator(".log .move").waitFor();
  await page.touchscreen.tap(...(await middle(page.getByRole("button", { name: "Undo" }))));
  assert.match(await page.getByRole("alert").innerText(), /You have seen new cards/);
});

test("a die is used by a click on it", async (t) => {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("world-builder --seed 5 --seats human,random");
  const page = await project.open(seat);
  const [die, moves] = [page.locator(".tray .die").first(), movesSent(page)];
  const pips = Number((await die.getAttribute("aria-label"))?.at(-1));
  await die.click();
  await page.locator(".cell.filled").first().waitFor();
  assert.deepEqual(moves, [`core ${["city", "forest", "water", "mountain", "meadow", "ruin"][pips - 1]}`]);
});

test("a seed is bought by a click on it in the shop, and not among those that are available", async (t) => {
  const project = scratch(t, browser);
  const [, seat] = await project.serve("photosynthesis --seed 1 --seats human,random");
  const [page, roll] = [await project.open(seat), dice(1)];
  for (let trees = 0; trees < 2; trees += 1) await clickMove(page, roll);
  const seedIn = (/** @type {string} */ zone) => page.locator(`.tray [data-card=seed][data-spot*=${zone}]`);
  await page.locator(ASKED).waitFor();
  assert.doesNotMatch(String(await seedIn("available").getAttribute("class")), /\blit\b/);
  const moves = movesSent(page);
  await seedIn("shop").click();
  await seedIn("available").getByText("×3").waitFor();
  assert.deepEqual(moves, ["buy seed"]);
});
