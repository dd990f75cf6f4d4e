// Grids and maps. Lengths are in cells, and the style sheet decides how large a cell is.

import { clueMarks } from "./clues.js";
import { arrows, badges, cueFacts, tints } from "./cues.js";
import { h } from "./dom.js";
import { pointable, turned, withAttached } from "./things.js";
import { called, t, translated } from "./words.js";

/** @import { Board, Card, Cell, Variable } from "./types.js" */
/** @import { Painter } from "./things.js" */

const HEX_HEIGHT = 2 / Math.sqrt(3);

/** @param {Painter} painter @param {Board} board @param {Variable[]} compass directions to show around it */
export function drawBoard(painter, board, compass) {
  const isHex = board.grid === "hex";
  const margin = compass.length ? 0.7 : board.grid === "map" ? 0 : 0.1;
  const [left, top] = board.bounds.map((start) => start - margin);
  const [across, down] = board.bounds.slice(2).map((length) => length + 2 * margin);
  const cells = board.cells.map((cell) =>
    drawCell(painter, cell, { "--x": cell.at[0] - left, "--y": cell.at[1] - top }),
  );
  /** @param {"board" | "labels"} form */
  const layer = (form) => {
    if (!board.underlay) return null;
    const [x, y, width, height] = board.underlay;
    const area = { "--x": x - left, "--y": y - top, "--across": width, "--down": height };
    return h(`.layer.of-${form}`, area, painter.picture({ as: form, id: board.number }));
  };
  const layers = [layer("board"), board.grid === "map" && layer("labels")];
  /** @param {Variable} variable */
  const marker = ({ name, text, compass }) => {
    const side = compass?.side ?? 0;
    const angle = isHex ? [0, 60, 90, 120, 180, 240, 270, 300][side] : side * 45;
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const reach = across / 2 - 0.3;
    const place = { "--x": across / 2 + cos * reach, "--y": down / 2 + sin * (isHex ? reach : down / 2 - 0.3) };
    const picture = painter.picture({ as: "symbol", id: compass?.symbol, ink: "#ffd166" });
    return h(".compass", { ...place, role: "img", "aria-label": `${called(name)}: ${text}` }, picture);
  };
  const owner = board.holder === null ? null : painter.scene.seats[board.holder].name;
  const title = owner ? t("{holder}’s {name}", { holder: owner, name: translated(board.name) }) : called(board.name);
  const sizes = { "--across": across, "--down": down, "--height": isHex ? HEX_HEIGHT : 1, "--ground": board.color };
  return h(
    "section.board-frame",
    { "aria-label": title, ...sizes },
    board.holder !== null && h("h3", painter.badge(board.holder), title),
    h(
      ".board-room",
      { "data-bounds": [left, top, across, down].join(" ") },
      h(
        `.board.${board.grid}${board.upside_down ? ".upside-down" : ""}`,
        layers,
        cells,
        arrows(painter, board, [left, top]),
        compass.map(marker),
      ),
    ),
    h(
      ".beyond",
      { "aria-hidden": "true" },
      ["up", "down", "left", "right"].map((side) => h(`span.${side}`)),
    ),
  );
}

/** @param {Painter} painter @param {Card} card */
function occupant(painter, card) {
  const riders = card.attached.flatMap(withAttached).filter((other) => other.piece || other.stands);
  /** @param {Card} other */
  const rider = (other) =>
    h(
      `span.rider${other.stands ? ".standing" : ""}`,
      { "--dx": other.stands?.[0], "--dy": other.stands?.[1] },
      turned(painter.piece(other), other.angle),
    );
  return h(
    `span.occupant.${card.sides ? "is-tile" : card.piece ? "is-piece" : "is-card"}${card.id ? "" : ".unseen"}`,
    { "--seat": card.owner == null ? null : painter.color(card.owner) },
    turned(painter.piece(card), card.angle),
    riders.map(rider),
    painter.tags(card),
    clueMarks(card),
    badges(painter, card),
    !card.id && card.owner != null && painter.badge(card.owner),
  );
}

/** The whole length of a route or an edge, in the colour of whoever has a piece there. @param {Painter} painter @param {Cell} cell */
function stretch(painter, { at, ends, cards }) {
  if (!ends) return null;
  const [[fromX, fromY], [toX, toY]] = ends;
  const owner = cards.at(-1)?.owner;
  return h("span.stretch", {
    "--dx": (fromX + toX) / 2 - at[0],
    "--dy": (fromY + toY) / 2 - at[1],
    "--length": Math.hypot(toX - fromX, toY - fromY),
    "--angle": `${Math.atan2(toY - fromY, toX - fromX).toFixed(4)}rad`,
    "--seat": owner == null ? null : painter.color(owner),
  });
}

/** @param {Painter} painter @param {Cell} cell @param {Record<string, number>} place */
function drawCell(painter, cell, place) {
  const notes = cell.notes.map(([name, text]) => `${name} ${text}`.trim());
  const words = [
    cell.name,
    cell.mark || [],
    cell.facts,
    cueFacts(painter, cell.spot),
    cell.cards.map((card) => painter.spoken(card)),
    notes,
  ];
  // A map's underlay has its places and their marks already.
  const ground = !cell.form && [
    h("span.ground"),
    h("span.coordinate", { "--name-ink": cell.name_ink }, cell.name),
    (!cell.cards.length || cell.mark.length <= 4) &&
      h("span.mark", cell.symbol && painter.picture({ as: "symbol", id: cell.symbol, ink: cell.ink }), cell.mark),
  ];
  const occupants = cell.cards.map((card) => occupant(painter, card));
  const element = h(
    `button.thing.cell.${cell.form ? `site.is-${cell.form}` : "plot"}`,
    { type: "button", "aria-label": [...words.flat(), ...(cell.last ? [t("last move")] : [])].join(", ") },
    { ...place, "--width": cell.width, "--ground": cell.color, "--ink": cell.ink, "--crowd": cell.cards.length },
    ground,
    tints(painter, cell),
    stretch(painter, cell),
    cell.form ? h("span.huddle", { "--abreast": Math.ceil(Math.sqrt(occupants.length)) }, occupants) : occupants,
    notes.length > 0 && h("span.notes", cell.notes.map(([name, text]) => text || name).join(" · ")),
  );
  element.classList.toggle("last", cell.last);
  element.classList.toggle("filled", cell.cards.length > 0);
  element.classList.toggle("clear", cell.color === "transparent");
  const cards = cell.cards.flatMap(withAttached);
  const spots = [cell.spot, ...cards.map(({ spot }) => spot)];
  return pointable(element, { spots, cards, word: cell.word, kinds: cards.length ? ["card", "cell"] : ["cell"] });
}
