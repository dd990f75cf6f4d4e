// What a seat knows of a card beside its print, drawn on that card.

import { h } from "./dom.js";
import { called, t, titled, translated } from "./words.js";

/** @import { Card, Clue } from "./types.js" */

/** A number or a truth means nothing without its field's name. @param {string} value */
const speaksForItself = (value) => /^\p{L}/u.test(value) && !["yes", "no", "none"].includes(value);

/** @param {Clue} clue */
function chips({ field, is, not, color, ink }) {
  /** @param {string[]} values */
  const name = (values) => !values.every(speaksForItself) && h("small", `${called(field)} `);
  return [
    is.length > 0 && h("span.clue", { "--clue": color, "--ink": ink }, name(is), h("b", is.map(translated).join(", "))),
    not.length > 0 && h("span.clue.not", name(not), t("not {name}", { name: not.map(translated).join(", ") })),
  ];
}

/** To lie over its picture. @param {Card} card */
export function clueMarks({ id, clues = [], open_clues: told = [], face_down }) {
  return [
    clues.length > 0 && h(`span.clues${id ? ".on-face" : ""}`, clues.flatMap(chips)),
    told.length > 0 && h("span.clues.told", h("small", t("Told")), told.flatMap(chips)),
    face_down && h("span.face-down", h("span.tag", t("face down"))),
  ];
}

/** The same in sentences. @param {Card} card */
export function clueFacts({ clues = [], open_clues: told = [], face_down }) {
  return [
    ...clues.map(({ text }) => titled(text)),
    ...told.map(({ text }) => t("All have been told: {text}", { text })),
    ...(face_down ? [t("It lies face down for others")] : []),
  ];
}

/** Whether the viewer knows anything of it. @param {Card} card */
export const isTelling = (card) => Boolean(card.id ?? card.clues?.length);
