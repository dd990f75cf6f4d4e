// The bar that says what is asked, with a button for whatever cannot be pointed at on the table.

import { button, dialog, h, titled } from "./dom.js";

/** @import { Picker, Step } from "./picker.js" */
/** @import { Painter } from "./things.js" */
/** @import { Play, Word } from "./types.js" */

/** So many answers to one verb are offered before the verb is chosen. */
const OFFERED_AT_ONCE = 6;

/** @param {Painter} painter @param {Play} play */
export function waiting(painter, { winners, over, to_move, log }) {
  const { seats, me, fault } = painter.scene;
  if (winners) {
    const names = winners.map((seat) => painter.named(seat)).join(" and ");
    const verdict = winners.length > 1 ? `${names} share the win` : `${names || "Nobody"} wins`;
    const why = over ? painter.named(log.at(-1)?.[1] ?? "") : "The host scored the game as it stood.";
    return h(".asked.verdict", h("h2", `★ ${verdict}`), h("p", why));
  }
  if (fault) return h(".asked", h("h2", "The game waits for its rules to be mended"), h("p", lastMove(painter, log)));
  const who =
    to_move === null ? "Waiting…" : `${seats[to_move].name} is ${seats[to_move].bot ? "thinking" : "to move"}…`;
  return h(".asked", h("h2", who), h("p", me === null && "You are watching. ", lastMove(painter, log)));
}

/** @param {Painter} painter @param {Play["log"]} log */
function lastMove(painter, log) {
  const text = log.findLast(([kind]) => kind === "move")?.[1];
  return text ? `Last move – ${painter.named(text)}` : "";
}

/**
 * @param {Painter} painter @param {Play} play @param {Picker} picker
 * @param {(step: Step | null) => void} take a step on, or with null a step back
 */
export function asking(painter, play, picker, take) {
  const { question, verbs, steps } = picker;
  const going = verbs.filter((verb) => picker.next(verb).length);
  const held = steps.find((step) => step.card?.id && !step.card.piece)?.card;
  const textOf = (/** @type {string} */ verb) => question.actions.find((action) => action.verb === verb)?.text ?? "";

  /** @param {string} verb @param {Word} word */
  const wordButton = (verb, word) => {
    const picture = word.card && painter.piece({ id: word.card, owner: painter.scene.me });
    return button([picture, painter.named(titled(word.label ?? word.text))], () => take({ verb, word }), ".choice");
  };
  /** @param {string} verb */
  const offer = (verb) => {
    const next = picker.next(verb);
    const labelled = next.filter((word) => word.label !== null);
    const isPlain = (verbs.length === 1 || (steps.length > 0 && going.length === 1)) && next.length > 0;
    if (isPlain || (labelled.length > 0 && labelled.length === next.length && next.length <= OFFERED_AT_ONCE)) {
      const words = labelled.map((word) => wordButton(verb, word));
      return words.length > 0 && h(".group", { title: textOf(verb) }, h("span.faint", titled(verb)), words);
    }
    const isConfirmation = steps.length > 0 && going.length === 0;
    const element = button(titled(verb), () => take({ verb }), isConfirmation ? ".choice.primary" : ".choice");
    element.title = textOf(verb);
    return element;
  };

  const asks = [...new Set(picker.next().map((word) => word.asks))].filter(Boolean);
  let heading = question.sealed ? "Choose in secret" : "Your move";
  if (question.answers) heading = painter.named(question.answers.text);
  if (steps.length) {
    const named = (going.length ? going : verbs).map(titled).join(" or ");
    const subject = steps.find((step) => step.card)?.card?.name ?? "it";
    heading = going.length ? `${named}: choose ${asks.map(quoted).join(" or ")}` : `${named} ${subject}?`;
  } else if (!question.actions.length && !question.answers) {
    heading = `${titled(verbs[0])}: choose one`;
  }
  const firstHint = going.length
    ? "Pick something that is lit, or an action."
    : verbs.map((verb) => textOf(verb) && `${titled(verb)}: ${textOf(verb)}`).join(" ");
  let hint = verbs.length === 1 ? textOf(verbs[0]) : "";
  if (!steps.length && question.answers) hint = `${lastMove(painter, play.log)}. Will you answer it?`;
  if (held?.text) hint = `${held.name}: ${held.text}`;
  hint ||= steps.length
    ? (going.length ? going : verbs).map(textOf).join(" ")
    : lastMove(painter, play.log) || firstHint;

  const about = held ? [held] : (question.answers?.cards ?? []).map((id) => ({ id, spot: "", attached: [] }));
  const answered = about.map((card) => {
    const read = () => dialog(heading, painter.closeUp([card]));
    return h("button.answered", { type: "button", "aria-label": "Read the card", onclick: read }, painter.face(card));
  });
  const back = steps.length > 0 && button("← Back", () => take(null), ".back");
  return [...answered, h(".asked", h("h2", heading), h("p", hint)), h(".choices", verbs.map(offer), back)];
}

/** @param {string} argument */
const quoted = (argument) => (argument === "to" || argument === "from" ? `where ${argument}` : `the ${argument}`);
