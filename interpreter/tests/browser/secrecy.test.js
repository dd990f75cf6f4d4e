import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { ASKED, Project, clickMove, dice, launch, program } from "./support.js";

const browser = await launch();
after(() => browser.close());

const SEED = 73190482;

/** What the engine says that the first seat knows, before any move and after each. @param {string[]} moves */
function views(moves) {
  const view = ["view", { seat: "p1" }];
  const calls = [
    ["start", { game: "phylogenome", seed: SEED }],
    view,
    ...moves.flatMap((move) => [["move", { move }], view]),
  ];
  const input = calls
    .map(([method, params]) => `${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`)
    .join("");
  const replies = execFileSync(program, ["rpc"], { input, encoding: "utf8", maxBuffer: 1 << 28 })
    .trim()
    .split("\n");
  assert.ok(replies.every((reply) => JSON.parse(reply).result));
  return replies.filter((_, index) => index % 2);
}

test("two people click through a whole PhyloGenome game, and one's browser gets no hidden card", async (t) => {
  const project = new Project(browser);
  t.after(() => project.close());
  const [host, own, rivals, spectators] = await project.serve(`phylogenome --seed ${SEED} --seats human,human`);
  const [page, rival] = [await project.tab(), await project.open(rivals)];
  /** @type {string[]} */
  const moves = [];
  /** @type {Promise<{ movesSent: number, text: string }>[]} */
  const received = [];
  for (const tab of [page, rival]) {
    tab.on("request", (request) => request.postDataJSON()?.do === "move" && moves.push(request.postDataJSON().text));
  }
  page.on("response", (response) => {
    const head = `${decodeURIComponent(response.url())} ${JSON.stringify(response.headers())}`;
    // A card's picture is judged by its address and title: its print may hold another's name, as "Extinction risk" does.
    const told = (/** @type {string} */ body) => (body.startsWith("<svg") ? body.slice(0, body.indexOf(">")) : body);
    received.push(response.text().then((body) => ({ movesSent: moves.length, text: `${head} ${told(body)}` })));
  });
  await page.goto(own);

  const roll = dice(5);
  const shows = (/** @type {typeof page} */ tab, /** @type {string} */ selector) => tab.locator(selector).count();
  while (!(await shows(page, ".verdict"))) {
    for (const tab of [page, rival]) if (await shows(tab, ASKED)) await clickMove(tab, roll);
  }
  await rival.getByText("Final score").waitFor();
  assert.match(await page.locator(".verdict").innerText(), /no species left to place|two turns placed no species/);
  assert.ok(moves.filter((move) => move.startsWith("play")).length > 15, moves.join("; "));

  /** @type {{ id: string, name: string, text?: string, latin?: string }[]} */
  const cards = JSON.parse(execFileSync(program, ["cards", "phylogenome", "--json"], { encoding: "utf8" }));
  /** @param {string} text @param {typeof cards[number]} card */
  const names = (text, { id, name }) => text.includes(`"${id}"`) || text.includes(`=${id}&`) || text.includes(name);
  // A view names the cards that were seen before, too, in its log.
  const hidden = views(moves).map((view) => cards.filter((card) => !names(view, card)));
  const secrets = [String(SEED), ...[host, rivals, spectators].map((link) => link.slice(-32))];
  const all = await Promise.all(received);
  for (const { movesSent, text } of all) {
    const leaked = hidden.slice(0, movesSent + 1).reduce((a, b) => a.filter((card) => b.includes(card)));
    assert.deepEqual(
      leaked.filter((card) => names(text, card)).map(({ id }) => id),
      [],
      text.slice(0, 200),
    );
    assert.deepEqual(
      secrets.filter((secret) => text.includes(secret)),
      [],
    );
  }
  // The search does find cards: nearly all that the seat came to know.
  const found = cards.filter((card) => all.some(({ text }) => names(text, card)));
  assert.ok(found.length > 30 && all.length > moves.length && hidden[0].length > 40);
  t.diagnostic(`${moves.length} moves, ${all.length} responses, ${found.length} of ${cards.length} cards seen`);
});
