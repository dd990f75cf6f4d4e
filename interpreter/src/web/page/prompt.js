// The bar that says what is asked, with a button for whatever cannot be pointed at on the table.

import { choiceRows } from "./choices.js";
import { button, confirmed, dialog, h } from "./dom.js";
import { lately } from "./lately.js";
import { total } from "./panels.js";
import { isWideRange, stepper } from "./stepper.js";
import { verdict } from "./teams.js";
import { turningChoices } from "./tiles.js";
import { listed, seatWord, t, titled, verbCalled } from "./words.js";

/** @import { Basket } from "./basket.js" */
/** @import { Picker, Step } from "./picker.js" */
/** @import { Painter } from "./things.js" */
/** @import { Play, Word } from "./types.js" */

/** So many answers to one verb are offered before the verb is chosen. */
const OFFERED_AT_ONCE = 6;

/** @param {Painter} painter @param {Play} play */
export function waiting(painter, play) {
  const { winners, over, to_move, at_once, chosen, why_over } = play;
  const { seats, me, fault } = painter.scene;
  if (winners) {
    const why = over ? painter.named(why_over ?? "") : t("The host scored the game as it stood.");
    // With no board, nothing else shows how it came to this. The log's last line is the verdict itself.
    const untilTheEnd = { ...play, log: play.log.slice(0, -1) };
    const [, lastMoves] = over && !play.boards.length ? lately(painter, untilTheEnd) : [];
    return h(".asked.verdict", lastMoves, h("h2", verdict(painter, play)), h("p", why, " ", margin(play)));
  }
  if (fault) return h(".asked", h("h2", t("The game waits for its rules to be mended")), lately(painter, play));
  if (at_once.length) {
    const who = t("Waiting for {names} to choose…", { names: listed(at_once.map((seat) => seats[seat].name)) });
    return h(
      ".asked",
      h("h2", who),
      chosen ? h("p", t("Your choice – {move}", { move: painter.named(chosen) })) : lately(painter, play),
    );
  }
  let who = t("Waiting…");
  if (to_move !== null) {
    const { name, bot } = seats[to_move];
    who = bot ? t("{name} is thinking…", { name }) : t("{name} is to move…", { name });
  }
  return h(".asked", h("h2", who), h("p", me === null && t("You are watching.")), lately(painter, play));
}

/** "The score is 34 to 10.", if one side has won and has the best score. @param {Play} play */
function margin({ score, columns, winners, lowest_wins }) {
  const sides = columns.map(({ seat }) => ({ seat, points: Number(total(score, seat)) }));
  if (sides.length < 2 || sides.some(({ points }) => Number.isNaN(points))) return "";
  const [best, next] = sides.sort((one, other) => (one.points - other.points) * (lowest_wins ? 1 : -1));
  if (best.points === next.points || !winners?.includes(seatWord(best.seat))) return "";
  return t("The score is {best} to {next}.", { best: best.points, next: next.points });
}

/**
 * @param {Painter} painter @param {Play} play @param {Picker} picker
 * @param {(step: Step | null) => void} take a step on, or with null a step back
 * @param {() => void} redraw for when a list's picks have changed, or a tile has been turned
 */
export function asking(painter, play, picker, take, redraw) {
  const { question, steps } = picker;
  const held = heldCard(picker);
  const heading = headingFor(painter, play, picker);
  const about = held ? [held] : question.cards.map((id) => painter.mentioned(id));
  const answered = about.map((card) => {
    const read = () => dialog(heading, painter.closeUp([card]));
    return h(
      "button.answered",
      { type: "button", "aria-label": t("Read the card"), onclick: read },
      painter.face(card),
    );
  });
  const back = steps.length > 0 && button(`← ${t("Back")}`, () => take(null), ".back");
  // The goal stays while a move is built, or the board would jump.
  const [goal, happened] = lately(painter, play);
  const asked = h(".asked", goal, !steps.length && happened, h("h2", heading), h("p", hintFor(painter, play, picker)));
  const offer = (/** @type {string} */ verb) => offerFor(painter, play, picker, verb, take, redraw);
  return [...answered, asked, ...choiceRows(picker, offer, take, back)];
}

