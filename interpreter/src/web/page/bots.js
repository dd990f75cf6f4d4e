// Bots, in a pupil's words.

import { titled } from "./dom.js";

/** Those that play any game, as `--seats` names them. */
export const BUILT_IN_BOTS = ["random", "greedy", "mcts"];

/** @param {string} bot as `--seats` names it: `greedy`, `mcts:200`, `keen` or `mcts+keen` */
export function botName(bot) {
  const [player, guide] = bot.split("+");
  if (guide) return `Strong bot that plays like “${titled(guide)}”`;
  if (player === "random") return "Easy bot";
  if (player === "greedy") return "Fair bot";
  if (player === "mcts" || player.startsWith("mcts:")) return "Strong bot";
  return `“${titled(player)}” bot`;
}
