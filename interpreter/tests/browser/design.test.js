import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { ASKED, Project, launch, log } from "./support.js";

const browser = await launch();
after(() => browser.close());

const EVENTS = "cards/phylogenome/events.yaml";

test("a designer tries cards, edits them in mid-game, and keeps the game", async (t) => {
  const project = new Project(browser);
  t.after(() => project.close());
  ["rulesets/phylogenome", "cards/phylogenome"].forEach((folder) => project.copy(folder));
  const [host, , rivalsLink] = await project.serve("phylogenome --seed 1 --seats human,human");
  const [page, rival] = [await project.open(host), await project.open(rivalsLink)];
  await page.getByRole("link", { name: "Sit as Player 1" }).click();
  /** @param {string} name */
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  /** @param {string} id @param {string} seat */
  const give = async (id, seat) => {
    await press("Host");
    await press("Browse the cards");
    await page.getByLabel("Whose hand").selectOption(seat);
    await page.getByLabel("Search").fill(id);
    await page.locator(`figure[data-card="${id}"] button`).click();
    await (seat === "p1" ? page : rival).locator(`.hand [data-card="${id}"]`).first().waitFor();
  };
  /** @param {string} id */
  const pick = (id) =>
    page
      .locator(`.hand [data-card="${id}"]`)
      .first()
      .click({ position: { x: 12, y: 40 } });
  const cell = (/** @type {string} */ name) => page.locator(`[data-spot="cell:${name}"]`);

  await t.test("any card is put into a hand, and a choice is backed out of or explained", async () => {
    await give("haemophilus-influenzae", "p1");
    await give("publication", "p1");
    await give("nobel-prize", "p2");
    await pick("publication");
    await page.getByText("There is no species on the board.").waitFor();
    await page.keyboard.press("Escape");
    await pick("haemophilus-influenzae");
    await press("← Back");
    assert.equal(await page.locator(".cell.lit").count(), 0);
    await pick("haemophilus-influenzae");
    await cell("0,0").click();
    await page.getByText("That cell is taken.").waitFor();
    await cell("0,1").click();
    await cell("0,1").locator(".occupant").waitFor();
  });

  await t.test("a question shows what it answers, and a changed value names its card", async () => {
    await pick("publication");
    await cell("0,1").click();
    await rival.getByRole("heading", { name: /plays Publication, and chooses Haemophilus/ }).waitFor();
    await rival.getByRole("button", { name: "Pass" }).click();
    await page.locator(ASKED).waitFor();
    await cell("0,1").hover();
    await page.getByText("Points 8 (printed 4), changed by Publication").waitFor();
  });

  const before = await log(page);
  await t.test("a good edit reloads the game in place", async () => {
    project.edit(EVENTS, "factor: 2", "factor: 3");
    await rival.getByRole("button", { name: /Points 12 \(printed 4\)/ }).waitFor();
    assert.deepEqual(await log(page), before);
  });

  await t.test("a broken edit shows its line, and the last good version plays on", async () => {
    project.edit(EVENTS, "value * card.factor", "value * card.facter");
    assert.match(await page.locator(".trouble").innerText(), /events\.yaml:\d+[^]*value \* card\.facter[^]*factor/);
    await press("End");
    await rival.locator(ASKED).waitFor();
    project.edit(EVENTS, "card.facter", "card.factor");
    await page.locator(".trouble").waitFor({ state: "detached" });
  });

  await t.test("the game is kept as a scenario", async () => {
    await press("Host");
    await press("Keep as a scenario");
    await page.getByLabel("Name", { exact: true }).fill("tripled");
    await press("Keep");
    await page.getByText("and its snapshot").waitFor();
    assert.match(
      fs.readFileSync(path.join(project.folder, "snapshots/phylogenome/tripled.yaml"), "utf8"),
      /play publication 0,1/,
    );
  });

  await t.test("a move that no longer holds is named", async () => {
    project.edit(EVENTS, "  factor: 3", "  factor: 3\n  when: 'false'");
    await page.getByText("Move 5, “play publication 0,1”, no longer holds").waitFor();
    await press("Take the edit, and go back to before move 5");
    await page.getByRole("heading", { name: /^Take the edit, and drop moves 5 to \d/ }).waitFor();
    await press("Take the edit");
    await page.locator(".trouble").waitFor({ state: "detached" });
    await page.locator(ASKED).waitFor();
    assert.equal(await page.locator(".tag.attached, .trouble").count(), 0);
  });
});
