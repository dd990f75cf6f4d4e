// The site in other browsers than the newest Chromium.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { scriptFaults, styleFaults } from "../browser/oldest-browsers.js";
import { ASKED, firefoxTab, repository } from "../browser/support.js";
import { Host } from "./support.js";

const SOURCE = path.join(repository, "interpreter/site");
const FOR_NODE = ["build.js", "node-engine.js"];
/** @param {string} ending */
const sources = (ending) =>
  fs
    .readdirSync(SOURCE)
    .flatMap((name) => (name.endsWith(ending) && !FOR_NODE.includes(name) ? path.join(SOURCE, name) : []));

test("the site uses nothing that the oldest browsers lack", () => {
  assert.deepEqual(scriptFaults(sources(".js")), []);
  assert.deepEqual(
    sources(".css").flatMap((file) => styleFaults(file, fs.readFileSync(file, "utf8"))),
    [],
  );
});

test("a card is changed, kept and played in Firefox", async (t) => {
  const host = await new Host().start();
  t.after(() => host.stop());
  const page = await firefoxTab(t);
  page.setDefaultTimeout(120_000);
  await page.goto(host.address);
  await page.locator("button::-p-text(Change this card)").click();
  await page.waitForSelector('.card-panel img[alt^="Nobel prize"]', { visible: true });
  await page.focus(".cm-content");
  await page.keyboard.type(" two");
  await page.waitForSelector('.card-panel img[alt^="Nobel prize two"]');
  await page.waitForSelector(".saved::-p-text(Saved in this browser)");

  /** Clicks in the table's frame, once there is such a thing. @param {string} selector */
  const click = (selector) =>
    page.waitForFunction(
      (selector) => {
        const thing = document.querySelector("iframe")?.contentDocument?.querySelector(selector);
        thing?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        return Boolean(thing);
      },
      { polling: 200 },
      selector,
    );
  await click('.tray .lit[aria-label*="Nobel prize two"]');
  await click(`${ASKED} .choice.primary`);
  await page.waitForFunction(
    () =>
      document.querySelector("iframe")?.contentDocument?.querySelector(".log")?.textContent.includes("has no effect"),
    { polling: 200 },
  );
});
