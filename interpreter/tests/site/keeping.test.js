// Work is kept, and can be taken away.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { launch, press, program } from "../browser/support.js";
import { downloaded, drop, playToTheEnd, retype, textWith, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** @param {import("playwright-core").Page} page @param {string} old @param {string} name */
async function rename(page, old, name) {
  await retype(page, (await textWith(page, `name: ${old}`)).replace(`name: ${old}`, `name: ${name}`));
}
/** @param {import("playwright-core").Page} page */
const saved = (page) => page.getByText("Saved in this browser").waitFor();

test("work outlasts a reload and the network, and a second tab follows it", async (t) => {
  const { page, context, host } = await visit(t, browser);
  await press(page, "Change this card");
  await rename(page, "Nobel prize", "One");
  await saved(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const isKept = () =>
    page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).some(({ url }) => url.endsWith("licences.txt")),
    );
  while (!(await isKept())) await page.waitForTimeout(100);
  host.stop();
  await page.reload();
  const second = await context.newPage();
  await second.goto(page.url());
  await rename(second, "One", "Two");
  await rename(page, "Two", "Three");
  await textWith(second, "name: Three");
});

test("two tabs that change a project at once each keep their own", async (t) => {
  const { page, context, host } = await visit(t, browser);
  await press(page, "Change this card");
  await textWith(page, "Nobel prize");
  const deaf = await context.newPage();
  await deaf.addInitScript(() => {
    Object.assign(window, {
      BroadcastChannel: class {
        postMessage() {}
      },
    });
    addEventListener("focus", (event) => event.target === window && event.stopImmediatePropagation(), true);
  });
  await deaf.goto(page.url());
  await textWith(deaf, "Nobel prize");
  await rename(page, "Nobel prize", "One");
  await saved(page);
  await rename(deaf, "Nobel prize", "Two");
  await deaf.getByText("Both are kept").waitFor();
  for (const [project, name] of [
    ["My Nobel prize", "One"],
    ["My Nobel prize (copy)", "Two"],
  ]) {
    await page.goto(host.address);
    await page.getByRole("link", { name: `Open ${project}`, exact: true }).click();
    await textWith(page, `name: ${name}`);
  }
});

test("with no room left the page says so, gives the work as a zip, and saves it once there is room", async (t) => {
  const { page, context, host, disk } = await visit(t, browser);
  const [devtools, { origin }] = [await context.newCDPSession(page), new URL(host.address)];
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await press(page, "Change this card");
  await rename(page, "Nobel prize", "Kept");
  await page.getByText("This browser has no room left").waitFor();
  const files = unzipSync(fs.readFileSync(await downloaded(page, "Download a zip", disk)));
  assert.match(Buffer.from(files["mods/my-prize.yaml"]).toString(), /name: Kept/);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await saved(page);
  await page.reload();
  await textWith(page, "name: Kept");
});

test("a zip passes the command line's tests, and comes back as it went", async (t) => {
  const { page, host, disk } = await visit(t, browser);
  await press(page, "Edit Skirmish");
  await press(page, "Copy the whole game");
  await press(page, "Share");
  const zip = fs.readFileSync(await downloaded(page, "Download a zip", disk));
  for (const [name, contents] of Object.entries(unzipSync(zip))) disk.write(name, Buffer.from(contents).toString());
  assert.match(execFileSync(program, ["test"], { cwd: disk.folder, encoding: "utf8" }), /Ran \d+ scenarios.* 0 failed/);

  await page.goto(host.address);
  await drop(page, { "My Skirmish.zip": zip });
  await page.getByRole("heading", { name: "My Skirmish 2" }).waitFor();
  await press(page, "Share");
  assert.deepEqual(unzipSync(fs.readFileSync(await downloaded(page, "Download a zip", disk))), unzipSync(zip));
});

test("a link carries a mod, and takes no project's place", async (t) => {
  const { page, context } = await visit(t, browser);
  await press(page, "Change this card");
  await rename(page, "Nobel prize", "Shared");
  await press(page, "Share");
  await press(page, "Make a link");
  const link = await page.getByLabel("The link").inputValue();
  assert.ok(link.length < 2000);
  await page.keyboard.press("Escape");
  await rename(page, "Shared", "Mine");

  const friend = await context.newPage();
  await friend.goto(link);
  await friend.locator('.card-panel img[alt^="Shared"]').waitFor();
  await page.reload();
  await textWith(page, "name: Mine");
  await friend.goto(link.slice(0, -40));
  await friend.getByText("This link is not whole").waitFor();
});

test("a game in one file plays from the disk with the network off", async (t) => {
  const { page, disk } = await visit(t, browser);
  await press(page, "Edit Tic-tac-toe");
  await press(page, "Copy the whole game");
  const title = "</script><b>$& Noughts";
  await retype(
    page,
    (await textWith(page, "name: Tic-tac-toe")).replace("Tic-tac-toe", () => `"${title}"`),
  );
  await press(page, "Share");
  const file = await downloaded(page, "Download the game", disk);

  const tester = await browser.newPage({ offline: true });
  t.after(() => tester.close());
  await tester.goto(pathToFileURL(file).href);
  await tester.locator("dialog").getByRole("button", { name: "Play", exact: true }).click();
  await tester.locator(".bar h1", { hasText: title }).waitFor();
  await playToTheEnd(tester);
  assert.ok(
    await tester
      .locator(".board img")
      .first()
      .evaluate((picture) => Reflect.get(picture, "naturalWidth")),
  );
});

test("forms in two tabs each add their card, and a file that another tab deletes is closed", async (t) => {
  const { page, context } = await visit(t, browser);
  await press(page, "Change this card");
  await page.getByText("No mistakes found").waitFor();
  const second = await context.newPage();
  await second.goto(page.url());
  const tabs = Object.entries({ Alpha: page, Beta: second });
  for (const [name, tab] of tabs) {
    await tab.locator('.card-panel img[alt^="Nobel"]').waitFor();
    await press(tab, "New card");
    await tab.getByLabel("Name", { exact: true }).fill(name);
  }
  for (const [name, tab] of tabs) {
    await press(tab, "Add the card");
    for (const either of [page, second])
      await either.locator("option", { hasText: name }).waitFor({ state: "attached" });
  }
  assert.equal(await page.locator("option", { hasText: /Alpha|Beta/ }).count(), 2);

  await press(second, "Delete");
  await second.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByText("mods/my-prize.yaml is no longer in this project").waitFor();
  await page.getByText("No mistakes found").waitFor();
});
