// A trick or a reveal that has left the table, laid out again in order of play and with its owners.

import { dialog, h } from "./dom.js";
import { pointable } from "./things.js";
import { t } from "./words.js";

/** @import { Painter } from "./things.js" */
/** @import { Showing } from "./types.js" */

/** @param {number} index */
export const shownSpot = (index) => `shown:${index}`;

/** @param {Painter} painter @param {Showing | null} showing */
export function drawShowing(painter, showing) {
  if (!showing) return null;
  /** @param {Showing["cards"][number]} shown @param {number} index */
  const laid = ({ id, name, owner }, index) => {
    const card = { ...painter.mentioned(id), name, owner };
    const element = h("button.thing.card", { type: "button", "aria-label": painter.spoken(card) }, painter.face(card));
    const open = () => dialog(name, painter.closeUp([card]));
    pointable(element, { spots: [shownSpot(index)], cards: [card], word: "", kinds: [], open });
    const whose = owner !== null && h(".whose", painter.badge(owner), h("span", painter.scene.seats[owner].name));
    return h("li", element, whose);
  };
  return h(
    "section",
    { "aria-label": t("Just shown") },
    h("span.caption", t("Just shown")),
    showing.cards.length > 0 && h("ol", showing.cards.map(laid)),
    showing.lines.map((line) => h("p", painter.named(line))),
  );
}
