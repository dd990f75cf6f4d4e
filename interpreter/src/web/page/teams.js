// Who plays with whom, and who has won.

import { listed, seatWord, t, translated } from "./words.js";

/** @import { Painter } from "./things.js" */
/** @import { Play } from "./types.js" */

/** @param {Play} play @param {number} seat */
export const teamOf = (play, seat) => play.teams.find((team) => team.seats.includes(seat));

/** @param {Painter} painter @param {Play} play */
export function verdict({ scene: { seats } }, { teams, winners }) {
  const won = seats.flatMap((_, seat) => (winners?.includes(seatWord(seat)) ? seat : []));
  const isCooperative = seats.length > 1 && teams[0]?.seats.length === seats.length;
  if (isCooperative) return won.length ? `★ ${t("Everyone wins together")}` : t("The game wins this time");
  const sides = teams.filter((team) => team.seats.some((seat) => won.includes(seat)));
  const alone = won.filter((seat) => !sides.some((team) => team.seats.includes(seat)));
  const names = [
    ...sides.map((team) => t("Team {name}", { name: translated(team.name) })),
    ...alone.map((seat) => seats[seat].name),
  ];
  if (names.length > 1) return `★ ${t("{winners} share the win", { winners: listed(names) })}`;
  return `★ ${names.length ? t("{winner} wins", { winner: names[0] }) : t("Nobody wins")}`;
}
