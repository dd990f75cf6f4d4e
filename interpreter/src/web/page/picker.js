// Building a move by pointing, from the legal moves alone, so that no choice is a dead end. The verb may be
// named first or left to follow from what is pointed at. A list is the exception: its items are picked freely, and only
// sending the move tells whether the rules take it.

import { Basket } from "./basket.js";

/** @import { Card, Question, Word } from "./types.js" */
/**
 * A step `isProposed` when the page has picked its card, as the only one that the verb can take.
 * @typedef {{ verb?: string, word?: Word, spots?: string[], card?: Card, basket?: Basket, isProposed?: boolean }} Step
 */

export class Picker {
  /** @param {Question} question */
  constructor(question) {
    this.question = withDiceInEitherOrder(question);
    /** @type {Step[]} */
    this.steps = [];
    /** For the list that comes next, once there is no doubt which that is. @type {Basket | null} */
    this.basket = null;
    /** What stands in the field for a number. */
    this.typed = "";
    /** How often the tile that waits in its cell has been turned. */
    this.turns = 0;
    this.restart([]);
  }

  /** @param {Step[]} steps */
  restart(steps) {
    this.steps = steps;
    this.typed = "";
    this.turns = 0;
    const [word] = this.verbs.length === 1 ? this.next() : [];
    this.basket = word?.list ? new Basket(word, word.list) : null;
  }

  /** @param {Step} step */
  advance(step) {
    this.restart([...this.steps, step]);
  }

  /** A list that has been confirmed is taken up again, with its picks. */
  back() {
    const last = this.steps.at(-1);
    this.restart(this.steps.slice(0, -1));
    this.basket = last?.basket ?? this.basket;
  }

  /** For a move that was refused: back to its last list, or else to the start. */
  backToList() {
    const kept = Math.max(
      0,
      this.steps.findLastIndex((step) => step.basket),
    );
    while (this.steps.length > kept) this.back();
  }

  /** The verbs that go on with a list for which something at these spots can be picked. @param {string[]} spots */
  listsAt(spots) {
    const isThere = (/** @type {Word} */ item) => item.spots.some((spot) => spots.includes(spot));
    return this.verbs.filter((verb) => this.next(verb).some((word) => word.list?.items.some(isThere)));
  }

  /** The rotation that is on show, while that is what comes next. */
  get tried() {
    const next = this.verbs.length === 1 ? this.next() : [];
    return next.length && next.every((word) => word.on_tile?.id) ? next[this.turns % next.length] : undefined;
  }

  turn() {
    this.turns += 1;
  }

  /** Takes the word at these spots in place of the last one, if it could have been chosen. @param {string[]} spots */
  retry(spots) {
    const { steps } = this;
    this.restart(steps.slice(0, -1));
    const [word] = this.wordsAt(spots);
    this.restart(word ? [...this.steps, { word, spots }] : steps);
    return Boolean(word);
  }

  /** The spots that may be pointed at. */
  get openSpots() {
    return (
      this.basket?.openSpots ?? this.next().flatMap((word) => (word.list?.items ?? [word]).flatMap((one) => one.spots))
    );
  }

  /** The words so far, as a move spells them. */
  get texts() {
    return this.steps.map((step) => step.basket?.text ?? step.word?.text ?? "").filter(Boolean);
  }

  get words() {
    return this.steps.flatMap((step) => step.word ?? []);
  }

  /** The verb that was named, or the only one that there is. */
  get verb() {
    const [first] = this.question.moves;
    const only = this.question.moves.every((move) => move.verb === first.verb) ? first.verb : undefined;
    return this.steps.find((step) => step.verb)?.verb ?? only;
  }

  /** The moves that fit the steps so far. */
  get moves() {
    const { verb, words, question } = this;
    return question.moves.filter(
      (move) =>
        (!verb || move.verb === verb) && words.every((word, at) => question.words[move.words[at]]?.text === word.text),
    );
  }

