// Where the prompt's buttons lie. An action's button keeps its place until the move is made, since a finger may be on
// its way to it, and must not find another action there.

import { button, h } from "./dom.js";

/** @import { Picker, Step } from "./picker.js" */

/** The actions that had a button of their own when a question was first put, with its words. @type {WeakMap<Picker, Map<string, string>>} */
const firstButtons = new WeakMap();

/**
 * @param {Picker} picker @param {(verb: string) => HTMLElement | false | null} offer what an action has to show now
 * @param {(step: Step) => void} take @param {HTMLElement | false} back
 */
export function choiceRows(picker, offer, take, back) {
  const offers = new Map(picker.verbs.map((verb) => [verb, offer(verb) || null]));
  const buttonOf = (/** @type {string} */ verb) => (offers.get(verb)?.matches("button") ? offers.get(verb) : null);
  if (!picker.steps.length) {
    const plain = picker.verbs.filter(buttonOf);
    firstButtons.set(picker, new Map(plain.map((verb) => [verb, buttonOf(verb)?.textContent ?? ""])));
  }
  const fixed = firstButtons.get(picker) ?? new Map();

  /** @param {[string, string]} action */
  const inItsPlace = ([verb, words]) => {
    if (buttonOf(verb)) return buttonOf(verb);
    const isOpen = picker.verbs.includes(verb);
    if (isOpen && picker.verbs.length > 1) return button(words, () => take({ verb }), ".choice");
    return h(`span.button.${isOpen ? "under-way" : "ruled-out"}`, { "aria-hidden": "true" }, words);
  };
  const others = picker.verbs.filter((verb) => !(fixed.has(verb) && buttonOf(verb))).map((verb) => offers.get(verb));
  return [back, h(".choices", others), h(".choices.actions", [...fixed].map(inItsPlace))];
}
