// What is wrong with a game's files or scripts, as boxes for the lobby and for a table.

import { askAsHost } from "./api.js";
import { button, confirmed, h } from "./dom.js";
import { translated } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Scene, StaleMove, Trouble } from "./types.js" */

/** @param {Pick<Scene, "trouble" | "fault" | "number">} table */
export function troubleBoxes({ trouble, fault, number }) {
  const { stale_move, dropped } = trouble ?? {};
  const takeEdit = () => askAsHost(`/tables/${number}`, { do: "take-edit", stale_move, dropped });
  return [trouble && box(trouble, takeEditButton(trouble, takeEdit)), fault && box(fault)];
}

/** @param {Trouble} trouble @param {Child} [way] out of it */
function box({ headline, detail }, way) {
  const parts = [h("summary", `⚠ ${translated(headline)}`), detail && h("pre.fault", detail), way];
  return h("details.trouble", { open: true, role: "alert" }, parts);
}

/** It asks first, as moves are lost by it. @param {StaleMove} stale @param {() => unknown} work */
export function takeEditButton({ stale_move: index, dropped }, work) {
  if (index == null) return null;
  const lost = dropped === 1 ? `move ${index + 1}` : `moves ${index + 1} to ${index + (dropped ?? 0)}`;
  const ask = () => confirmed(`Take the edit, and drop ${lost}?`, "Take the edit", work);
  return button(`Take the edit, and go back to before move ${index + 1}`, ask);
}

/** @param {string | null | undefined} warnings */
export function warningsBox(warnings) {
  if (!warnings) return null;
  const [first] = warnings.replace(/^warning\[.*?\]: /, "").split("\n");
  return h("details.warnings", h("summary", `⚠ ${first}`), h("pre.fault", warnings));
}
