// The middle of the table as the look lays it out, and cards as large as there is room for.

import { h, isWideScreen } from "./dom.js";
import { heldZone } from "./panels.js";
import { drawZones } from "./rows.js";

/** @import { Painter } from "./things.js" */
/** @import { Board, Play } from "./types.js" */

/** In pixels, for a card's width. */
const SMALLEST = 36;
const LARGEST = 170;
const LARGEST_ON_A_PHONE = 104;

/** @param {Painter} painter @param {Play} play @param {(board: Board) => HTMLElement} drawBoard */
export function drawFelt(painter, play, drawBoard) {
  /** @param {string} name */
  const place = (name) => {
    if (name === ".") return [h(".space")];
    const zones = play.zones.filter((zone) => painter.placeOf(zone) === name);
    const shared = zones.filter((zone) => zone.holder === null);
    return [
      ...play.boards.filter((board) => board.name === name).map(drawBoard),
      ...drawZones(painter, shared, true),
      ...zones.filter((zone) => zone.holder !== null).map((zone) => heldZone(painter, zone)),
    ];
  };
  /** @param {string[]} names */
  const column = (names) => (names.length === 1 ? place(names[0]) : [h(".felt-column", names.flatMap(place))]);
  return painter.scene.look.table.map((row) => h(".felt-row", row.flatMap(column)));
}

/**
 * Sets `--fitted` to the widest that cards can be with nothing spilling out of these parts.
 * @param {HTMLElement} stage @param {HTMLElement[]} parts
 */
export function fitCards(stage, parts) {
  const spills = (/** @type {HTMLElement} */ part) =>
    part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
  let fits = SMALLEST;
  let tooWide = (isWideScreen() ? LARGEST : LARGEST_ON_A_PHONE) + 1;
  while (tooWide - fits > 1) {
    const width = Math.floor((fits + tooWide) / 2);
    stage.style.setProperty("--fitted", `${width}px`);
    if (parts.some(spills)) tooWide = width;
    else fits = width;
  }
  stage.style.setProperty("--fitted", `${fits}px`);
}
