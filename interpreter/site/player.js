// The table page with no server. It keeps the game in the browser, and passes the screen between the people who share it.

import { ONLY_KEY, useInPlaceOfServer } from "../src/web/page/api.js";
import { attempt, button, fill, h, isolated, messageOf, toast } from "../src/web/page/dom.js";
import { ignoreEchoes } from "../src/web/page/gestures.js";
import { openingForm } from "../src/web/page/opening.js";
import { openTable, tableMenu } from "../src/web/page/table.js";
import { LocalTable } from "./local-table.js";

/** @import { Recipe } from "../src/web/page/types.js" */
/** @import { EngineSource, Files, Standing } from "./types.js" */

const STORED = "cardwright table ";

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
    this.key = key;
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
      const record = this.storage().getItem(STORED + this.key);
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
      openTable(ONLY_KEY);
    }
    this.#store(standing);
    const { person_asked: asked, names } = standing;
    this.table.viewer = nextViewer(standing, this.table.viewer);
    const mustPass = asked !== null && asked !== this.table.viewer;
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
      if (is_over) this.storage().removeItem(STORED + this.key);
      else this.storage().setItem(STORED + this.key, record);
    } catch {
      if (!this.#hasWarned) toast("This browser will not keep the game, so it ends if you leave the page.");
      this.#hasWarned = true;
    }
  }
}

/** Whose side of the table the screen shows after a change. None is what all may see. @param {Standing} standing @param {number | null} viewer so far */
function nextViewer({ people, person_asked: asked, has_secrets }, viewer) {
  if (people.length < 2) return people[0] ?? null;
  // While a bot thinks, whoever has the screen keeps it.
  if (asked === null) return viewer !== null && people.includes(viewer) ? viewer : null;
  // Another person's secrets wait until they say that they have the screen.
  if (has_secrets && asked !== viewer) return null;
  return asked;
}

/** In place of the table. @param {unknown} error */
export function showFailure(error) {
  fill(document.body, h("main.door", h("h1", "This game cannot be played"), h("pre.fault", messageOf(error))));
}
