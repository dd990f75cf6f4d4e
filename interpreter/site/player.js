// The table page with no server. It keeps the game in the browser, and passes the screen between the people who share it.

import { useInPlaceOfServer } from "../src/web/page/api.js";
import { attempt, button, fill, h, isolated, toast } from "../src/web/page/dom.js";
import { ignoreEchoes } from "../src/web/page/gestures.js";
import { openingForm } from "../src/web/page/opening.js";
import { openTable, tableMenu } from "../src/web/page/table.js";
import { LocalTable } from "./local-table.js";

/** @import { Recipe } from "../src/web/page/types.js" */
/** @import { EngineSource, Files, Standing } from "./types.js" */

export class Player {
  #door = h("main.door");
  #handOver = h(".hand-over", { role: "status", hidden: true });
  #hasWarned = false;

  /**
   * @param {EngineSource} source @param {Files} files @param {Recipe} recipe
   * @param {string} key names the game in the storage @param {() => Storage} storage which a browser may refuse
   */
  constructor(source, files, recipe, key, storage) {
    this.recipe = recipe;
    this.key = `cardwright table ${key}`;
    this.storage = storage;
    this.table = new LocalTable(source, files);
    this.table.onChange = (standing) => this.#follow(standing);
    useInPlaceOfServer(this.table);
    ignoreEchoes();
    tableMenu.prepend(button("New game", () => this.askHowToPlay()));
    document.addEventListener("click", (event) => this.#followSeatLink(event));
    fill(document.body, this.#door);
  }

  /** Takes up the game that was left unfinished. False if there is none, or it no longer holds. */
  async resume() {
    try {
      const record = this.storage().getItem(this.key);
      if (record) await this.table.change("resume", record);
      return Boolean(record);
    } catch {
      return false;
    }
  }

  /** @param {string} title */
  async resumeOrAsk(title) {
    if (await this.resume()) return;
    const play = button("Play", () => this.askHowToPlay(), ".primary");
    fill(this.#door, h("h1", title), play);
    await attempt(() => this.askHowToPlay());
  }

  askHowToPlay() {
    return openingForm(this.recipe, async () => {});
  }

  /** @param {Standing} standing */
  #follow(standing) {
    if (this.#door.isConnected) {
      this.#door.replaceWith(this.#handOver);
      openTable("here");
    }
    this.#store(standing);
    const { people, person_asked: asked, has_secrets, names } = standing;
    const { table } = this;
    const mustPass = people.length > 1 && has_secrets && asked !== null && asked !== table.viewer;
    if (mustPass) table.viewer = null;
    else if (asked !== null) table.viewer = asked;
    else if (people.length < 2) table.viewer = people[0] ?? null;
    else if (!people.includes(table.viewer ?? -1)) table.viewer = null;
    this.#handOver.hidden = !mustPass;
    if (!mustPass) return;
    const name = isolated(names[asked]);
    const take = button(`I am ${name}`, () => this.#look(asked), ".primary");
    fill(this.#handOver, h("b", `Pass the screen to ${name}.`), take);
  }

  /** @param {number | null} seat */
  #look(seat) {
    this.table.viewer = seat;
    this.#handOver.hidden ||= seat === this.table.standing?.person_asked;
    return this.table.show();
  }

  /** The host's tools have a link to each seat. @param {MouseEvent} event */
  #followSeatLink(event) {
    const link = event.target instanceof Element && event.target.closest('a[href^="#/at/"]');
    const { keys = [], names = [] } = this.table.standing ?? {};
    if (!link) return;
    event.preventDefault();
    link.closest("dialog")?.close();
    const seat = keys.indexOf(link.getAttribute("href")?.slice("#/at/".length) ?? "");
    void attempt(() => this.#look(seat < names.length ? seat : null));
  }

  /** @param {Standing} standing */
  #store({ record, is_over }) {
    try {
      if (is_over) this.storage().removeItem(this.key);
      else this.storage().setItem(this.key, record);
    } catch {
      if (!this.#hasWarned) toast("This browser will not keep the game, so it ends if you leave the page.");
      this.#hasWarned = true;
    }
  }
}

/** In place of the table. @param {unknown} error */
export function showFailure(error) {
  const words = error instanceof Error ? error.message : String(error);
  fill(document.body, h("main.door", h("h1", "This game cannot be played"), h("pre.fault", words)));
}
