// Looking through a pile. It stays open, and up to date, while others move.

import { dialog, fill, h } from "./dom.js";
import { t } from "./words.js";

/** @import { Painter } from "./things.js" */
/** @import { Zone } from "./types.js" */

/** @type {{ spot: string, gallery: HTMLElement } | null} */
let opened = null;

/** @param {Painter} painter @param {Zone} zone */
export function openPile(painter, zone) {
  opened = { spot: zone.spot, gallery: h(".gallery") };
  dialog(painter.title(zone), opened.gallery).classList.add("wide", "opened-pile");
  redrawOpenedPile(painter);
}

/** @param {Painter} painter */
export function redrawOpenedPile(painter) {
  if (!opened?.gallery.isConnected) return;
  const cards = painter.scene.play?.zones.find((zone) => zone.spot === opened?.spot)?.cards ?? [];
  fill(opened.gallery, cards.length ? cards.map((card) => painter.card([card])) : h("p", t("It is empty now.")));
}
