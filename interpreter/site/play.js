// `play.html`: a built-in game, or in a frame the game that is being designed.

import { h } from "../src/web/page/dom.js";
import { tableMenu } from "../src/web/page/table.js";
import { seatWord } from "../src/web/page/words.js";
import { engineSource, keepOffline } from "./fetching.js";
import { Player, showFailure } from "./player.js";

/** @import { DesignTable, FollowedGame } from "./types.js" */

/** @param {string} game */
async function playBuiltIn(game) {
  const recipe = { game, mods: [], options: {} };
  const player = new Player(await engineSource("site-play"), new Map(), recipe, game, () => localStorage);
  /** @type {{ title: string }} */
  const { title } = await player.table.engine.ask("table.game", recipe);
  document.title = title;
  tableMenu.append(h("a.button", { href: "." }, "All games"));
  void keepOffline("play");
  await player.resumeOrAsk(title);
}

/** @returns {DesignTable} */
function designTable() {
  /** @type {Player} */
  let player;
  /** The key of the game that is on the table. @type {string | null} */
  let seated = null;
  /** The designer against quick bots. @param {FollowedGame} wanted */
  const deal = async ({ recipe, players, staged }) => {
    const seats = Array.from({ length: players }, (_, seat) => (seat ? { bot: "greedy" } : {}));
    await player.table.change("open", { ...recipe, seats, seed: staged.length ? 1 : null });
    if (staged.length) await player.table.change("stage", staged);
  };
  return {
    async follow(wanted) {
      const { source, files, recipe, key, written } = wanted;
      player ??= new Player(source, files, recipe, key, () => sessionStorage);
      const { table } = player;
      table.engine.files = files;
      table.onWritten = written;
      table.keepsScenarios = true;
      if (key === seated) return table.change("take-edit");
      player.recipe = recipe;
      player.key = key;
      seated = null;
      if (!(await player.resume())) await deal(wanted);
      seated = key;
    },
    give: (card) => player.table.change("obey", { do: "give", card, seat: seatWord(player.table.viewer ?? 0) }),
  };
}

const game = new URLSearchParams(location.hash.slice(1)).get("game");
if (game) playBuiltIn(game).catch(showFailure);
else if (frameElement) frameElement.dispatchEvent(new CustomEvent("table", { detail: designTable() }));
else location.replace(".");
addEventListener("hashchange", () => location.reload());
