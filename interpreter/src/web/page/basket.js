// The things picked so far for an argument that is a list.

/** @import { Card, List, Word } from "./types.js" */
/** @typedef {{ item: Word, spot?: string, card?: Card }} Picked */

export class Basket {
  /** @param {Word} word @param {List} list the word's */
  constructor(word, list) {
    this.word = word;
    this.list = list;
    /** @type {Picked[]} */
    this.picks = [];
  }

  /** As a move spells it. */
  get text() {
    return this.picks.map(({ item }) => item.text).join("+") || "none";
  }

  get isEnough() {
    return this.picks.length >= this.list.least;
  }

  /** With room for one alone, the next takes its place. */
  get isFull() {
    return this.picks.length >= this.list.most && this.list.most !== 1;
  }

  /** The items that are not picked. */
  get rest() {
    return this.list.items.filter((item) => !this.picks.some((picked) => picked.item === item));
  }

  get pickedSpots() {
    return this.picks.flatMap(({ spot }) => spot ?? []);
  }

  get openSpots() {
    const { pickedSpots } = this;
    return this.isFull ? [] : this.rest.flatMap((item) => item.spots).filter((spot) => !pickedSpots.includes(spot));
  }

  /** @param {Word} item @param {string} [spot] @param {Card} [card] */
  add(item, spot = item.spots.find((one) => this.openSpots.includes(one)), card) {
    if (this.isFull) return;
    this.picks = [...(this.list.most === 1 ? [] : this.picks), { item, spot, card }];
  }

  /** @param {(picked: Picked) => boolean} isPutBack */
  remove(isPutBack) {
    this.picks = this.picks.filter((picked) => !isPutBack(picked));
  }

  /**
   * Picks what lies at some spots: of a stack of copies, one more. Once there is no more to pick there, puts it back.
   * Returns whether anything changed.
   * @param {string[]} spots @param {Card[]} cards
   */
  toggle(spots, cards) {
    const { openSpots, picks } = this;
    const spot = spots.find((one) => openSpots.includes(one));
    const item = this.rest.find((one) => spot && one.spots.includes(spot));
    if (item) this.add(item, spot, cards.find((card) => card.spot === spot) ?? cards[0]);
    else this.remove((picked) => spots.includes(picked.spot ?? ""));
    return Boolean(item) || picks.length !== this.picks.length;
  }
}
