// The page in other browsers than the newest Chromium.

import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";
import { OLDEST, scriptFaults, styleFaults } from "./oldest-browsers.js";
import { ASKED, Project, firefoxTab, repository } from "./support.js";

const PAGE = path.join(repository, "interpreter/src/web/page");
/** @param {string} ending */
const pageFiles = (ending) =>
  fs.readdirSync(PAGE).flatMap((name) => (name.endsWith(ending) ? path.join(PAGE, name) : []));
/** @param {string} fault */
const subject = (fault) => /:\d+: (.*) is not in/.exec(fault)?.[1];

test("the page's scripts use nothing that the oldest browsers lack", (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "cardwright-"));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const tooNew = path.join(folder, "too-new.js");
  const uses = [
    "[1].toSorted()",
    "document.body.showPopover()",
    "Object.groupBy([], String)",
    "/(?<=a)b/",
    "[1].at(0)",
  ];
  fs.writeFileSync(tooNew, uses.join(";\n"));
  const faults = scriptFaults([tooNew, ...pageFiles(".js")]);
  const planted = faults.filter((fault) => fault.startsWith(tooNew));
  assert.deepEqual(planted.map(subject), ["toSorted", "showPopover", "groupBy", "lookbehind"]);
  assert.deepEqual(faults, planted);
});

test("the page's styles use nothing that the oldest browsers lack", () => {
  const tooNew =
    "a:popover-open { width: 1cqw; overflow: clip; color: color-mix(in srgb, red, blue); user-select: none }";
  assert.deepEqual(styleFaults("", tooNew).map(subject), [":popover-open", "1cqw", "clip", "color-mix", "user-select"]);
  const faults = pageFiles(".css").flatMap((file) => styleFaults(file, fs.readFileSync(file, "utf8")));
  assert.deepEqual(faults, []);
});

test("the manual names those browsers", () => {
  const manual = fs.readFileSync(path.join(repository, "docs/table.md"), "utf8");
  for (const row of [
    `| Safari | ${OLDEST.safari}`,
    `| Chrome, Edge | ${OLDEST.chrome}`,
    `| Firefox | ${OLDEST.firefox}`,
  ])
    assert.ok(manual.includes(row), row);
});

test("a game is opened in the lobby and played to its end in Firefox", async (t) => {
  const project = new Project();
  t.after(() => project.close());
  const page = await firefoxTab(t);
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => project.errors.push(new Error(String(error))));
  await page.goto((await project.serve(""))[0]);
  await page.locator(".game::-p-text(Tic-tac-toe)").click();
  await page.locator('[aria-label="Seat 2: player"]').fill("random");
  await page.locator("dialog [type=submit]").click();
  await page.waitForSelector("dialog", { hidden: true });
  await Promise.all([page.waitForNavigation(), page.locator('a[aria-label="Sit as Player 1"]').click()]);

  let moves = 0;
  while (await page.waitForSelector(`${ASKED}, .verdict`).then(async () => !(await page.$(".verdict")))) {
    await page.locator(".cell.lit").click();
    moves += 1;
    await page.waitForFunction((marks) => document.querySelectorAll(".filled").length >= marks, {}, 2 * moves - 1);
  }
  assert.ok(moves >= 3);
  assert.ok((await page.$eval(".cell", (cell) => cell.clientWidth)) > 100, "the board fills its room");
  await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
});
