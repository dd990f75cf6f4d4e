// The built site, from a folder of a plain static host, and a browser that has never seen it.

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { ASKED, DESKTOP, Project, repository } from "../browser/support.js";

/** @import { Browser, BrowserContextOptions, FrameLocator, Page } from "playwright-core" */

export const target = process.env.CARGO_TARGET_DIR ?? path.join(repository, "target");
export const SITE = path.join(target, "site");
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export class Host {
  /** What has been sent, with its size when gzipped. @type {Map<string, number>} */
  sent = new Map();
  address = "";
  #server = http.createServer((request, response) => {
    const name = (request.url ?? "").slice(FOLDER.length) || "index.html";
    const file = path.join(SITE, name);
    if (!request.url?.startsWith(FOLDER) || !fs.existsSync(file)) return void response.writeHead(404).end();
    const contents = fs.readFileSync(file);
    if (!this.sent.has(name)) this.sent.set(name, gzipSync(contents).length);
    response.writeHead(200, { "content-type": TYPES[path.extname(name)] ?? "application/octet-stream" }).end(contents);
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${FOLDER}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/**
 * The first screen. The test fails if a page throws, or asks another host for anything.
 * @param {import("node:test").TestContext} t @param {Browser} browser @param {BrowserContextOptions} [device]
 */
export async function visit(t, browser, device = DESKTOP) {
  const [host, disk] = [await new Host().start(), new Project()];
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(60_000);
  context.on("weberror", (failure) => disk.errors.push(failure.error()));
  context.on("request", (request) => {
    const isElsewhere = request.url().startsWith("http") && !request.url().startsWith(host.address);
    if (isElsewhere) disk.errors.push(new Error(`the page asked for ${request.url()}`));
  });
  t.after(async () => {
    await context.close();
    host.stop();
    await disk.close();
  });
  const page = await context.newPage();
  await page.goto(host.address);
  return { page, context, host, disk };
}

/** @param {Page} page */
export const runningGame = (page) => page.frameLocator(".running iframe");

/** Puts the whole text of the open file in place of what it has. @param {Page} page @param {string} text */
export async function retype(page, text) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Waits for the editor to have a text, and gives all that it has. @param {Page} page @param {string} part */
export async function textWith(page, part) {
  await page.locator(".cm-content", { hasText: part }).waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Gives the path of what the button downloads. @param {Page} page @param {string} name @param {Project} disk */
export async function downloaded(page, name, disk) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name, exact: true }).click(),
  ]);
  const file = path.join(disk.folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** @param {Page} page @param {Record<string, string | Uint8Array>} files */
export async function drop(page, files) {
  const all = Object.entries(files).map(([name, contents]) => ({
    name,
    base64: Buffer.from(contents).toString("base64"),
  }));
  await page.locator("main").waitFor();
  await page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const { name, base64 } of all) {
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, all);
}

/** Clicks what is lit, or else a button, until the game is over. @param {Page | FrameLocator} table */
export async function playToTheEnd(table) {
  for (;;) {
    await table.locator(`${ASKED}, .verdict`).waitFor();
    if (await table.locator(".verdict").count()) return;
    const lit = table.locator(".lit");
    const choice = (await lit.count()) ? lit : table.locator(".choice:enabled");
    // The table may have moved on since it was looked at.
    await choice
      .first()
      .click({ timeout: 2000 })
      .catch(() => {});
  }
}
