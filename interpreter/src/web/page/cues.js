// What the look's cues mark: tints on cells, badges on cards, arrows between cards, and the legend of them all.
// None is told by colour alone. A tint has a pattern, a badge a symbol or its label, and an arrow its own sort of line.

import { dialog, h } from "./dom.js";
import { warningsBox } from "./troubles.js";
import { t } from "./words.js";

/** @import { Board, Card, Cell, Cue } from "./types.js" */
/** @import { Painter } from "./things.js" */

/** How many `cues.css` has for tints. */
const PATTERNS = 4;
const LINE_STYLES = ["solid", "dotted", "dashed"];
/** How far from the middle of a cell an arrow starts and ends, in cells. */
const ARROW_GAP = 0.39;

/** @param {Painter} painter @param {string} spot @param {Cue["form"]} [form] */
function marksAt(painter, spot, form) {
  const { legend = [], marks = {} } = painter.scene.play?.cues ?? {};
  const all = (marks[spot] ?? []).map((mark) => ({
    ...legend[mark.cue],
    value: painter.named(mark.value),
    to: mark.to,
  }));
  return all.filter((mark) => !form || mark.form === form);
}

/** All that is marked on a card or a cell, in words. @param {Painter} painter @param {string} spot */
export function cueFacts(painter, spot) {
  const marks = marksAt(painter, spot);
  return [...new Set(marks.map(({ label }) => label))].map((label) => {
    const values = marks.filter((mark) => mark.label === label && mark.value).map(({ value }) => value);
    return values.length ? `${label}: ${values.join(", ")}` : label;
  });
}

/** @param {Cue} cue */
const colorsOf = ({ color, ink }) => ({ "--cue": color, "--cue-ink": ink });

/** @param {Painter} painter @param {Cue} cue */
function symbolOf(painter, { symbol, ink, warns }) {
  return symbol ? painter.picture({ as: "symbol", id: symbol, ink }) : warns && h("b", "!");
}

/** @param {Painter} painter @param {Cue} cue @param {string} words */
function chip(painter, cue, words) {
  const parts = [symbolOf(painter, cue), words && h("span", words)];
  return h(`span.cue-chip${cue.warns ? ".warns" : ""}`, colorsOf(cue), parts);
}

/** The badges of a card, and of those attached to it. @param {Painter} painter @param {Card} card @returns {HTMLElement[]} */
export function badges(painter, card) {
  /** @param {Card} host @returns {string[]} */
  const spots = (host) => [host.spot, ...host.attached.flatMap(spots)];
  const marks = spots(card).flatMap((spot) => marksAt(painter, spot, "badge"));
  if (!marks.length) return [];
  const chips = marks.map((mark) =>
    chip(painter, mark, mark.symbol || mark.warns ? mark.value : `${mark.label} ${mark.value}`.trim()),
  );
  const warning = marks.find((mark) => mark.warns);
  return [
    ...(warning ? [h("span.cue-frame", colorsOf(warning))] : []),
    h("span.cue-chips", { "--chips": chips.length }, chips),
  ];
}

/** @param {Cue} cue */
const wash = (cue) => h(`span.cue-tint.pattern-${cue.nth % PATTERNS}${cue.warns ? ".warns" : ""}`, colorsOf(cue));

/** @param {Painter} painter @param {Cell} cell */
export function tints(painter, cell) {
  const marks = marksAt(painter, cell.spot, "tint");
  const chips = marks.filter((mark) => mark.symbol || mark.value).map((mark) => chip(painter, mark, mark.value));
  return [...marks.map(wash), chips.length > 0 && h("span.cue-chips.of-cell", chips)];
}

/** @param {Cue} cue @param {Record<string, string | number>} [place] */
function arrow(cue, place) {
  return h("span.cue-link", { ...colorsOf(cue), "--line": LINE_STYLES[cue.nth % LINE_STYLES.length], ...place });
}

/** Those between two cells of this board. @param {Painter} painter @param {Board} board @param {number[]} corner */
export function arrows(painter, board, [left, top]) {
  /** @type {Map<string, Cell>} */
  const cells = new Map();
  /** @param {Card} card @param {Cell} cell */
  const note = (card, cell) => {
    cells.set(card.spot, cell);
    for (const other of card.attached) note(other, cell);
  };
  for (const cell of board.cells) for (const card of cell.cards) note(card, cell);

  return [...cells].flatMap(([spot, from]) =>
    marksAt(painter, spot, "link").flatMap((mark) => {
      const to = cells.get(mark.to ?? "");
      if (!to || to === from) return [];
      const [dx, dy] = [to.at[0] - from.at[0], to.at[1] - from.at[1]];
      const distance = Math.hypot(dx, dy);
      return arrow(mark, {
        "--x": from.at[0] + dx / 2 - left,
        "--y": from.at[1] + dy / 2 - top,
        "--length": Math.max(distance - 2 * ARROW_GAP, distance / 5),
        "--angle": `${Math.atan2(dy, dx).toFixed(4)}rad`,
      });
    }),
  );
}

/** @param {Painter} painter @param {Cue} cue */
function sample(painter, cue) {
  const isChip = cue.symbol || (cue.form === "badge" && cue.warns);
  const drawn = [cue.form === "link" ? arrow(cue) : cue.form === "tint" && wash(cue), isChip && chip(painter, cue, "")];
  return drawn.some(Boolean) && h(`span.cue-sample.of-${cue.form}`, { "aria-hidden": "true" }, drawn);
}

/** What is marked now, with warnings first and in full. A click explains the rest. @param {Painter} painter */
export function legend(painter) {
  const { legend: cues = [], faults } = painter.scene.play?.cues ?? {};
  /** @param {Cue} cue @param {boolean} isExplained */
  const entry = (cue, isExplained) => {
    const drawn = sample(painter, cue);
    // A badge with no symbol is its own label, so only its text has anything to add.
    const label = drawn ? h("b", cue.label) : chip(painter, cue, cue.label);
    return [drawn, h("span", label, (isExplained || !drawn) && cue.text && ` – ${cue.text}`)];
  };
  const explain = () => {
    const entries = cues.map((cue) => h("li", entry(cue, true)));
    dialog(t("What the marks mean"), h("ul.cue-key", entries));
  };
  const warnings = cues.filter((cue) => cue.warns).map((cue) => h("p.cue-warning", colorsOf(cue), entry(cue, true)));
  const others = cues.filter((cue) => !cue.warns).map((cue) => h("span", entry(cue, false)));
  const key = h("button.cue-legend", { type: "button", onclick: explain, title: t("What the marks mean") }, others);
  return [...warnings, others.length > 0 && key, warningsBox(faults)];
}
