// A scratch project with a server in it, a browser, and a player who only clicks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

/** @import { Page } from "playwright-core" */

export const repository = path.join(import.meta.dirname, "../../..");
const target = process.env.CARGO_TARGET_DIR ?? path.join(repository, "target");
export const program = process.env.CARDWRIGHT ?? path.resolve(target, "debug", "cardwright");

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = folders.map((folder) => path.join(folder, name)).find(fs.existsSync);
  if (!found) throw new Error(`the browser tests need \`${name}\` on PATH`);
  return found;
}

/** @param {string[]} [flags] */
export const launch = (flags = []) =>
  chromium.launch({ executablePath: onPath("chromium"), args: ["--disable-gpu", "--disable-quic", ...flags] });

/** A tab that is closed after the test. Playwright drives only its own build of Firefox. @param {import("node:test").TestContext} t */
export async function firefoxTab(t) {
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    timeout: 120_000,
  });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await page.setViewport(DESKTOP.viewport);
  return page;
}

export class Project {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "cardwright-"));
  /** @type {import("node:child_process").ChildProcess | undefined} */
  server;
  /** @type {Page[]} */
  pages = [];
  /** @type {Error[]} */
  errors = [];

  /** @param {import("playwright-core").Browser} [browser] for its tabs */
  constructor(browser) {
    this.browser = browser;
  }

  /** Starts a server, and gives the links that it prints: the host's first. @param {string} flags */
  async serve(flags) {
    const words = ["serve", "--port", "0", "--bot-pause", "0", ...flags.split(" ").filter(Boolean)];
    const server = (this.server = spawn(program, words, { cwd: this.folder }));
    let complaint = "";
    server.stderr.on("data", (text) => (complaint += text));
    const links = [];
    for await (const line of createInterface(server.stdout)) {
      links.push(line.slice(line.search(/https?:\/\//)));
      if (!/^\w/.test(flags) || line.startsWith("Spectators")) return links;
    }
    throw new Error(`the server did not start: ${complaint}`);
  }

  async kill() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }

  /** A browser of its own, at no address yet. @param {import("playwright-core").BrowserContextOptions} device */
  async tab(device = DESKTOP) {
    if (!this.browser) throw new Error("this project was given no browser");
    const page = await this.browser.newPage({ reducedMotion: "reduce", ...device });
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.errors.push(error));
    // While working on the page, this spares a build for each edit.
    if (process.env.PAGE_FROM_DISK) {
      const file = (/** @type {string} */ url) => path.join(repository, "interpreter/src/web/page", path.basename(url));
      await page.route("**/page/*", (route) => route.fulfill({ path: file(route.request().url()) }));
    }
    this.pages.push(page);
    return page;
  }

  /** @param {string} link @param {import("playwright-core").BrowserContextOptions} [device] */
  async open(link, device) {
    const page = await this.tab(device);
    await page.goto(link);
    return page;
  }

  /** Copies a folder of the repository to the same place here. @param {string} name */
  copy(name) {
    fs.cpSync(path.join(repository, name), path.join(this.folder, name), { recursive: true });
  }

  /** @param {string} name @param {string} text */
  write(name, text) {
    fs.mkdirSync(path.dirname(path.join(this.folder, name)), { recursive: true });
    fs.writeFileSync(path.join(this.folder, name), text);
  }

  /** @param {string} name @param {string} old @param {string} replacement */
  edit(name, old, replacement) {
    const file = path.join(this.folder, name);
    const text = fs.readFileSync(file, "utf8");
    if (!text.includes(old)) throw new Error(`${name} has no \`${old}\``);
    fs.writeFileSync(file, text.replace(old, replacement));
  }

  /** Fails if a page threw. */
  async close() {
    await Promise.all(this.pages.map((page) => page.close()));
    await this.kill();
    fs.rmSync(this.folder, { recursive: true });
    if (this.errors.length) throw this.errors[0];
  }
}

/** A project that is closed after the test. @param {import("node:test").TestContext} t @param {import("playwright-core").Browser} browser */
export function scratch(t, browser) {
  const project = new Project(browser);
  t.after(() => project.close());
  return project;
}

/** @param {Page} page @param {string | RegExp} name */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {import("playwright-core").Locator} locator @returns {Promise<[number, number]>} */
export async function middle(locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not in view`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** The same numbers for the same seed. @param {number} seed */
export function dice(seed) {
  return (/** @type {number} */ sides) => (seed = (seed * 48271) % 2147483647) % sides;
}

export const ASKED = ".prompt.mine:not([inert])";

/**
 * Waits to be asked, then clicks what is lit, or else a button, until a move is made. False if the game is over.
 * @param {Page} page @param {(sides: number) => number} roll
 */
export async function clickMove(page, roll) {
  await page.locator(`${ASKED}, .verdict`).waitFor();
  if (await page.locator(".verdict").count()) return false;
  const isMove = (/** @type {import("playwright-core").Request} */ request) => request.postDataJSON()?.do === "move";
  const sent = page.waitForResponse((response) => isMove(response.request()));
  const prompt = await page.locator(".prompt").elementHandle();
  // The prompt goes inert within the click that finishes a move, and may be live again before we look.
  await prompt?.evaluate((element) => {
    element.removeAttribute("data-sent");
    new MutationObserver((_, observer) => (element.setAttribute("data-sent", ""), observer.disconnect())).observe(
      element,
      { attributeFilter: ["inert"] },
    );
  });
  for (;;) {
    const counts = await page.evaluate(() =>
      ["[data-sent]", "dialog .lit, dialog .choice", ".lit", ".choice:enabled", ".confirm:enabled"].map(
        (s) => document.querySelectorAll(s).length,
      ),
    );
    const [isSent, inDialog, lit, buttons, confirms] = counts;
    if (isSent) break;
    // The rules may refuse a long list, and seldom the shortest.
    const isPointed = lit && !confirms && (roll(8) || !buttons);
    const selector = inDialog ? "dialog .lit, dialog .choice" : isPointed ? ".lit" : ".choice:enabled";
    const count = inDialog || (selector === ".lit" ? lit : buttons);
    // Cards in a large hand, a fan or a cascade overlap, and show only a corner.
    const element = page.locator(selector).nth(roll(count));
    const position = await element.evaluate((thing) => {
      if (thing.matches(".cascade .card, .fan .card")) return { x: 3, y: 3 };
      return thing.matches(".hand .card") ? { x: 12, y: 40 } : undefined;
    });
    await element.click({ position });
  }
  const response = await sent;
  if (!response.ok()) throw new Error(`a move that was offered was refused: ${await response.text()}`);
  return true;
}

/** @param {Page} page */
export const log = (page) => page.locator(".log li").allTextContents();
