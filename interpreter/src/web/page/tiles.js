// Choosing on the board itself: how a tile is turned before it is laid, and the part of a tile that a piece goes on.

import { button, h } from "./dom.js";
import { pointable, turned } from "./things.js";
import { t, translated, verbCalled } from "./words.js";

/** @import { Picker, Step } from "./picker.js" */
/** @import { Painter } from "./things.js" */
/** @import { OnTile, Word } from "./types.js" */

/**
 * The buttons of the prompt while a tile waits in its cell.
 * @param {Picker} picker @param {string} verb @param {(step: Step) => void} take @param {() => void} redraw
 */
export function turningChoices(picker, verb, take, redraw) {
  const turnIt = () => {
    picker.turn();
    redraw();
  };
  const turn = button(`↻ ${t("Turn")}`, turnIt, ".choice.turn");
  const lay = button(verbCalled(verb), () => take({ verb, word: picker.tried }), ".choice.primary");
  return h(".group", picker.next().length > 1 && turn, lay);
}

/**
 * Lays over the cells what the next choice is about, in place of what was there for the last.
 * @param {Painter} painter @param {Picker | null} picker @param {() => void} redraw
 */
export function showOnTiles(painter, picker, redraw) {
  document.querySelectorAll(".on-tile").forEach((element) => element.remove());
  if (!picker) return;
  const { tried } = picker;
  const laid = (tried ?? picker.words.findLast((word) => word.on_tile?.id))?.on_tile;
  if (laid) {
    const picture = turned(painter.piece({ id: laid.id, now: laid.now, owner: painter.scene.me }), laid.angle);
    const onclick = () => {
      picker.turn();
      redraw();
    };
    const attributes = {
      type: "button",
      "aria-label": t("Turned by {angle} degrees", { angle: laid.angle ?? 0 }),
      onclick,
      disabled: !tried,
    };
    const hint = tried && picker.next().length > 1 && h("span.turn-hint", "↻");
    layOver(laid, h(`button.on-tile.trial${laid.sides ? ".is-tile" : ""}`, attributes, picture, hint));
  }
  picker.next().forEach(showPart);
}

/** @param {Word} word */
function showPart({ on_tile, spots, text }) {
  if (!on_tile?.stands) return;
  const [x, y] = on_tile.stands;
  const attributes = {
    type: "button",
    "aria-label": t("The {name} part", { name: translated(text) }),
    "--dx": x / 100,
    "--dy": y / 100,
  };
  layOver(on_tile, pointable(h("button.on-tile.thing.part", attributes), { spots, cards: [], word: text, kinds: [] }));
}

/** @param {OnTile} onTile @param {HTMLElement} element */
function layOver({ cell }, element) {
  const under = document.querySelector(`.cell[data-spot="${CSS.escape(cell)}"]`);
  if (!(under instanceof HTMLElement)) return;
  for (const name of ["--x", "--y", "--width"]) element.style.setProperty(name, under.style.getPropertyValue(name));
  under.parentElement?.append(element);
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}
