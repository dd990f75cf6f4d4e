// Stands in for the server: it answers the table page's requests from an engine, wakes the bots and runs the clock.

import { ONLY_KEY, Refusal, STATUS } from "../src/web/page/api.js";
import { attempt, pause } from "../src/web/page/dom.js";
import icon from "../src/web/page/icon.svg";
import { translated } from "../src/web/page/words.js";
import { Ended, Engine } from "./engine.js";

/** @import { Scene } from "../src/web/page/types.js" */
/** @import { EngineSource, Files, Standing } from "./types.js" */

/** A longer clock is looked at again after an hour, as a timer that is set for weeks fires at once. */
const LONGEST_WAIT = 3_600_000;

/** How each address that the page asks for starts. */
const API = new RegExp(`^/api/\\w+/${ONLY_KEY}/?`);

export class LocalTable {
  /** @type {Standing | null} */
  standing = null;
  /** The seat of whoever has the screen, or none for all to look at. @type {number | null} */
  viewer = null;
  hasLobby = false;
  keepsScenarios = false;
  /** Told after each change, before it is shown. @type {(standing: Standing) => void} */
  onChange = () => {};
  /** @type {(files: Files) => void} */
  onWritten = () => {};

  /** @type {{ tag: string, scene: Scene } | null} */
  #shown = null;
  /** From when a scene is asked for until one comes. */
  #isShowing = false;
  #news = new EventTarget();
  /** @type {Map<string, string | Promise<string>>} */
  #pictures = new Map();
  /** Those that the game is played under, which an edit may not yet have replaced. @type {Files} */
  #playedFiles;
  /** @type {Engine | null} */
  #thinker = null;
  /** The ticket that it is thinking about. @type {string | null} */
  #thought = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #clock;

  /** @param {EngineSource} source @param {Files} files */
  constructor(source, files) {
    this.engine = new Engine(source, files);
    this.#playedFiles = files;
    this.engine.recover = async (method, send) => {
      if (!this.standing || method === "table.open") return;
      const { result } = await send("table.resume", this.standing.record, this.#playedFiles);
      this.#take(result, this.#playedFiles);
      // If it was the showing that crashed, it would again.
      if (!this.#isShowing) void attempt(() => this.show());
    };
  }

  /** One of the methods that give the table's new standing. @param {string} method @param {unknown} [argument] */
  async change(method, argument) {
    const { files } = this.engine;
    /** @type {Standing} */
    const standing = await this.engine.ask(`table.${method}`, argument).catch((error) => {
      // After a crash the page must be shown the table as it is taken up again.
      if (error.status === STATUS.crashed && this.standing) this.show().catch(() => {});
      throw error;
    });
    this.#take(standing, files);
    if (!standing.is_discreet || !this.#shown) await this.show();
    if (standing.refusal) throw new Refusal(STATUS.refused, standing.refusal);
  }

  /** @param {Standing} standing @param {Files} files */
  #take(standing, files) {
    const hasNewFiles = standing.stamp !== this.standing?.stamp;
    this.standing = standing;
    if (hasNewFiles) {
      this.#forgetPictures();
      this.#playedFiles = files;
    }
    const isOvertaken = this.#thought !== null && this.#thought !== standing.ticket;
    if (hasNewFiles || isOvertaken) this.#stopThinking();
    this.onChange(standing);
    clearTimeout(this.#clock);
    if (standing.time_left !== null) {
      const keepTime = () => attempt(() => this.change("keep-time"));
      this.#clock = setTimeout(keepTime, Math.min(standing.time_left + 10, LONGEST_WAIT));
    }
    if (standing.bot_waits !== null && this.#thought === null) void attempt(() => this.#playBot(standing));
  }

  #stopThinking() {
    this.#thinker?.end();
    this.#thinker = null;
    this.#thought = null;
  }

  /** @param {Standing} standing */
  async #playBot({ ticket, record, bot_waits }) {
    this.#thought = ticket;
    const thinker = (this.#thinker ??= new Engine(this.engine.source, this.#playedFiles));
    try {
      const [text] = await Promise.all([thinker.ask("table.think", record), pause(bot_waits ?? 0)]);
      if (thinker !== this.#thinker) return;
      this.#thought = null;
      await this.change("move-bot", [ticket, text, null]);
    } catch (error) {
      if (error instanceof Ended || !(error instanceof Error)) return;
      // The table may first have to be taken up again, which gives it a new ticket.
      await this.engine.ask("table.save");
      this.#stopThinking();
      await this.change("move-bot", [this.standing?.ticket, null, error.message]);
    }
  }

  /** Hands the page the table as its viewer sees it. */
  async show() {
    const { viewer } = this;
    this.#isShowing = true;
    /** @type {Scene} */
    const scene = await this.engine.ask("table.scene", viewer);
    this.#isShowing = false;
    if (viewer !== this.viewer) return;
    this.#shown = { tag: String(Number(this.#shown?.tag ?? 0) + 1), scene };
    this.#news.dispatchEvent(new Event("scene"));
  }

  /** @param {string | null} seen @param {AbortSignal | null} [signal] */
  async #nextScene(seen, signal) {
    if (this.#shown && this.#shown.tag !== seen) return this.#shown;
    await new Promise((resolve, reject) => {
      this.#news.addEventListener("scene", resolve, { once: true });
      signal?.addEventListener("abort", reject);
    });
    return this.#shown;
  }

  /** @param {string} address @param {any} body @param {RequestInit} more */
  async ask(address, body, { signal }) {
    const [path, query] = address.replace(API, "").split("?");
    try {
      if (path === "" && query) return await this.#nextScene(new URLSearchParams(query).get("seen"), signal);
      return await this.#route(path, body);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.status, translated(error.message)) : error;
    }
  }

  /** @param {string} path @param {any} body */
  async #route(path, body) {
    if (path === "") return this.change("act", [this.viewer, body]);
    if (path === "tables") return this.change("open", body.order);
    if (path === "tables/1") return this.change("obey", body);
    const method = `table.${path.replace("tables/1/", "")}`;
    const { result, written } = await this.engine.call(method, path === "why" ? [this.viewer, body] : body);
    if (written.size) this.onWritten(written);
    return result;
  }

  /** @param {string} path */
  address(path) {
    return path === "/page/icon.svg" ? icon : `#${path}`;
  }

  /** @param {HTMLImageElement} picture @param {string} path */
  load(picture, path) {
    const known = this.#pictures.get(path) ?? this.#draw(path);
    if (typeof known === "string") {
      picture.src = known;
      return;
    }
    this.#pictures.set(path, known);
    known.then(
      (address) => (picture.src = address),
      () => picture.dispatchEvent(new Event("error")),
    );
  }

  /** @param {string} path */
  async #draw(path) {
    const wanted = Object.fromEntries(new URLSearchParams(path.split("?")[1]));
    /** @type {string} */
    const svg = await this.engine.ask("table.art", { ...wanted, seat: wanted.seat ? Number(wanted.seat) : null });
    const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    this.#pictures.set(path, address);
    return address;
  }

  /** The old ones stay a while, for what is still on the screen. */
  #forgetPictures() {
    const old = [...this.#pictures.values()];
    this.#pictures.clear();
    setTimeout(() => old.forEach((address) => typeof address === "string" && URL.revokeObjectURL(address)), 10_000);
  }
}
