// Bots, in a pupil's words.

import { called, t } from "./words.js";

/** Those that play any game, as `--seats` names them. */
export const BUILT_IN_BOTS = ["random", "greedy", "mcts"];

/** @param {string} bot as `--seats` names it: `greedy`, `mcts:200`, `keen` or `mcts+keen` */
export function botName(bot) {
  const [player, guide] = bot.split("+");
  if (guide) return t("Strong bot that plays like “{name}”", { name: called(guide) });
  if (player === "random") return t("Easy bot");
  if (player === "greedy") return t("Fair bot");
  if (player === "mcts" || player.startsWith("mcts:")) return t("Strong bot");
  return t("“{name}” bot", { name: called(player) });
}