/**
 * What the prompt shows for one action: its button, or the ways to choose its next word.
 * @param {Painter} painter @param {Play} play @param {Picker} picker @param {string} verb
 * @param {(step: Step) => void} take @param {() => void} redraw
 */
function offerFor(painter, play, picker, verb, take, redraw) {
  const { verbs, unfinishedVerbs, steps, basket } = picker;
  if (basket) {
    return listChoices(painter, basket, verbCalled(verb), () => take({ verb, word: basket.word, basket }), redraw);
  }
  if (picker.tried) return turningChoices(picker, verb, take, redraw);
  const next = picker.next(verb);
  if (next.length > 0 && next.every(isGap)) return null;

  const isOnlyWayOn = next.length > 0 && (verbs.length === 1 || (steps.length > 0 && unfinishedVerbs.length === 1));
  if (isOnlyWayOn && isWideRange(next)) return stepper(next, verbCalled(verb), picker, (word) => take({ verb, word }));
  const labelled = next.filter((word) => word.label !== null);
  const areFewButtons = next.length > 0 && next.length <= OFFERED_AT_ONCE && labelled.length === next.length;
  if (isOnlyWayOn || areFewButtons) {
    if (!labelled.length) return null;
    // A number does not say what it counts.
    const unit = !steps.length && labelled[0].number !== undefined && ` – ${labelled[0].asks}`;
    const words = labelled.map((word) => button(labelOf(painter, word), () => take({ verb, word }), ".choice"));
    return h(".group", { title: picker.textOf(verb) }, h("span.faint", verbCalled(verb), unit), words);
  }
  const isConfirmation = steps.length > 0 && unfinishedVerbs.length === 0;
  const step = steps.length ? { verb } : firstStep(play, verb, next);
  const element = button(verbCalled(verb), () => take(step), isConfirmation ? ".choice.primary" : ".choice");
  element.title = picker.textOf(verb);
  return element;
}

/** @param {Painter} painter @param {Play} play @param {Picker} picker */
function headingFor(painter, play, picker) {
  const { question, verbs, unfinishedVerbs, steps, basket } = picker;
  if (basket) return `${verbCalled(verbs[0])}: ${basket.word.asks} ${howMany(basket.list)}`;
  if (picker.tried)
    return picker.next().length > 1 ? t("Turn it until it lies as you want") : t("It fits just this way");
  if (wantsGap(picker)) return t("Choose a gap");
  if (!steps.length) {
    if (question.heading) return painter.named(question.heading);
    return question.sealed || question.private ? t("Choose in secret") : t("Your move");
  }
  if (!unfinishedVerbs.length) {
    const card = steps.find((step) => step.card)?.card?.name ?? t("it");
    return t("{verb} {card}?", { verb: eitherOf(verbs), card });
  }
  const asks = [...new Set(picker.next().map((word) => word.asks))].filter(Boolean);
  if (!asks.length && wantsCard(play, picker)) asks.push(t("Which card?"));
  const soFar = painter.named(picker.words.map((word) => (word.label === null ? "" : ` ${word.label}`)).join(""));
  return `${eitherOf(unfinishedVerbs)}${soFar}: ${asks.join(" ")}`;
}

/** `Play or Discard` @param {string[]} verbs */
const eitherOf = (verbs) => verbs.map(verbCalled).reduce((others, last) => t("{others} or {last}", { others, last }));

/** The line under the heading. @param {Painter} painter @param {Play} play @param {Picker} picker */
function hintFor(painter, play, picker) {
  const { question, verbs, steps, basket } = picker;
  let hint = explanation(painter, picker);
  if (basket) hint = picker.textOf(verbs[0]) || t("Pick one again to put it back.");
  else if (wantsCard(play, picker)) hint = `${t("Pick a card that is lit.")} ${hint}`;
  return question.again && !steps.length ? `${t("Your answer no longer holds, so choose again.")} ${hint}` : hint;
}

