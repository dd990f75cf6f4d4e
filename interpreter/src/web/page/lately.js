// What has happened since the viewer's last move, in the log's sentences. On a phone the log is out of sight.

import { h } from "./dom.js";
import { t } from "./words.js";

/** @import { Painter } from "./things.js" */
/** @import { Play } from "./types.js" */
/** @typedef {Play["log"]} Lines */

/** The most lines that tell what came of one move. */
const OF_A_MOVE = 2;
/** The most that follow the viewer's move in its turn. */
const OF_THAT_TURN = 5;
/** The most from all later turns together. */
const OF_LATER_TURNS = 6;

/**
 * A paragraph for each turn. The game's goal comes first, until the viewer has moved.
 * @param {Painter} painter @param {Play} play
 */
export function lately(painter, { log }) {
  const { me, about } = painter.scene;
  const own = log.findLastIndex(([kind, , mover]) => kind === "move" && (me === null || mover === me));
  const [thatTurn, ...laterTurns] = cutAt("turn", log.slice(own + 1));
  // However much else came of it, players are told what their move has made them draw.
  const draws = cutAt("move", thatTurn)[0].filter(([, , drawer]) => me !== null && drawer === me);
  const told = new Set([...draws, ...gist(thatTurn).slice(-OF_THAT_TURN)]);
  const outcome = own < 0 ? [] : thatTurn.filter((line) => told.has(line));

  /** @param {Lines[number]} line */
  const sentence = ([, text]) => painter.named(text) + (/[.!?)]$/.test(text) ? " " : ". ");
  // Players know what they have just done, so it is said only to head what came of it.
  const isOwnTold = outcome.length > 0 || (own >= 0 && me === null);
  const turns = laterTurns.map(gist).filter((lines) => lines.length);
  const lastTurns = latest(turns);
  const paragraphs = [
    ...(isOwnTold ? [h("div", h("b", sentence(log[own])), outcome.map(sentence))] : []),
    ...(isOwnTold && lastTurns.length < turns.length ? [h("div", t("The log has the turns in between."))] : []),
    ...lastTurns.map((lines) => h("div", lines.map(sentence))),
  ];
  return [own < 0 && about && h(".goal", about), paragraphs.length > 0 && h(".lately", { tabindex: 0 }, paragraphs)];
}

/** Each line of this kind starts a part. @param {string} kind @param {Lines} lines */
function cutAt(kind, lines) {
  /** @type {Lines[]} */
  const parts = [[]];
  for (const line of lines) {
    if (line[0] === kind) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}

/** A turn's moves, each with the last that the game's author says of it, or else the engine. @param {Lines} turn */
function gist(turn) {
  return cutAt("move", turn).flatMap((part) => {
    const only = (/** @type {string} */ wanted) => part.filter(([kind]) => kind === wanted);
    const told = only("said").length ? only("said") : only("effect");
    return [...only("move"), ...told.slice(-OF_A_MOVE)];
  });
}

/** As many of the last turns as fit. One is cut short only where there would be no move without it. @param {Lines[]} turns */
function latest(turns) {
  /** @type {Lines[]} */
  const kept = [];
  for (const turn of [...turns].reverse()) {
    const room = OF_LATER_TURNS - kept.flat().length;
    const hasMove = kept.flat().some(([kind]) => kind === "move");
    if (room === 0 || (turn.length > room && hasMove)) break;
    kept.unshift(turn.slice(-room));
  }
  return kept;
}
