// A whole lesson, from an empty folder: 25 students make cards on their phones, and the class plays and prints them.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { ASKED, PHONE, Project, clickMove, dice, launch } from "./support.js";

/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

const STUDENTS = Array.from({ length: 25 }, (_, index) => `Student ${index + 1}`);
/** Stands for all that a phone writes into a photograph. */
const PRIVATE_NOTE = "taken at home";

/** @param {Page | import("playwright-core").Locator} place @param {string} name */
const press = (place, name) => place.getByRole("button", { name, exact: true }).click();

/**
 * A JPEG file with a note in its EXIF block. A grainy one is as heavy as a phone's.
 * @param {Page} page @param {number} hue @param {boolean} isGrainy
 */
async function photograph(page, hue, isGrainy) {
  const url = await page.evaluate(
    ({ hue, isGrainy }) => {
      const canvas = document.createElement("canvas");
      [canvas.width, canvas.height] = isGrainy ? [3000, 2000] : [240, 160];
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.fillStyle = `hsl(${hue} 50% 60%)`;
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.fillStyle = "white";
      context.arc(canvas.width / 2, canvas.height / 2, canvas.height / 4, 0, 7);
      context.fill();
      const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
      for (let at = 1; isGrainy && at < pixels.data.length; at += 4) pixels.data[at] += Math.random() * 60 - 30;
      context.putImageData(pixels, 0, 0);
      return canvas.toDataURL("image/jpeg", 0.95);
    },
    { hue, isGrainy },
  );
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const note = Buffer.from(`Exif\0\0MM\0*\0\0\0\x08\0\0\0\0\0\0${PRIVATE_NOTE}`, "latin1");
  const marked = [jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, note.length + 2]), note, jpeg.subarray(2)];
  return { name: "IMG_0001.jpg", mimeType: "image/jpeg", buffer: Buffer.concat(marked) };
}

/** @param {Page} phone @param {string} link @param {string} name @param {string} choice */
async function enter(phone, link, name, choice) {
  await phone.goto(link);
  await phone.getByLabel("Your name").fill(name);
  await press(phone, choice);
}

/** @param {Page} phone @param {number} number */
async function fillIn(phone, number) {
  await phone.getByLabel("Common name").fill(`Beetle ${number}`);
  await phone.getByLabel("Scientific name").fill(`Exemplum ${number}`);
  await phone.getByLabel("Sequencing generation").selectOption(["First", "Second", "Third"][number % 3]);
  await phone.getByLabel("First publication date").fill(`2012-03-${String(number).padStart(2, "0")}`);
  await phone.getByLabel("Genome size (Mb)").fill(`${number * 30},5`);
  await phone.getByLabel("Coding genes").fill(String(1000 * number));
  await phone.getByLabel("Unique chromosomes").fill(String(number));
  await phone.getByLabel(/^Picture/).setInputFiles(await photograph(phone, number * 14, number === 1));
}

/** The SVG of the card beside the form, once it has some text. @param {Page} page @param {string} text */
async function previewWith(page, text) {
  const shown = await page.waitForFunction((text) => {
    const svg = decodeURIComponent(document.querySelector(".card-preview img")?.getAttribute("src") ?? "");
    return svg.includes(text) && svg;
  }, text);
  return String(await shown.jsonValue());
}

/** @param {Page} page @param {() => Promise<void>} click */
async function downloaded(page, click) {
  const [file] = await Promise.all([page.waitForEvent("download"), click()]);
  return fs.readFileSync(await file.path());
}

