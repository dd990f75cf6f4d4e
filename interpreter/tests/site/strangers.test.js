// What a stranger's files can do to the page.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import fs from "node:fs";
import { ASKED, launch, press } from "../browser/support.js";
import { downloaded, drop, runningGame, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

const RUNAWAYS = `format: 1
players: 1
vars: { count: { start: 0 } }
functions: |
  fn down(n) { if n == 0 { 0 } else { 1 + down(n - 1) } }
  fn wide(n) { if n == 0 { 0 } else { wide(n - 1)${" + 1".repeat(200)} } }
actions:
  shallow: { effect: game.count += down(40) }
  deep: { effect: game.count += down(990) }
  endless: { effect: game.count += down(-1) }
  wide: { effect: game.count += wide(280) }
  spin: { effect: "loop { game.count = 0 }" }
`;

test("calls nested to the limit, or a loop with no end, give a result or a limit error, and the game goes on", async (t) => {
  const { page } = await visit(t, browser);
  await drop(page, { "ruleset.yaml": RUNAWAYS });
  const game = runningGame(page);
  const choose = (/** @type {string} */ name) => game.locator(ASKED).getByRole("button", { name }).click();
  for (const [index, action] of ["Endless", "Deep", "Wide", "Spin"].entries()) {
    await choose(action);
    const [limit, made] = [
      game.locator(".fault", { hasText: "error[limit]" }),
      game.locator(".log li", { hasText: action }),
    ];
    await limit.or(made).first().waitFor();
    if (action === "Endless") assert.match(await limit.innerText(), /ruleset\.yaml:\d/);
    if (await game.locator("dialog").count()) await game.getByRole("button", { name: "Close" }).click();
    await choose("Shallow");
    await game.locator(".log li", { hasText: "shallow" }).nth(index).waitFor();
    await limit.waitFor({ state: "detached" });
  }
});

test("a zip's paths stay inside the project, and one that is too large is refused", async (t) => {
  const { page, disk } = await visit(t, browser);
  await drop(page, { "large.zip": zipSync({ "rulesets/a/ruleset.yaml": new Uint8Array(201 << 20) }, { level: 1 }) });
  await page.getByText("may have 200 MB").waitFor();
  await page.keyboard.press("Escape");
  const ruleset = strToU8("format: 1\nname: <img src=x onerror=alert(1)>\nplayers: 1\nactions: { wait: {} }\n");
  const files = {
    "pack\\rulesets\\a\\ruleset.yaml": ruleset,
    "../../pack/x/../note.txt": ruleset,
    "__MACOSX/pack/._a": ruleset,
  };
  await drop(page, { "pack.zip": zipSync(files) });
  await runningGame(page).getByRole("heading", { name: "<img src=x onerror=alert(1)>" }).waitFor();
  await press(page, "Share");
  const again = unzipSync(fs.readFileSync(await downloaded(page, "Download a zip", disk)));
  assert.deepEqual(Object.keys(again), [".cardwright-site.json", "note.txt", "rulesets/a/ruleset.yaml"]);
});
