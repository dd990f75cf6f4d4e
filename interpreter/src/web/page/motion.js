// Cards are seen to go from where they lay to where they lie. That is worked out from two scenes, so it can tell
// nothing that the scenes do not.

import { h } from "./dom.js";
import { shownSpot } from "./showing.js";
import { allThings, withAttached } from "./things.js";

/** @import { Painter } from "./things.js" */
/** @import { Card, Play, Zone } from "./types.js" */

/**
 * @typedef {object} Lying a card in its place
 * @property {Card} card
 * @property {string} place the spot of its zone or cell
 * @property {Zone} [zone]
 */

/** In milliseconds. */
const FLIGHT = 420;
const STAGGER = 45;
/** More than this is a deal or a shuffle, of which the first few say enough. */
const MOST_FLIGHTS = 10;

/**
 * Notes where everything is on the screen. Gives what to call once the next scene has been drawn.
 * @param {Painter | undefined} before @returns {(now: Painter) => void}
 */
export function watchCards(before) {
  const earlier = before?.scene.play;
  if (!earlier || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return () => {};
  const boxes = new Map([...elementsBySpot()].map(([spot, element]) => [spot, element.getBoundingClientRect()]));
  return (now) => {
    const { play } = now.scene;
    if (!play) return;
    const elements = elementsBySpot();
    const isShowingNew = JSON.stringify(play.showing) !== JSON.stringify(earlier.showing);
    const shown = isShowingNew ? (play.showing?.cards ?? []).map(({ id }) => id) : [];
    for (const [index, [from, to]] of journeys(earlier, play).slice(0, MOST_FLIGHTS).entries()) {
      const card = to.card.id ? to.card : from.card;
      // The cards of a trick go to where it stays in view, and not to the pile that hides them.
      const inShowing = elements.get(shownSpot(shown.indexOf(card.id ?? "")));
      const start = boxes.get(from.card.spot) ?? boxes.get(from.place);
      const end = inShowing ?? elements.get(to.card.spot) ?? elements.get(to.place);
      const isSquare = card.piece || !to.zone;
      if (start && end) fly(isSquare ? now.piece(card) : now.face(card), start, end, index * STAGGER);
    }
  };
}

function elementsBySpot() {
  const onTable = allThings().filter(([element]) => !element.closest("dialog"));
  return new Map(
    onTable.flatMap(([element, { spots }]) => spots.map((spot) => /** @type {const} */ ([spot, element]))),
  );
}

/** @param {Play} play @returns {Lying[]} */
function allLying({ zones, boards }) {
  const cells = boards.flatMap((board) => board.cells);
  return [
    ...cells.flatMap((cell) => cell.cards.flatMap(withAttached).map((card) => ({ card, place: cell.spot }))),
    ...zones.flatMap((zone) => zone.cards.flatMap(withAttached).map((card) => ({ card, place: zone.spot, zone }))),
  ];
}

/** Where each card that has moved was, and where it is. @param {Play} before @param {Play} now */
function journeys(before, now) {
  const earlier = allLying(before);
  const gone = [...earlier];
  let come = allLying(now);
  /** Takes the pairs that fit out of both lists. @param {(was: Lying, is: Lying) => boolean} fits */
  const pairOff = (fits) => {
    /** @type {[Lying, Lying][]} */
    const pairs = [];
    come = come.filter((is) => {
      const index = gone.findIndex((was) => fits(was, is));
      if (index >= 0) pairs.push([gone.splice(index, 1)[0], is]);
      return index < 0;
    });
    return pairs;
  };
  /** @param {Lying} was @param {Lying} is */
  const isAlike = (was, is) => was.card.id === is.card.id && was.card.owner === is.card.owner;
  /** @param {Lying} was @param {Lying} is */
  const eitherIsHidden = (was, is) => !was.card.id || !is.card.id;

  pairOff((was, is) => was.place === is.place && isAlike(was, is));
  pairOff((was, is) => was.place === is.place && was.card.id === is.card.id);
  const known = [
    ...pairOff((was, is) => !eitherIsHidden(was, is) && isAlike(was, is)),
    ...pairOff((was, is) => !eitherIsHidden(was, is) && was.card.id === is.card.id),
  ];
  // These were only turned over.
  pairOff((was, is) => was.place === is.place && eitherIsHidden(was, is));
  /** @type {[Lying, Lying][]} */
  const guessed = pairOff(eitherIsHidden).flatMap(([was, is]) => {
    // A hidden hand that plays one card and draws another looks the same as before.
    const hand = earlier.find(({ card, zone }) => !card.id && zone?.role === "hand" && zone.holder === is.card.owner);
    const isByHand = hand && was.zone?.role === "pile" && is.zone?.role !== "hand";
    return /** @type {[Lying, Lying][]} */ (
      isByHand
        ? [
            [hand, is],
            [was, hand],
          ]
        : [[was, is]]
    );
  });
  return [...known, ...guessed];
}

/** @param {HTMLElement} picture @param {DOMRect} start @param {HTMLElement} target @param {number} delay */
function fly(picture, start, target, delay) {
  const end = target.getBoundingClientRect();
  if (!start.width || !end.width) return;
  const flier = h(".flier", { "aria-hidden": "true", "--width": `${end.width}px` }, picture);
  /** @param {DOMRect} box */
  const over = ({ x, y, width, height }) => ({
    transform: `translate(${x + width / 2}px, ${y + height / 2}px) translate(-50%, -50%) scale(${width / end.width})`,
  });
  document.body.append(flier);
  const timing = { duration: FLIGHT, delay, easing: "ease-in-out", fill: /** @type {const} */ ("backwards") };
  const flight = flier.animate([over(start), over(end)], timing);
  flight.onfinish = flight.oncancel = () => flier.remove();
  // A pile, or a cell with more on it, has something else to show meanwhile.
  const landing = target.matches(".cell") ? target.querySelector(".occupant") : target;
  const isAlone = !target.querySelector(".count, .rider, .attached, .occupant + .occupant");
  if (isAlone) landing?.animate([{ opacity: 0 }, { opacity: 0 }], timing);
}