  get verbs() {
    return [...new Set(this.moves.map((move) => move.verb))];
  }

  /** Those of `verbs` that want another word. */
  get unfinishedVerbs() {
    return this.verbs.filter((verb) => this.next(verb).length > 0);
  }

  /** What an action says of itself. @param {string} verb */
  textOf(verb) {
    return this.question.actions.find((action) => action.verb === verb)?.text ?? "";
  }

  /** What may come next, after any verb or after one. @param {string} [verb] */
  next(verb) {
    const depth = this.words.length;
    const indices = this.moves.filter((move) => !verb || move.verb === verb).map((move) => move.words[depth]);
    return [...new Set(indices)].flatMap((index) => this.question.words[index] ?? []);
  }

  /** The verb that can go on with a word, if there is just one. @param {Word} word */
  onlyVerbFor(word) {
    const verbs = this.verbs.filter((verb) => this.next(verb).some((next) => next.text === word.text));
    return verbs.length === 1 ? verbs[0] : undefined;
  }

  /** The different words that some spots stand for. @param {string[]} spots */
  wordsAt(spots) {
    const words = this.next().filter((word) => word.spots.some((spot) => spots.includes(spot)));
    return [...new Map(words.map((word) => [word.text, word])).values()];
  }

  /**
   * The move, once it is whole. A single click on a card does not make one unless its verb is plain:
   * the card may be one that can only be thrown away. Nor does a card that the player has not picked.
   */
  get finished() {
    const { moves, words } = this;
    if (moves.length !== 1 || moves[0].words.length !== words.length) return null;
    if (this.steps.at(-1)?.isProposed) return null;
    // The spot of a card or a die is that of its ground, a slash, and its position there.
    const isCell = words.length === 1 && words[0].spots.some((spot) => !spot.includes("/"));
    const isMeant = this.verb || words.length > 1 || isCell || words[0]?.list;
    if (!isMeant) return null;
    const texts = moves[0].isReversed ? this.texts.reverse() : this.texts;
    return [moves[0].verb, ...texts].join(" ");
  }
}

/**
 * Rules that take two dice with the lower first do so to spell each pair in one way. A player may point at them in either.
 * @param {Question} question @returns {Question}
 */
function withDiceInEitherOrder(question) {
  const [words, moves] = [[...question.words], [...question.moves]];
  /** @param {Word} word @param {Word} place the one whose question it answers */
  const inPlaceOf = (word, { asks }) => {
    const known = words.findIndex((other) => other.asks === asks && other.spots.join() === word.spots.join());
    if (known >= 0) return known;
    words.push({ ...word, asks });
    return words.length - 1;
  };
  for (const { verb } of question.actions) {
    const pairs = question.moves.filter((move) => move.verb === verb).map((move) => move.words.map((at) => words[at]));
    if (!isEachPairRising(pairs)) continue;
    for (const [low, high] of pairs) {
      if (low.text === high.text) continue;
      moves.push({ verb, words: [inPlaceOf(high, low), inPlaceOf(low, high)], isReversed: true });
    }
  }
  return { ...question, words, moves };
}

/** Whether these are all the pairs of three or more dice, each with the lower first. @param {Word[][]} pairs */
function isEachPairRising(pairs) {
  const isDie = (/** @type {Word} */ word) => word.number !== undefined && word.spots[0]?.startsWith("var:");
  const isRising = (/** @type {Word[]} */ [low, high]) => Number(low.number) <= Number(high.number);
  if (!pairs.every((pair) => pair.length === 2 && pair.every(isDie) && isRising(pair))) return false;
  const dice = [...new Set(pairs.flat().flatMap((word) => word.spots))];
  /** @param {string} one @param {string} other */
  const arePaired = (one, other) =>
    pairs.some((pair) => [one, other].every((die) => pair.some((word) => word.spots.includes(die))));
  return dice.length > 2 && dice.every((one) => dice.every((other) => arePaired(one, other)));
}
