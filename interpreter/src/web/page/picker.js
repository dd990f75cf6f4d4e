// Building a move by pointing, from the legal moves alone, so that no choice is a dead end. The verb may be
// named first or left to follow from what is pointed at.

/** @import { Card, Move, Question, Word } from "./types.js" */
/** @typedef {{ verb?: string, word?: Word, spots?: string[], card?: Card }} Step */

export class Picker {
  /** @param {Question} question */
  constructor(question) {
    this.question = question;
    /** @type {Step[]} */
    this.steps = [];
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

  /** What may come next, after any verb or after one. @param {string} [verb] */
  next(verb) {
    const depth = this.words.length;
    const indices = this.moves.filter((move) => !verb || move.verb === verb).map((move) => move.words[depth]);
    return [...new Set(indices)].flatMap((index) => this.question.words[index] ?? []);
  }

  /** The different words that some spots stand for. @param {string[]} spots */
  wordsAt(spots) {
    const words = this.next().filter((word) => word.spots.some((spot) => spots.includes(spot)));
    return [...new Map(words.map((word) => [word.text, word])).values()];
  }

  /**
   * The move, once it is whole. A single click on a card does not make one unless its verb is plain:
   * the card may be one that can only be thrown away.
   */
  get finished() {
    const { moves, words } = this;
    if (moves.length !== 1 || moves[0].words.length !== words.length) return null;
    const isCell = words.length === 1 && words[0].spots.some((spot) => !spot.includes("/"));
    return this.verb || words.length > 1 || isCell ? this.spell(moves[0]) : null;
  }

  /** @param {Move} move */
  spell(move) {
    return [move.verb, ...move.words.map((index) => this.question.words[index].text)].join(" ");
  }
}