/** What the picked card, the question or the actions say of themselves. @param {Painter} painter @param {Picker} picker */
function explanation(painter, picker) {
  const { question, verbs, unfinishedVerbs, steps } = picker;
  const textOf = (/** @type {string} */ verb) => picker.textOf(verb);
  const held = heldCard(picker);
  if (held?.text) return `${held.name}: ${held.text}`;
  if (!steps.length && question.stakes) return painter.named(question.stakes);
  if (verbs.length === 1 && textOf(verbs[0])) return textOf(verbs[0]);
  if (wantsGap(picker)) return "";
  if (steps.length) return (unfinishedVerbs.length ? unfinishedVerbs : verbs).map(textOf).join(" ");
  if (unfinishedVerbs.length) return t("Pick something that is lit, or an action.");
  return verbs.map((verb) => textOf(verb) && `${verbCalled(verb)}: ${textOf(verb)}`).join(" ");
}

/** The first card that has been picked and has something to read. @param {Picker} picker */
const heldCard = ({ steps }) => steps.find(({ card }) => card?.id && (!card.piece || card.text))?.card;

/** @param {Picker} picker */
const wantsGap = (picker) => picker.unfinishedVerbs.length > 0 && picker.next().every(isGap);

/** Whether a move that has been begun can only go on with a card. @param {Play} play @param {Picker} picker */
function wantsCard(play, picker) {
  const isUnderWay = picker.steps.length > 0 && picker.unfinishedVerbs.length > 0;
  return isUnderWay && picker.next().every((word) => cardFor(play, word));
}

/** The card in a zone that is pointed at for this word, unless it is a piece. @param {Play} play @param {Word} word */
function cardFor(play, word) {
  return play.zones.flatMap((zone) => zone.cards).find((card) => !card.piece && word.spots.includes(card.spot));
}

/**
 * A verb that can take only one card comes with that card.
 * @param {Play} play @param {string} verb @param {Word[]} next @returns {Step}
 */
function firstStep(play, verb, next) {
  const card = next.length === 1 && cardFor(play, next[0]);
  return card && card.id ? { verb, word: next[0], spots: [card.spot], card, isProposed: true } : { verb };
}

/** @param {Word} word */
const isGap = (word) => word.spots.some((spot) => spot.startsWith("gap:"));

/** @param {Painter} painter @param {Word} word */
export const labelOf = (painter, word) => [
  word.card && painter.piece({ id: word.card, owner: painter.scene.me }),
  titled(painter.named(word.label ?? word.text)),
];

/** @param {import("./types.js").List} list */
function howMany({ least, most }) {
  if (least === most) return t("Pick {count}.", { count: least });
  return least ? t("Pick {least} to {most}.", { least, most }) : t("Pick up to {most}.", { most });
}

/**
 * What has been picked, each to be put back; what can be picked and is not on the table; and the button that confirms.
 * @param {Painter} painter @param {Basket} basket @param {string} verb
 * @param {() => void} confirm @param {() => void} redraw
 */
function listChoices(painter, basket, verb, confirm, redraw) {
  const picks = basket.picks.map((picked) => {
    const { item, card } = picked;
    const name = card ? (card.name ?? t("A hidden card")) : titled(painter.named(item.label ?? item.text));
    const putBack = () => {
      basket.remove((other) => other === picked);
      redraw();
    };
    const element = button([name, " ✕"], putBack, ".picked");
    element.setAttribute("aria-label", t("Put back {name}", { name }));
    return element;
  });
  const unpicked = new Map(basket.rest.filter((item) => item.label !== null).map((item) => [item.text, item]));
  /** @param {Word} item */
  const pick = (item) => {
    basket.add(item);
    redraw();
  };
  const items = [...unpicked.values()].map((item) => button(labelOf(painter, item), () => pick(item), ".choice"));
  items.forEach((item) => item.toggleAttribute("disabled", basket.isFull));
  const done = button(
    `${verb} ${basket.picks.length || (basket.isEnough ? t("none") : "")}`,
    confirm,
    ".choice.primary.confirm",
  );
  done.toggleAttribute("disabled", !basket.isEnough);
  return h(".group", picks, items, done);
}

/**
 * Sends a move, once the player has said yes to what its action asks first.
 * @param {Picker} picker @param {() => unknown} send
 */
export function askFirst(picker, send) {
  const [verb] = picker.verbs;
  const question = picker.question.actions.find((action) => action.verb === verb)?.confirm;
  if (!question) return send();
  picker.restart([]);
  confirmed(question, verbCalled(verb), send);
}
