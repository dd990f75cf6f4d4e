// Square, open and hex boards. Lengths are in cells, and the style sheet decides how large a cell is.

import { clueMarks } from "./clues.js";
import { h, titled } from "./dom.js";
import { pointable, withAttached } from "./things.js";

/** @import { Board, Card, Cell, Variable } from "./types.js" */
/** @import { Painter } from "./things.js" */

const HEX_HEIGHT = 2 / Math.sqrt(3);

/** @param {Painter} painter @param {Board} board @param {Variable[]} compass directions to show around it */
export function drawBoard(painter, board, compass) {
  const isHex = board.grid === "hex";
  const height = isHex ? HEX_HEIGHT : 1;
  const corners = board.cells.map(({ x, y }) => (isHex ? [x + y / 2, y * 0.75 * HEX_HEIGHT] : [x, y]));
  const margin = compass.length ? 0.7 : 0.1;
  /** @param {number} axis @param {number} size */
  const extent = (axis, size) => {
    const all = corners.map((corner) => corner[axis]);
    const least = all.reduce((a, b) => Math.min(a, b)) - margin;
    return [least, all.reduce((a, b) => Math.max(a, b)) + size + margin - least];
  };
  const [[left, across], [top, down]] = [extent(0, 1), extent(1, height)];
  const cells = board.cells.map((cell, index) => {
    const place = { "--x": corners[index][0] - left, "--y": corners[index][1] - top };
    return drawCell(painter, cell, place);
  });
  /** @param {Variable} variable */
  const marker = ({ name, text, compass }) => {
    const side = compass?.side ?? 0;
    const angle = isHex ? [0, 60, 90, 120, 180, 240, 270, 300][side] : side * 45;
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const reach = across / 2 - 0.3;
    const place = { "--x": across / 2 + cos * reach, "--y": down / 2 + sin * (isHex ? reach : down / 2 - 0.3) };
    const picture = painter.picture({ as: "symbol", id: compass?.symbol, ink: "#ffd166" });
    return h(".compass", { ...place, role: "img", "aria-label": `${titled(name)}: ${text}` }, picture);
  };
  const owner = board.holder === null ? null : painter.scene.seats[board.holder].name;
  const title = owner ? `${owner}’s ${board.name}` : titled(board.name);
  const sizes = { "--across": across, "--down": down, "--height": height, "--ground": board.color };
  return h(
    "section.board-frame",
    { "aria-label": title, ...sizes },
    board.holder !== null && h("h3", painter.badge(board.holder), title),
    h(".board-room", h(`.board.${board.grid}`, cells, compass.map(marker))),
  );
}

/** @param {Painter} painter @param {Cell} cell @param {Record<string, number>} place */
function drawCell(painter, cell, place) {
  /** @param {Card} card */
  const laid = (card) => {
    const riders = card.attached.flatMap(withAttached).filter((other) => other.piece);
    return h(
      `span.occupant.${card.piece ? "is-piece" : "is-card"}${card.id ? "" : ".unseen"}`,
      { "--seat": card.owner == null ? null : painter.color(card.owner) },
      painter.piece(card),
      riders.map((rider) => h("span.rider", painter.piece(rider))),
      painter.tags(card),
      clueMarks(card),
      !card.id && card.owner != null && painter.badge(card.owner),
    );
  };
  const notes = cell.notes.map(([name, text]) => `${name} ${text}`);
  const words = [cell.name, cell.mark || [], cell.cards.map((card) => painter.spoken(card)), notes];
  const element = h(
    "button.thing.cell",
    { type: "button", "aria-label": [...words.flat(), ...(cell.last ? ["last move"] : [])].join(", ") },
    { ...place, "--ground": cell.color, "--ink": cell.ink, "--crowd": cell.cards.length },
    h("span.ground"),
    (!cell.cards.length || cell.mark.length <= 4) &&
      h("span.mark", cell.symbol && painter.picture({ as: "symbol", id: cell.symbol, ink: cell.ink }), cell.mark),
    h("span.coordinate", cell.name),
    cell.cards.map(laid),
    notes.length > 0 && h("span.notes", cell.notes.map(([, text]) => text).join(" · ")),
  );
  element.classList.toggle("last", cell.last);
  element.classList.toggle("filled", cell.cards.length > 0);
  const cards = cell.cards.flatMap(withAttached);
  const spots = [cell.spot, ...cards.map(({ spot }) => spot)];
  return pointable(element, { spots, cards, word: cell.word, kinds: cards.length ? ["card", "cell"] : ["cell"] });
}