test("a class makes 25 cards with photographs, plays them, and gets its results and a PDF", async (t) => {
  const project = new Project(browser);
  t.after(() => project.close());
  const inMod = (/** @type {string} */ name) => path.join(project.folder, "mods/class", name);
  const lobby = await project.open((await project.serve(""))[0]);
  await press(lobby, "Collect cards");
  await lobby.getByLabel("Game").selectOption("PhyloGenome");
  await lobby.getByLabel("Kind of card").getByText("progress").waitFor({ state: "attached" });
  await press(lobby, "Start");
  await press(lobby, "Class code");
  const link = await lobby.locator(".slip a").innerText();
  await lobby.keyboard.press("Escape");
  const [phone, shared] = [await project.tab(PHONE), await project.tab(PHONE)];

  await t.test("the card is drawn as it is typed, with each fault beside its field", async () => {
    await enter(phone, link, STUDENTS[0], "Make a card");
    await phone.getByLabel("Common name").fill("<b>Beetle</b>");
    assert.doesNotMatch(await previewWith(phone, "&lt;b&gt;Beetle"), /Haemophilus/);
    await press(phone, "Send the card");
    const faultAt = (/** @type {string} */ label, /** @type {string} */ words) =>
      phone.locator(".form-row", { hasText: label }).getByText(words).waitFor();
    await faultAt("Coding genes", "Fill this in");
    await fillIn(phone, 1);
    await phone.getByLabel("Coding genes").fill("-20");
    await phone.getByLabel("Unique chromosomes").fill("many");
    await phone.getByLabel("First publication date").fill("2099-01-01");
    await faultAt("Coding genes", "a species has at least one gene");
    await faultAt("Unique chromosomes", "Expected a whole number");
    await faultAt("First publication date", "from 2005 to 2035");
    await previewWith(phone, "data:image/jpeg");
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);

    await phone.reload();
    await phone.getByLabel("Unique chromosomes").fill("1");
    await phone.getByLabel("First publication date").fill("2012-03-01");
    await press(phone, "Send the card");
    await phone.getByText("marked in yellow").waitFor();
    await press(phone, "Send the card");
    await phone.getByText("Waits for the host").waitFor();
  });

  await t.test("the others share a phone, and each starts with an empty form", async () => {
    for (const [index, name] of [...STUDENTS.entries()].slice(1)) {
      await enter(shared, link, name, "Make a card");
      assert.equal(await shared.getByLabel("Common name").inputValue(), "");
      await fillIn(shared, index + 1);
      await press(shared, "Send the card");
      await shared.getByText("Waits for the host").waitFor();
    }
    await lobby.getByText("25 waiting").waitFor();
  });

  await t.test("the host returns one, edits one, and accepts all", async () => {
    await press(lobby, "Review");
    const tile = (/** @type {string} */ name) => lobby.getByRole("figure", { name, exact: true });
    await tile("Beetle 1").getByText("Coding genes: ").waitFor();
    await press(lobby, "Accept all with no fault");
    await lobby.getByText("1 waiting, 0 returned, 24 accepted").waitFor();
    await press(tile("Beetle 1"), "Return");
    await lobby.getByLabel("What should change?").fill("Count the genes again.");
    await lobby.keyboard.press("Enter");

    await phone.getByText("Count the genes again.").waitFor();
    await press(phone, "Change it");
    await phone.getByLabel("Coding genes").fill("1000");
    await press(phone, "Send the card");
    await tile("Beetle 1").getByText("Waiting").waitFor();
    await press(tile("Beetle 1"), "Accept");
    await phone.getByText("Accepted").waitFor();

    await press(tile("Beetle 2"), "Edit");
    await lobby.getByLabel("Common name").fill("Stag beetle");
    await lobby.getByLabel(/^Points/).fill("7");
    await press(lobby, "Save");
    await tile("Stag beetle").waitFor();
    await lobby.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
    await lobby.keyboard.press("Escape");

    const rows = fs.readFileSync(inMod("cards.csv"), "utf8").trim().split("\n");
    assert.equal(rows.length, 26);
    assert.match(rows[1], /^beetle-2,Stag beetle,species,Exemplum 2,7,3,,,2012-03-02,60\.5,2000,2,.*,Student 2$/);
    const pictures = fs.readdirSync(inMod("pictures")).map((name) => fs.readFileSync(inMod(`pictures/${name}`)));
    assert.equal(pictures.length, 25);
    assert.ok(pictures.every((bytes) => !bytes.includes(PRIVATE_NOTE) && bytes.length < 500_000));
  });

  await t.test("each student is dealt their own card, and the games are played and scored", async () => {
    await press(lobby, "Deal");
    await press(lobby, "Open the tables");
    await lobby.getByLabel("Table 13").waitFor();
    const table = (/** @type {number} */ number) =>
      JSON.parse(fs.readFileSync(path.join(project.folder, `.cardwright/tables/table-${number}.json`), "utf8"));
    for (const [index, student] of STUDENTS.entries()) {
      const { name, deck } = table(Math.floor(index / 2) + 1).seats[index % 2];
      assert.equal(name, student);
      assert.ok(deck.split("\n").includes(`1 beetle-${index + 1}`), deck);
    }

    await phone.getByRole("link", { name: "Play" }).click();
    await press(phone, "Take a seat");
    await enter(shared, link, STUDENTS[1], "Take a seat");
    const [phones, roll] = [[phone, shared], dice(3)];
    await Promise.all(phones.map((page) => page.locator(".prompt").waitFor()));
    await phone.locator('.tray .hand [data-card="beetle-1"]').waitFor();
    await shared.locator('.tray .hand [aria-label^="Stag beetle"]').waitFor();
    const isOver = () => phone.locator(".verdict").count();
    while (!(await isOver())) {
      for (const page of phones) if (await page.locator(ASKED).count()) await clickMove(page, roll);
    }
    await enter(shared, link, STUDENTS[24], "Take a seat");
    await clickMove(shared, roll);

    await press(lobby, "Score all tables");
    await lobby.keyboard.press("Enter");
    await shared.getByText("The host scored the game as it stood.").waitFor();
    const results = String(await downloaded(lobby, () => press(lobby, "Download results")));
    assert.match(results, /^1,PhyloGenome,Finished,Student 1,\d+,(yes|no)/m);
    assert.match(results, /^2,PhyloGenome,Not played,Student 3,/m);
    assert.match(results, /^13,PhyloGenome,Scored as it stood,Student 25,\d+,/m);
  });

  await t.test("the PDF has every photograph", async () => {
    await press(lobby, "PDF");
    await lobby.getByLabel("Paper").selectOption("A4");
    const pdf = (await downloaded(lobby, () => press(lobby, "Download"))).toString("latin1");
    assert.ok(pdf.startsWith("%PDF-"));
    assert.equal(pdf.match(/\/DCTDecode/g)?.length, 25);
    assert.equal(pdf.match(/\/Type\s*\/Page\b/g)?.length, 3);
  });
});

