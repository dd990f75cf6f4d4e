import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, DESKTOP, PHONE, Project, launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

const RULES = `format: 1
name: Game
players: 2
boards: { land: { square: [3, 3] } }
zones:
  hand: { per: seat, seen_by: holder }
vars:
  stuck: { per: seat, start: false }
  season: { one_of: [early-spring, late-spring], start: early-spring }
  sown: 0
kinds: { plant: { fields: { height: number } } }
cards:
- { id: moss, kind: plant, height: 1 }
- { id: fern, kind: plant, height: 4 }
actions:
  sow:
    args: { cell: land.empty }
    effect: cell.create("moss", me); me.stuck = true; game.sown += 1;
setup: land.cell("b2").create("fern", p2); p1.hand.create("moss"); p2.hand.create("fern");`;

const LOOK = `format: 1
figures:
  Sown: { value: '\`\${game.sown} of 8, <b>now</b> \${game.active}\`', instead_of: sown }
  Tallest held: { value: me.hand.first.height, per: seat }
tints:
  Shade: { cells: 'land.where("id", "fern").around', text: Nothing grows tall here. }
badges:
  Wilting: { cards: 'land.where("id", "moss")', warns: true, text: It needs light. }
  Height: { cards: me.hand, value: card.height }
links:
  Shades: { from: 'land.where("id", "fern")', to: card.adjacent }`;

/** @param {import("node:test").TestContext} t @param {string} look @param {typeof DESKTOP} [device] */
async function seated(t, look, device) {
  const project = new Project(browser);
  t.after(() => project.close());
  project.write("rulesets/game/ruleset.yaml", RULES);
  project.write("rulesets/game/look.yaml", look);
  const links = await project.serve("game --seats human,human");
  const page = await project.open(links[1], device);
  await page.locator(ASKED).waitFor();
  return { project, page, links };
}

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`tints, badges and links are drawn, named and explained on a ${name}`, async (t) => {
    const { page } = await seated(t, LOOK, device);
    assert.equal(await page.locator(".board .cue-tint").count(), 4);
    assert.equal(await page.locator(".cue-warning, .board .cue-link").count(), 0);
    await page.getByRole("button", { name: "Moss, Player 1’s, Height: 1" }).getByText("Height 1").waitFor();

    await page.getByRole("button", { name: "c2, Shade" }).click();
    const moss = page.getByRole("button", { name: /^c2, Shade, Moss, .*Wilting/ });
    const fern = page.getByRole("button", { name: /^b2, Fern, .*Shades: Moss/ });
    await moss.locator(".cue-chip.warns").waitFor();
    const [from, to, arrow] = await Promise.all(
      [fern, moss, page.locator(".board .cue-link")].map((e) => e.boundingBox()),
    );
    assert.ok(from && to && arrow);
    assert.ok(from.x < arrow.x && arrow.x < to.x && to.x < arrow.x + arrow.width);
    assert.ok(Math.abs(arrow.y - from.y - from.height / 2) < 5);

    await page.getByText("Wilting – It needs light.").waitFor();
    await page.locator(".cue-legend").click();
    await page.getByRole("dialog").getByText("Shade – Nothing grows tall here.").waitFor();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

test("figures keep secrets and stay text, and no variable is shown raw", async (t) => {
  const { project, page, links } = await seated(t, LOOK);
  const shown = (/** @type {string} */ within, tab = page) => tab.locator(`${within} .variable`).allTextContents();
  assert.deepEqual(await shown(".shared"), ["Seasonearly spring", "Sown0 of 8, <b>now</b> Player 1"]);
  assert.deepEqual(await shown(".seats"), ["Tallest held1"]);
  await page.getByRole("button", { name: "a1" }).click();
  await page.locator(".cue-warning").waitFor();
  assert.deepEqual(await shown(".seats"), ["Stuck", "Tallest held1"]);

  const spectator = await project.open(links[3]);
  await spectator.locator(".cue-warning").waitFor();
  assert.deepEqual(await shown(".seats", spectator), ["Stuck"]);
});

test("a cue that fails is told of with its line, and the game goes on", async (t) => {
  const { page } = await seated(t, "format: 1\nfigures:\n  First moss: land.owned_by(p1).first.height");
  await page.locator(".cues .warnings summary").click();
  await page.locator(".cues").getByText("look.yaml:3:").waitFor();
  await page.getByRole("button", { name: "a1" }).click();
  await page.locator(".shared").getByText("First moss").waitFor();
  assert.equal(await page.locator(".cues .warnings").count(), 0);
});
