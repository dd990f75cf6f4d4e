// What axe-core makes of each screen, and how the page treats those who ask for less motion.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { ASKED, DESKTOP, PHONE, clickMove, dice, launch, press, scratch } from "./support.js";

/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

/** @param {Page} page @param {string} screen */
async function audit(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate(`axe.run({ resultTypes: ["violations"], preload: false })`);
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const faults = serious.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${screen}: ${id} at ${target}`));
  assert.deepEqual(faults, []);
}

/** @param {Page} page @param {string | RegExp} name of the button that opens it */
async function auditDialog(page, name) {
  await press(page, name);
  await page.locator("dialog").waitFor();
  await page.locator("dialog details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
  await audit(page, String(name));
  await page.keyboard.press("Escape");
}

test("the lobby, its dialogs and the class's pages have no serious fault", async (t) => {
  const project = scratch(t, browser);
  const lobby = await project.open((await project.serve("skirmish --seats human,random"))[0]);
  await lobby.getByRole("button", { name: /^Skirmish/ }).waitFor();
  await audit(lobby, "lobby");
  for (const name of [/^Skirmish/, "Seat codes", "Score all tables", "Collect cards"]) await auditDialog(lobby, name);

  await press(lobby, "Collect cards");
  await lobby.getByLabel("Game").selectOption("PhyloGenome");
  await lobby.getByLabel("Kind of card").getByText("progress").waitFor({ state: "attached" });
  await press(lobby, "Start");
  await press(lobby, "Class code");
  const phone = await project.open(await lobby.locator(".slip a").innerText(), PHONE);
  await phone.getByLabel("Your name").fill("Ann");
  await audit(phone, "joining");
  await press(phone, "Make a card");
  await press(phone, "Send the card");
  await phone.getByText("Fill this in").first().waitFor();
  await audit(phone, "card form");

  await lobby.keyboard.press("Escape");
  await press(lobby, /^Skirmish/);
  await lobby.getByLabel("Seat 1: deck").selectOption("Picks or builds a deck");
  await press(lobby, "Open");
  await audit(lobby, "lobby with a collection");
  await lobby.getByLabel("Table 2").getByRole("link", { name: /^Sit/ }).click();
  await lobby.getByRole("button", { name: "Play this deck" }).waitFor();
  await audit(lobby, "deck builder");
  await auditDialog(lobby, "Host");
});

for (const [game, bots, moves, device] of /** @type {const} */ ([
  ["phylogenome", 1, 2, DESKTOP],
  ["spades", 3, 2, PHONE],
  ["lantern-show", 2, 2, DESKTOP],
  ["chess", 1, 0, PHONE],
])) {
  test(`a table of ${game} has no serious fault`, async (t) => {
    const project = scratch(t, browser);
    const [, seat] = await project.serve(`${game} --seed 5 --seats human${",random".repeat(bots)}`);
    const [page, roll] = [await project.open(seat, device), dice(11)];
    for (let made = 0; made < moves; made += 1) await clickMove(page, roll);
    await page.locator(ASKED).waitFor();
    await audit(page, game);
    if (game === "phylogenome") for (const name of ["Rules", "Seat", /^Player 1’s deck/]) await auditDialog(page, name);
  });
}

for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
  test(`a played card ${reducedMotion === "reduce" ? "keeps still for one who asks" : "is seen to move"}`, async (t) => {
    const project = scratch(t, browser);
    const [, seat] = await project.serve("hearts --seed 5 --option cards_passed=0 --seats human,random,random,random");
    const page = await project.open(seat, { ...DESKTOP, reducedMotion });
    const card = page.locator(".hand .lit").last();
    const id = await card.getAttribute("data-card");
    // Each animation is noted as it starts, with the picture that it carries.
    const started = await page.evaluateHandle(() => {
      /** @type {string[]} */
      const started = [];
      const note = () =>
        document.getAnimations().forEach(({ effect }) => {
          const target = effect instanceof KeyframeEffect ? effect.target : null;
          started.push(target?.matches(".flier") ? (target.querySelector("img")?.src ?? "") : "another");
        });
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
      return started;
    });
    await card.click({ position: { x: 12, y: 40 } });
    await page.locator(`.hand [data-card="${id}"]`).waitFor({ state: "detached" });
    const pictures = await started.jsonValue();
    if (reducedMotion === "reduce") assert.deepEqual(pictures, []);
    else assert.ok(pictures.some((picture) => picture.includes(`id=${id}&`)));
    await page.locator(".flier").first().waitFor({ state: "detached" });
  });
}
