// A table in another language: nothing that a pupil reads or hears is left in English.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ASKED, clickMove, dice, launch, press, scratch } from "./support.js";

/** @import { Page } from "playwright-core" */

const browser = await launch();
after(() => browser.close());

const ENGLISH = new Set(
  `the is are and of on to in it you your that with for or not card cards turn draws play move discard end species hand
  deck table board left which where wins game generation scale score rules seat undo close back player zoom name
  options bonus size events points hidden pick last`.split(/\s+/),
);

/** Each text and spoken label with an English word in it. @param {Page} page */
async function english(page) {
  const texts = await page.evaluate(() => {
    const names = ["aria-label", "aria-description", "title", "placeholder", "alt"];
    const elements = [...document.body.querySelectorAll(":not(noscript)")];
    const written = elements.flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
    const spoken = elements.flatMap((element) => names.map((name) => element.getAttribute(name) ?? ""));
    return [document.title, ...written.map((node) => node.data), ...spoken];
  });
  const wordsOf = (/** @type {string} */ text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return [...new Set(texts)].filter((text) => wordsOf(text).some((word) => ENGLISH.has(word)));
}

test("the Spanish mod leaves no English in joining, playing, the menus or the ending", async (t) => {
  const project = scratch(t, browser);
  project.copy("examples/mods/spanish");
  const [host, seat] = await project.serve("phylogenome --mod examples/mods/spanish --seats human,random --seed 1");
  const { class_link } = await (await fetch(`${host.replace("/host/", "/api/host/")}/tables`)).json();
  const door = await project.open(class_link);
  await door.getByText("Únete a la clase").waitFor();
  await press(door, "Tomar asiento");
  await door.getByText("Primero escribe tu nombre.").waitFor();
  assert.deepEqual(await english(door), []);

  const [page, roll] = [await project.open(seat), dice(1)];
  await page.locator(ASKED).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
  await page.locator(".cell.filled").first().click();
  await page.locator(".reason p").waitFor();
  for (let move = 0; move < 8; move++) {
    assert.deepEqual(await english(page), []);
    await clickMove(page, roll);
    await page.locator(ASKED).waitFor();
  }
  const face = await page.locator(".tray .card img").first().getAttribute("src");
  const picture = await (await fetch(new URL(face ?? "", seat))).text();
  assert.match(picture, /Especie|Evento/i);
  assert.doesNotMatch(picture, /Species|Genome|Generation/i);

  await press(page, "Reglas");
  await page.getByText("Un modelo de lenguaje ha traducido estas reglas").waitFor();
  assert.deepEqual(await english(page), []);
  await press(page, "Cerrar");
  await press(page, "Asiento");
  assert.deepEqual(await english(page), []);
  await press(page, "Rendirse");
  await press(page, "Rendirse");
  await page.locator(".verdict").waitFor();
  assert.deepEqual(await english(page), []);
});

test("a language from right to left turns the page, and a translation stays text and follows its file", async (t) => {
  const project = scratch(t, browser);
  project.write("words.yaml", 'format: 1\nlanguage: ar\nwords: { Rules: القواعد, Your move: "<b>دورك</b>" }\n');
  const [, seat] = await project.serve("tic-tac-toe --mod words.yaml");
  const page = await project.open(seat);
  await page.getByRole("button", { name: "القواعد" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
  assert.equal(await page.locator(".prompt h2").textContent(), "<b>دورك</b>");
  await page.getByRole("button", { name: "Seat", exact: true }).waitFor();
  const [a1, c1] = await Promise.all(
    ["a1", "c1"].map((cell) => page.locator(`[data-spot="cell:${cell}"]`).boundingBox()),
  );
  assert.ok(a1 && c1 && a1.x < c1.x, "a board is not mirrored");

  project.edit("words.yaml", "Rules: القواعد", "Seat: المقعد");
  await page.getByRole("button", { name: "المقعد" }).waitFor();
  await page.getByRole("button", { name: "Rules" }).waitFor();
});
