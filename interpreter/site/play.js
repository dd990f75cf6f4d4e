// `play.html`: a built-in game, or in a frame the game that is being designed.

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
  void keepOffline("play");
  await player.resumeOrAsk(title);
}

/** @returns {DesignTable} */
function designTable() {
  /** @type {Player} */
  let player;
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
      const isSameGame = JSON.stringify(recipe) === JSON.stringify(player.recipe);
      [table.engine.files, table.onWritten, table.keepsScenarios, player.recipe] = [files, written, true, recipe];
      if (table.standing && isSameGame) await table.change("take-edit");
      else if (table.standing || !(await player.resume())) await deal(wanted);
    },
    give: (card) => player.table.change("obey", { do: "give", card, seat: `p${(player.table.viewer ?? 0) + 1}` }),
  };
}

const game = new URLSearchParams(location.hash.slice(1)).get("game");
if (game) playBuiltIn(game).catch(showFailure);
else if (frameElement) frameElement.dispatchEvent(new CustomEvent("table", { detail: designTable() }));
else location.replace(".");
addEventListener("hashchange", () => location.reload());
