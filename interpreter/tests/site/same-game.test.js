// The site's engines and the installed program give the same games and the same reports.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { startEngine } from "../../site/node-engine.js";
import { Project, program } from "../browser/support.js";
import { target } from "./support.js";

const disk = new Project();
after(() => disk.close());
/** @param {string} words */
const native = (words) =>
  execFileSync(program, words.split(" "), { cwd: disk.folder, encoding: "utf8", stdio: "pipe" });

/** @param {string} build */
const engineOf = async (build) => (await startEngine(path.join(target, "engines", build))).ask;

const [small, whole] = [await engineOf("site-play"), await engineOf("site")];
/** @type {import("../../src/web/page/types.js").Listing[]} */
const games = small("table.games");
const MOVES_COMPARED = 150;

test("the site has every built-in game", () => {
  const listed = JSON.parse(native("list --json")).map((/** @type {{ name: string }} */ { name }) => name);
  assert.deepEqual(games.map(({ recipe }) => recipe.game).sort(), listed.sort());
});

for (const { recipe, players } of games) {
  const count = players?.[0] ?? 0;

  test(`${recipe.game}: the program replays a game of the site, with the same outcome of each move`, () => {
    let standing = small("table.open", { ...recipe, seed: 7, seats: Array(count).fill({ bot: "random" }) });
    let moves = 0;
    for (; standing.bot_waits !== null && moves < MOVES_COMPARED; moves++) {
      standing = small("table.move-bot", [standing.ticket, whole("table.think", standing.record), null]);
    }
    assert.ok(standing.is_over || moves === MOVES_COMPARED);
    disk.write("save.yaml", small("table.save"));
    assert.match(small("table.save"), /^outcomes:/m);
    native("replay save.yaml");
  });

  test(`${recipe.game}: a study in batches gives the program's report`, () => {
    const seats = Array(count).fill("random");
    sameReport(recipe, { seats, games: 20, seed: 5 });
  });
}

test("bots that look ahead make the program's moves", () => {
  for (const game of ["connect-four", "liars-dice", "skirmish"])
    sameReport({ game }, { seats: ["mcts:20", "greedy"], games: 2, seed: 1 });
});

test("a study that is long enough for findings gives the program's report", () => {
  sameReport({ game: "skirmish" }, { seats: ["random", "random"], games: 400, seed: 0 });
});

/** @param {{ game: string }} recipe @param {{ seats: string[], games: number, seed: number }} order */
function sameReport(recipe, order) {
  whole("studio.cards", recipe);
  const batches = [whole("studio.study", [order, 1, order.games]), whole("studio.study", [order, 0, 1])];
  const { json, html } = whole("studio.report", [order, batches]);
  const flags = `--games ${order.games} --seed ${order.seed} --seats ${order.seats} --json --report report.html`;
  assert.equal(json, native(`sim ${recipe.game} ${flags}`).trim());
  assert.equal(html, fs.readFileSync(path.join(disk.folder, "report.html"), "utf8"));
}