test("a teacher's own sheet joins the class's cards, and a second deal starts from the names of the first", async (t) => {
  const project = new Project(browser);
  t.after(() => project.close());
  const headers = "name,latin,generation,published,genome_mb,genes,chromosomes";
  project.write("mods/pond.csv", `${headers}\nWater flea,Daphnia pulex,1st,2011-02-04,200,30907,12`);
  const lobby = await project.open((await project.serve(""))[0]);
  await press(lobby, "Collect cards");
  await lobby.getByLabel("Game").selectOption("PhyloGenome");
  await lobby.getByLabel("Kind of card").getByText("progress").waitFor({ state: "attached" });
  await lobby.getByRole("dialog").getByText("Mods").click();
  // The server has not answered for the mod when Start is pressed.
  await lobby.route(/collections\/kinds/, () => {});
  await lobby.getByLabel("pond").check();
  await press(lobby, "Start");
  await lobby.getByText("They are played with mods/pond.csv.").waitFor();
  await press(lobby, "Deal");
  await lobby.getByLabel("Players, one on each line").fill("Ann\nBen");
  await press(lobby, "Open the tables");
  await lobby.getByLabel("Table 1").waitFor();
  const stored = fs.readFileSync(path.join(project.folder, ".cardwright/tables/table-1.json"), "utf8");
  const decks = JSON.parse(stored).seats.map((/** @type {{ deck: string }} */ seat) => /water.flea/i.test(seat.deck));
  assert.deepEqual(decks, [true, true]);

  await press(lobby, "Deal");
  await lobby.getByText("score those tables first").waitFor();
  assert.equal(await lobby.getByLabel("Players, one on each line").inputValue(), "Ann\nBen");
});
