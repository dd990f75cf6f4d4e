// Why something cannot be chosen: the one reason that fits the click.

import { ask } from "./api.js";
import { h } from "./dom.js";
import { t, verbCalled } from "./words.js";

/** @import { Picker } from "./picker.js" */
/** @import { Painter, Thing } from "./things.js" */

/** For a thing that is not lit. @param {Painter} painter @param {Picker | null} picker @param {Thing} thing */
export async function whyNot(painter, picker, thing) {
  const { play, me } = painter.scene;
  if (me === null) return [h("p", t("You are watching."))];
  if (!picker) return [h("p", play?.winners ? t("The game is over.") : t("It is not your move."))];
  if (picker.basket?.isFull)
    return [h("p", t("You can pick {most}. Put one back first.", { most: picker.basket.list.most }))];
  const isFirstChoice = !picker.steps.length && picker.question.actions.length > 0;
  const verbs = isFirstChoice ? startedBy(picker, thing) : picker.unfinishedVerbs;
  if (!thing.word || !verbs.length) {
    // One who holds a card that cannot be played, and points at a place for it, needs to know why it cannot.
    const ofHeldCard = await whyNoMore(painter, picker);
    if (ofHeldCard.length) return ofHeldCard;
    return [h("p", t("That is not a choice now. Pick something that is lit, or a button."))];
  }
  return explain(painter, verbs, [...picker.texts, thing.word], [h("p", t("That is another card of the same name."))]);
}

/**
 * For a first choice that leads nowhere but to throwing it away, say: why the other actions do not take it.
 * @param {Painter} painter @param {Picker} picker
 */
export async function whyNoMore(painter, picker) {
  if (picker.steps.length !== 1 || picker.next().length) return [];
  const [{ card, spots }] = picker.steps;
  if (!card?.id || !spots?.[0].startsWith("zone:")) return [];
  const plays = picker.question.actions.filter(({ verb, plays }) => plays && !picker.verbs.includes(verb));
  const verbs = plays.map(({ verb }) => verb);
  return verbs.length ? explain(painter, verbs, picker.texts, []) : [];
}

/** For a list that the rules have refused. @param {Painter} painter @param {Picker} picker @param {string} reason */
export function whyRefused(painter, picker, reason) {
  return h("p", h("b", `${verbCalled(picker.verbs[0])}: `), painter.named(reason));
}

/** The actions whose first argument is this sort of thing, in this sort of place. @param {Picker} picker @param {Thing} thing */
function startedBy(picker, thing) {
  // A die is of no sort, and goes with whatever starts with a number.
  if (!thing.kinds.length)
    return picker.verbs.filter((verb) => picker.next(verb).some((word) => word.number !== undefined));
  const area = (/** @type {string} */ spot) => spot.split(":")[0];
  const fitting = picker.question.actions.filter(({ takes }) => takes && thing.kinds.includes(takes));
  /** Those that take things from such a place. @type {string[]} */
  const here = [];
  /** Those that have no legal move at all. @type {string[]} */
  const nowhere = [];
  for (const { verb, plays } of fitting) {
    const areas = picker
      .next(verb)
      .flatMap((word) => (word.list?.items ?? [word]).flatMap((one) => one.spots.map(area)));
    if (plays) areas.push("zone");
    if (areas.includes(area(thing.spots[0]))) here.push(verb);
    else if (!picker.verbs.includes(verb) && !plays) nowhere.push(verb);
  }
  return here.length ? here : nowhere;
}

/**
 * @param {Painter} painter @param {string[]} verbs @param {string[]} words
 * @param {HTMLElement[]} otherwise for when each of the moves is legal as it is spelt
 */
async function explain(painter, verbs, words, otherwise) {
  /** @type {[number, string] | null} */
  const aptest = await ask(
    `${painter.api}/why`,
    verbs.map((verb) => [verb, ...words].join(" ")),
  );
  return aptest ? [h("p", h("b", `${verbCalled(verbs[aptest[0]])}: `), painter.named(aptest[1]))] : otherwise;
}
