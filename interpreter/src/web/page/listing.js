// How a game is offered, in the lobby and on the site's first screen.

/** `2 to 4 players` @param {[number, number]} players the least and the most */
export function playersInWords([least, most]) {
  if (least !== most) return `${least} to ${most} players`;
  return least === 1 ? "1 player" : `${least} players`;
}

/** Neighbours in the list differ. @param {number} index */
export const hueOfTile = (index) => (150 + index * 47) % 360;
