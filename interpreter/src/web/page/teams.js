// Who plays with whom, and who has won.

/** @import { Painter } from "./things.js" */
/** @import { Play } from "./types.js" */

/** @param {Play} play @param {number} seat */
export const teamOf = (play, seat) => play.teams.find((team) => team.seats.includes(seat));

/** `Ann, Bo and Cy` @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {Painter} painter @param {Play} play */
export function verdict({ scene: { seats } }, { teams, winners }) {
  const won = seats.flatMap((_, seat) => (winners?.includes(`p${seat + 1}`) ? seat : []));
  const isCooperative = seats.length > 1 && teams[0]?.seats.length === seats.length;
  if (isCooperative) return won.length ? "★ Everyone wins together" : "The game wins this time";
  const sides = teams.filter((team) => team.seats.some((seat) => won.includes(seat)));
  const alone = won.filter((seat) => !sides.some((team) => team.seats.includes(seat)));
  const names = [...sides.map((team) => `Team ${team.name}`), ...alone.map((seat) => seats[seat].name)];
  return names.length > 1 ? `★ ${names.join(" and ")} share the win` : `★ ${names[0] ?? "Nobody"} wins`;
}
