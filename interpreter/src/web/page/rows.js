// A zone that the look lays out as a row with gaps, and like zones side by side.

import { h } from "./dom.js";
import { pointable } from "./things.js";
import { called, t } from "./words.js";

/** @import { Painter } from "./things.js" */
/** @import { Row, Zone } from "./types.js" */

/** @param {Painter} painter @param {Zone} zone @param {Row} row */
export function drawRow(painter, zone, { gaps, captioned, captions, ends }) {
  const { cards } = zone;
  const title = painter.title(zone);
  /** @param {number} index */
  const gap = (index) => {
    const [before, after] = [cards[index - 1], cards[index]].map((card) => card && (card.name ?? t("a hidden card")));
    let label = after ? t("The gap before {after}", { after }) : t("The gap at the end");
    if (before && after) label = t("The gap between {before} and {after}", { before, after });
    const element = h("button.thing.gap", { type: "button", "aria-label": label });
    return pointable(element, { spots: [gaps[index]], cards: [], word: "", kinds: [] });
  };
  // A card keeps its gap when the row wraps.
  const places = cards.map((card, index) =>
    h(
      ".place",
      gap(index),
      h("figure", painter.card([card]), h("figcaption", captions[index])),
      index === cards.length - 1 && gap(cards.length),
    ),
  );
  const about = [captioned ? `${title}: ${called(captioned)}` : title, ends.join(" → ")];
  return h(
    `section.zone.card-row${cards.length > 6 ? ".long" : ""}`,
    { "aria-label": title },
    h("span.caption", about.filter(Boolean).join(" · ")),
    h(".places", cards.length ? places : h(".place", gap(0))),
  );
}

/** Like zones keep their places when they are empty. @param {Zone} zone */
export const isWorthDrawing = (zone) => Boolean(zone.cards.length || zone.among || zone.row?.plain === false);

/** @param {Painter} painter @param {Zone[]} zones @param {boolean} isRoomy */
export function drawZones(painter, zones, isRoomy) {
  return zones.map((zone) => {
    if (zone.row && !zone.row.plain) return drawRow(painter, zone, zone.row);
    if (!zone.among) return painter.zone(zone, isRoomy);
    const alike = zones.filter((other) => other.among === zone.among);
    return (
      zone === alike[0] &&
      h(
        ".alike",
        alike.map((one) => painter.column(one)),
      )
    );
  });
}
