// A teacher at the lobby, and students on their phones.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { ASKED, PHONE, Project, clickMove, dice, launch } from "./support.js";

/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

/** @param {import("node:test").TestContext} t */
function scratch(t) {
  const project = new Project(browser);
  t.after(() => project.close());
  return project;
}

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} name */
async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

test("one code seats a class, and all its tables are scored at once", async (t) => {
  const project = scratch(t);
  const lobby = await project.open((await project.serve(""))[0]);
  await press(lobby, "Class code");
  await lobby.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
  const link = await lobby.locator(".slip a").innerText();
  await lobby.keyboard.press("Escape");

  const [ana, ben] = [await project.open(link, PHONE), await project.open(link, PHONE)];
  await giveName(ana, "Ana");
  await lobby.getByText("1 waiting for a seat: Ana").waitFor();
  await lobby.getByRole("button", { name: /^Tic/ }).click();
  await lobby.getByLabel("Seat 2: player").selectOption("");
  await lobby.getByLabel("Tables like this").fill("2");
  await lobby.keyboard.press("Enter");
  await ana.locator(ASKED).waitFor();
  await giveName(ben, "ana");
  await ben.getByText("has a seat already").waitFor();
  await giveName(ben, "=Ben");
  await ben.getByText("Ana is to move").waitFor();

  const seat = ana.url();
  await ana.goto(link);
  await giveName(ana, "Ana");
  await ana.waitForURL(seat);
  await clickMove(ana, dice(1));
  await ben.locator(ASKED).waitFor();

  await press(lobby, "Score all tables");
  await lobby.keyboard.press("Enter");
  await ben.getByText("The host scored the game as it stood.").waitFor();
  await lobby.getByLabel("Table 2").getByText("Not played").waitFor();
  const [file] = await Promise.all([lobby.waitForEvent("download"), press(lobby, "Download results")]);
  const rows = fs.readFileSync(await file.path(), "utf8").split("\n");
  assert.match(rows[2], /^1,.*,Scored as it stood,'=Ben,/);
  assert.match(rows[3], /^2,.*,Not played,Player 1,,,/);
});

test("a move takes no click and no focus, and a double click scores once", async (t) => {
  const project = scratch(t);
  const [host, first, second] = await project.serve("tic-tac-toe --seats human,human");
  const [lobby, mover, rival] = [await project.open(host), await project.open(first), await project.open(second)];
  const score = lobby.getByRole("button", { name: "Score now" });
  await score.focus();
  await rival.getByRole("button", { name: "Rules" }).hover();
  await rival.mouse.down();
  await clickMove(mover, dice(1));
  await lobby.getByText("Turn 2").waitFor();
  await rival.locator(ASKED).waitFor();
  await rival.mouse.up();
  await rival.getByRole("dialog").waitFor();
  assert.equal(await lobby.evaluate(() => document.activeElement?.textContent), "Score now");

  /** @type {string[]} */
  const rulings = [];
  lobby.on("request", (request) => request.method() === "POST" && rulings.push(request.postDataJSON().do));
  await score.click();
  await lobby.getByText("Scored as it stood").waitFor();
  await lobby.mouse.down({ clickCount: 2 });
  await lobby.mouse.up({ clickCount: 2 });
  await lobby.getByRole("button", { name: "Close" }).dblclick();
  await press(lobby, "Cancel");
  assert.deepEqual(rulings, ["stop"]);
});

test("the form that opens tables says at each field what is wrong, and keeps the rest", async (t) => {
  const project = scratch(t);
  const lobby = await project.open((await project.serve(""))[0]);
  await lobby.getByRole("button", { name: /^Skirmish/ }).click();
  await lobby.getByLabel("Seat 2: player").selectOption("");
  await lobby.getByLabel("Seed").fill("2025-10-06");
  /** @param {string} label @param {string} text @param {RegExp} [complaint] */
  const enter = async (label, text, complaint) => {
    await lobby.getByLabel(label).fill(text);
    await lobby.keyboard.press("Enter");
    if (complaint)
      await lobby
        .locator(".field", { has: lobby.getByLabel(label) })
        .getByText(complaint)
        .waitFor();
  };
  await enter("Tables like this", "0", /from 1 to 200/);
  await lobby.getByLabel("Tables like this").fill("2");
  await lobby.getByText("Options").click();
  await enter("Hand size", "many", /the option `hand_size`/);
  await enter("Hand size", "-3", /below 0.*again/);
  await lobby.mouse.click(5, 5);
  await enter("Hand size", "3");
  await lobby.getByLabel("Table 2").waitFor();

  const hands = [];
  for (const sit of await lobby.getByRole("link", { name: "Sit as Player 1" }).all()) {
    const page = await project.open(new URL((await sit.getAttribute("href")) ?? "", lobby.url()).href);
    await page.locator(ASKED).waitFor();
    hands.push(await page.locator(".tray .hand [data-card]").evaluateAll((all) => all.map((card) => card.ariaLabel)));
  }
  assert.ok(hands.length === 2 && hands[0].length >= 3);
  assert.deepEqual(hands[0], hands[1]);
});

test("a dialog accepts at Enter and outlasts a refusal, and a failing script names its line", async (t) => {
  const project = scratch(t);
  const actions = "{ wait: { effect: game.left -= 1; game.share = 1 / game.left } }";
  project.write(
    "rulesets/game/ruleset.yaml",
    `format: 1\nplayers: 2\nvars: { left: 2, share: 0 }\nactions: ${actions}`,
  );
  const page = await project.open((await project.serve("game --seats human,random"))[0]);
  await page.getByRole("link", { name: "Sit as Player 1" }).click();
  await press(page, "Seat");
  await giveName(page, "Ana");
  await page.getByRole("heading", { name: "Ana" }).waitFor();
  await press(page, "Wait");
  assert.match(await page.locator(".trouble").innerText(), /ruleset\.yaml:4/);
  assert.match(await page.locator(".prompt").innerText(), /waits for its rules to be mended/);

  await press(page, "Host");
  await press(page, "Keep as a scenario");
  await page.keyboard.type("what?");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByText("Name it with letters").waitFor();
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await page.getByText("what.yaml").waitFor();
  assert.equal(await page.getByRole("dialog").count(), 0);
});

test("the deck builder", async (t) => {
  const project = scratch(t);
  const lobby = await project.open((await project.serve(""))[0]);
  await lobby.getByRole("button", { name: /^Skirmish/ }).click();
  await lobby.getByLabel("Seat 2: player").selectOption("");
  for (const seat of [1, 2]) await lobby.getByLabel(`Seat ${seat}: deck`).selectOption("Picks or builds a deck");
  await press(lobby, "Open");
  await press(lobby, "Seat codes");
  const links = await lobby.locator(".slip a").allTextContents();
  const page = await project.open(links[0], { viewport: { width: 1024, height: 420 } });
  const list = page.getByLabel("Deck list");
  const slips = ["Aaa", "Bbb", "Ccc", "Ddd", "Eee", "Fff"].map((name) => `2 ${name}\n`).join("");
  /** @param {string} text */
  const holds = (text) => page.waitForFunction((text) => document.querySelector("textarea")?.value === text, text);

  await t.test("keeps faulty lines when a card is added or taken out", async () => {
    await list.fill(`# mine\n${slips}`);
    await page.getByRole("button", { name: "Add Scout" }).dblclick();
    await holds(`# mine\n${slips}2 Scout\n`);
    await press(page, "Remove Scout");
    await holds(`# mine\n${slips}1 Scout\n`);
  });

  await t.test("keeps its buttons on a short screen, under six faults", async () => {
    assert.equal(await page.locator(".faults p").count(), 6);
    for (const size of [PHONE.viewport, { width: 700, height: 360 }, { width: 1024, height: 420 }]) {
      await page.setViewportSize(size);
      await list.scrollIntoViewIfNeeded();
      const box = await page.getByRole("button", { name: "Deal me one" }).boundingBox();
      assert.ok(box && box.y >= 0 && box.y + box.height <= size.height, JSON.stringify([size, box]));
    }
  });

  await t.test("asks before it drops a list", async () => {
    const before = await list.inputValue();
    await page.getByLabel("A ready list").selectOption("skirmish-rush");
    await press(page, "Cancel");
    await press(page, "Deal me one");
    await press(page, "Cancel");
    await page.reload();
    await holds(before);
  });

  await t.test("is empty for the next student, and outlasts a cut in the network", async () => {
    const cut = /\/(cards|deck|art)(\?|$)/;
    await page.route(cut, (route) => route.abort());
    await Promise.all([page.waitForEvent("requestfailed"), page.goto(links[1])]);
    await page.unroute(cut);
    assert.equal(await list.inputValue(), "");
    await page.route(cut, (route) => route.abort());
    const isCheck = (/** @type {{ url: () => string }} */ request) => request.url().endsWith("/deck");
    await Promise.all([
      page.waitForEvent("requestfailed", isCheck),
      page.getByLabel("A ready list").selectOption("skirmish-rush"),
    ]);
    await page.unroute(cut);
    await page.waitForFunction(() => (document.querySelector(".gallery")?.querySelector("img")?.naturalWidth ?? 0) > 0);
    await press(page, "Play this deck");
    await page.getByText("Waiting for Player 1").waitFor();
  });
});
