// What has happened since the viewer's last move, in the log's sentences. On a phone the log is out of sight.

import { h } from "./dom.js";

/** @import { Painter } from "./things.js" */
/** @import { Play } from "./types.js" */

/** The most lines from the turn of that move, and from later turns. */
const [OF_THAT_TURN, OF_LATER_TURNS] = [3, 4];

/** The game's goal comes first, until the viewer has moved. @param {Painter} painter @param {Play} play */
export function lately(painter, { log }) {
  const { me, about } = painter.scene;
  const own = log.findLastIndex(([kind, , mover]) => kind === "move" && (me === null || mover === me));
  const since = log.slice(own + (me === null && own >= 0 ? 0 : 1));
  const nextTurn = since.findIndex(([kind]) => kind === "turn");
  const thatTurn = nextTurn < 0 ? since : since.slice(0, nextTurn);
  const lines = [
    ...(own < 0 ? [] : gist(thatTurn).slice(-OF_THAT_TURN)),
    ...gist(since.slice(thatTurn.length)).slice(-OF_LATER_TURNS),
  ];
  const told = lines.map(([, text]) => h("span", painter.named(text), /[.!?)]$/.test(text) ? " " : ". "));
  return [own < 0 && about && h(".goal", about), told.length > 0 && h(".lately", { tabindex: 0 }, told)];
}

/** The moves, each with what the game's author says of it, or else with what the engine says. @param {Play["log"]} lines */
function gist(lines) {
  /** @type {Play["log"][]} */
  const parts = [[]];
  for (const line of lines) {
    if (line[0] === "turn" || line[0] === "move") parts.push([]);
    if (line[0] !== "turn") parts.at(-1)?.push(line);
  }
  return parts.flatMap((part) =>
    part.some(([kind]) => kind === "said") ? part.filter(([kind]) => kind !== "effect") : part,
  );
}
