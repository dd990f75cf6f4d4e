// Playing on the site.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { ASKED, PHONE, launch, log, press } from "../browser/support.js";
import { SITE, playToTheEnd, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** @param {import("playwright-core").Page} page @param {string} title @param {string} other who has the second seat */
async function sitDown(page, title, other) {
  await page.getByRole("link", { name: `Play ${title}`, exact: true }).click();
  await page.getByLabel("Seat 2: player").selectOption(other);
  await page.getByLabel("Seed").fill("3");
  await page.locator("dialog").getByRole("button", { name: "Play", exact: true }).click();
}

test("a game is played to its end with under 3 MB, and then with no network", async (t) => {
  const { page, host } = await visit(t, browser, PHONE);
  await sitDown(page, "Tic-tac-toe", "Easy bot");
  await playToTheEnd(page);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const bytes = [...host.sent.values()].reduce((sum, size) => sum + size);
  assert.ok(bytes < 3e6, `${bytes} bytes`);

  host.stop();
  await page.goto(host.address);
  await sitDown(page, "Connect four", "Fair bot");
  await playToTheEnd(page);
});

test("the whole site is under 10 MB", () => {
  const files = fs.readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  const bytes = files.reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(SITE, name))).length, 0);
  assert.ok(bytes > 3e6 && bytes < 10e6, `${bytes} bytes`);
});

test("the table answers while a bot thinks, and a game outlasts a reload", async (t) => {
  const { page } = await visit(t, browser);
  // The bot's thought is held up for good.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {{ method: string }} */ message) {
      if (message.method !== "table.think" || sessionStorage.mayThink) post.call(this, message);
    };
  });
  await sitDown(page, "Connect four", "Strong bot");
  await page.locator(".lit").first().click();
  await page.locator(".undo[aria-disabled=false]").click();
  await page.locator(".lit").last().click();
  await page.locator(".undo[aria-disabled=false]").waitFor();
  const before = await log(page);

  await page.evaluate(() => (sessionStorage.mayThink = "yes"));
  await page.reload();
  await page.locator(ASKED).waitFor();
  const now = await log(page);
  assert.ok(now.length > before.length);
  assert.deepEqual(now.slice(0, before.length - 1), before.slice(0, -1));
});

test("people who share the screen see no hand until it has been passed on", async (t) => {
  const { page } = await visit(t, browser);
  await sitDown(page, "PhyloGenome", "A person");
  const handOf = async (/** @type {string} */ name) => {
    await page.getByText(`Pass the screen to ${name}.`).waitFor();
    await page.locator(".tray .card").first().waitFor({ state: "detached" });
    await press(page, `I am ${name}`);
    await page.locator(`.tray img[src^="blob:"]`).first().waitFor();
    return page.locator(".tray .card").evaluateAll((cards) => cards.map((card) => card.getAttribute("aria-label")));
  };
  const first = await handOf("Player 1");
  await page.locator(".choice", { hasText: /^End/ }).click();
  assert.notDeepEqual(await handOf("Player 2"), first);
});

test("people who share the screen each choose a deck", async (t) => {
  const { page } = await visit(t, browser);
  await page.getByRole("link", { name: "Play PhyloGenome", exact: true }).click();
  await page.getByLabel("Seat 2: player").selectOption("A person");
  await page.getByLabel("Seat 1: deck").selectOption("Picks or builds a deck");
  await page.locator("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await press(page, "I am Player 1");
  await page.locator('.gallery img[src^="blob:"]').first().waitFor();
});
