// Cards, pieces, piles and dice. Each is a button that carries its spots, and leaves what a click means to the table.

import { drawnPicture } from "./api.js";
import { clueFacts, clueMarks, isTelling } from "./clues.js";
import { badges, cueFacts } from "./cues.js";
import { h } from "./dom.js";
import { openPile } from "./opened-pile.js";
import { called, listed, t, titled, translated } from "./words.js";

/** @import { Card, Scene, Variable, Zone } from "./types.js" */

/**
 * @typedef {object} Thing something that can be pointed at
 * @property {string[]} spots
 * @property {Card[]} cards those to show when it is looked at
 * @property {string} word how a move would name it
 * @property {string[]} kinds what sort of argument it could be
 * @property {() => void} [open] for what is looked into, such as a pile
 * @property {Thing} [top] for a pile whose top card can be chosen without opening it
 * @property {boolean} [isSealed] for a pile that shows its top card alone
 */

/** @type {WeakMap<Element, Thing>} */
export const things = new WeakMap();

/** @param {HTMLElement} element @param {Thing} thing */
export function pointable(element, thing) {
  element.dataset.spot = thing.spots[0];
  things.set(element, thing);
  nameByItsMarks(element);
  return element;
}

/** One who steers by voice says what is written on a thing, so that must be in its name. @param {HTMLElement} element */
function nameByItsMarks(element) {
  for (const mark of element.querySelectorAll("span")) if (mark.textContent) mark.before(" ");
  const wordsOf = (/** @type {string} */ text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
  const name = element.getAttribute("aria-label") ?? "";
  const marks = element.textContent.trim();
  if (!wordsOf(name).includes(wordsOf(marks)))
    element.setAttribute("aria-label", `${name}. ${t("It is marked: {marks}", { marks })}`);
}

/** @returns {[HTMLElement, Thing][]} */
export function allThings() {
  const elements = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-spot]"));
  return [...elements].map((element) => [element, /** @type {Thing} */ (things.get(element))]);
}

/** @param {Card} card @returns {Card[]} */
export const withAttached = (card) => [card, ...card.attached.flatMap(withAttached)];

/** @param {HTMLElement} picture @param {number | null | undefined} angle in degrees, clockwise */
export function turned(picture, angle) {
  if (angle) picture.style.setProperty("rotate", `${angle}deg`);
  return picture;
}

/** A longer row becomes a pile. */
const SPREAD_CARDS = 3;
const SPREAD_PIECES = 8;
const CASCADED_CARDS = 20;

/** Whether a hand's cards lie side by side: the viewer's own, one that they see, or one with clues. @param {Zone} hand */
export const isLaidOut = (hand) => hand.mine || hand.open || hand.cards.some((card) => card.clues?.length);

/** @param {Zone} zone @param {boolean} isCrowded whether its cards would not fit side by side */
function isDrawnAsPile(zone, isCrowded) {
  if (!zone.cards.length && !zone.row) return true;
  if (zone.form) return zone.form === "pile";
  if (zone.row) return false;
  if (zone.role === "hand") return !isLaidOut(zone);
  return zone.role === "pile" || zone.only_top || !zone.cards.some(isTelling) || isCrowded;
}

export class Painter {
  /** @param {string} api @param {Scene} scene */
  constructor(api, scene) {
    this.api = api;
    this.scene = scene;
  }

  /** @param {Record<string, string | number | null | undefined>} wanted */
  address(wanted) {
    const given = Object.entries(wanted).flatMap(([key, value]) => (value == null ? [] : [[key, String(value)]]));
    return `${this.api}/art?${new URLSearchParams(given)}&v=${this.scene.edition}`;
  }

  /** @param {Record<string, string | number | null | undefined>} wanted */
  picture(wanted) {
    return drawnPicture(this.address(wanted), { alt: "", draggable: "false", decoding: "sync" });
  }

  /** @param {Partial<Card>} card */
  face({ id, now, piece, owner }) {
    return this.picture({ as: id ? "face" : "back", id, now, seat: piece ? owner : null });
  }

  /** @param {Partial<Card>} card */
  piece({ id, now, owner }) {
    return this.picture({ as: id ? "piece" : "back", id, now, seat: owner });
  }

  /** A card that is named by its id alone. @param {string} id @returns {Card} */
  mentioned(id) {
    const { covers = {} } = this.scene.play ?? {};
    return { id, now: Object.hasOwn(covers, id) ? covers[id] : null, spot: "", attached: [] };
  }

  /** `Ann’s hand` @param {Zone} zone */
  title({ name, holder, team }) {
    if (holder === null) return called(name);
    const whose = team === null ? this.scene.seats[holder].name : translated(team);
    return t("{holder}’s {name}", { holder: whose, name: called(name).toLowerCase() });
  }

  /** The name under which the look puts a zone on the table, if it does. @param {Zone} zone */
  placeOf({ name, among }) {
    const placed = this.scene.look.table.flat(2);
    return [name, among].find((known) => known !== null && placed.includes(known));
  }

  /** @param {number} seat */
  color(seat) {
    return this.scene.look.seats[seat];
  }

  /** The seat's number on its colour, so that neither is needed to tell seats apart. @param {number} seat */
  badge(seat) {
    const colors = { "--seat": this.color(seat), "--seat-ink": this.scene.look.inks[seat] };
    return h("span.badge", { ...colors, "aria-hidden": "true" }, seat + 1);
  }

  /** A sentence of the engine's, with people's names for `p1` and `p2`. @param {string} text */
  named(text) {
    return text
      .replace(/\b(p\d+)\.(\w+)\.(\d+)\b/g, (_, seat, zone, place) => `(card ${place} of ${seat}’s ${zone})`)
      .replace(/\bp(\d+)\b(?!\.\w)/g, (seat, number) => this.scene.seats[number - 1]?.name ?? seat);
  }

  /** What a card's print does not say, in sentences. @param {Card} card */
  facts(card) {
    const changes = (card.changes ?? []).map(({ field, printed, now, by }) =>
      t("{field} {now} (printed {printed}), changed by {cards}", {
        field: called(field),
        now,
        printed,
        cards: listed(by),
      }),
    );
    return [
      ...changes,
      ...(card.state ?? []).map((fact) => this.named(titled(fact))),
      ...clueFacts(card),
      ...cueFacts(this, card.spot),
    ];
  }

  /** @param {Card} card @returns {string} */
  spoken(card) {
    const owner = card.owner == null ? [] : [t("{owner}’s", { owner: this.scene.seats[card.owner].name })];
    const attached = card.attached.map((other) => t("with {card}", { card: other.name ?? t("a hidden card") }));
    return [card.name ?? t("A hidden card"), ...owner, card.shows ?? [], ...this.facts(card), ...attached]
      .flat()
      .join(", ");
  }

  /** The tags that lie on a card: its state and what is attached. @param {Card} card */
  tags(card) {
    const state = (card.tags ?? []).map((fact) => h("span.tag", this.named(fact)));
    const attached = card.attached.flatMap(withAttached).filter((other) => !other.piece && !other.stands);
    const names =
      attached.length > 1 ? t("{count} cards", { count: attached.length }) : (attached[0]?.name ?? t("a card"));
    return h("span.tags", state, attached.length > 0 && h("span.tag.attached", `+ ${names}`));
  }

  /**
   * One card, or several copies as one.
   * @param {Card[]} copies @param {string[]} [moreSpots] that it stands for @param {boolean} [showsOwner]
   */
  card(copies, moreSpots = [], showsOwner = false) {
    const [card] = copies;
    const count = copies.length > 1 && h("span.count", `×${copies.length}`);
    const label = this.spoken(card) + (count ? `, ${t("{count} of them", { count: copies.length })}` : "");
    const element = h(
      `button.thing.${card.piece ? "piece" : "card"}`,
      { type: "button", "aria-label": label, "data-card": card.id },
      turned(card.piece ? this.piece(card) : this.face(card), card.angle),
      this.tags(card),
      clueMarks(card),
      badges(this, card),
      count,
      showsOwner && card.owner != null && this.badge(card.owner),
    );
    element.classList.toggle("tile", Boolean(card.piece && card.sides));
    element.classList.toggle("unseen", !card.id);
    element.classList.toggle("sideways", !card.piece && Boolean((card.angle ?? 0) % 180));
    element.classList.toggle("fresh", Boolean(card.fresh) && !card.piece);
    const spots = [...copies.flatMap(withAttached).map(({ spot }) => spot), ...moreSpots];
    return pointable(element, { spots, cards: withAttached(card), word: card.id ?? "", kinds: ["card"] });
  }

  /** @param {Zone} zone @param {boolean} isRoomy whether there is space to lay every card out */
  zone(zone, isRoomy) {
    const inOrder = [...zone.cards].sort((a, b) => (a.order ?? -1) - (b.order ?? -1));
    const isHand = zone.role === "hand";
    const isPieces = zone.cards.every((card) => card.piece);
    const isStock = isPieces || (zone.row !== null && zone.holder !== null);
    // A holder who cannot see the cards knows them by their places.
    const isSorted = (isHand || isStock) && !zone.blind && zone.cards.every((card) => card.id);
    const stacks = stacked(this, isSorted ? inOrder : zone.cards, isHand || zone.form === "row");
    const isCrowded = !isRoomy && stacks.length > (isPieces ? SPREAD_PIECES : SPREAD_CARDS);
    const name = zone.role === "pending" ? t("Being played") : called(zone.name);
    if (isDrawnAsPile(zone, isCrowded)) return h(".zone", this.pile(zone), h("span.caption", name));
    if (zone.form === "fan" || zone.form === "cascade")
      return h(".zone", this.overlapping(zone, zone.form), h("span.caption", name));
    /** @param {Card[]} copies */
    const laid = (copies) => this.card(copies, [zone.spot], zone.holder === null);
    const isRead = zone.cards.some((card) => card.text && !card.piece);
    return h(
      `.zone.${zone.role}${isRead ? ".to-read" : ""}`,
      { "--held": stacks.length, "--half": Math.ceil(stacks.length / 2) },
      h(".cards", stacks.map(laid)),
      h("span.caption", name),
    );
  }

  /** Its cards overlap, so that the top one lies whole. @param {Zone} zone @param {"fan" | "cascade"} form */
  overlapping(zone, form) {
    return h(
      `.${form}`,
      [...zone.cards].reverse().map((card) => this.card([card], [zone.spot])),
    );
  }

  /** One of several like zones. Unless the look says otherwise, it is a cascade. @param {Zone} zone */
  column(zone) {
    const isHeaped = zone.only_top || zone.cards.length > CASCADED_CARDS || !zone.cards.some(isTelling);
    const form = zone.cards.length ? (zone.form ?? (isHeaped ? "pile" : "cascade")) : "pile";
    if (form === "row") return this.zone(zone, true);
    const cards = form === "pile" ? this.pile(zone) : this.overlapping(zone, form);
    return h(".zone", h("span.caption", called(zone.name)), cards);
  }

  /** @param {Zone} zone */
  pile(zone) {
    const [top] = zone.cards;
    let label = `${this.title(zone)}: ${zone.cards.length}`;
    if ((zone.only_top || zone.form) && top?.id) label += `, ${t("with {card} on top", { card: top.name ?? "" })}`;
    if (!top) {
      const vacant = h("button.thing.card.vacant", { type: "button", "aria-label": label });
      return pointable(vacant, { spots: [zone.spot], cards: [], word: "", kinds: [] });
    }
    const element = h(
      "button.thing.card.pile",
      { type: "button", "aria-label": label },
      zone.role === "hand" ? this.face({}) : [this.face(top), ...clueMarks(top), ...badges(this, top)],
      h("span.count", zone.cards.length),
    );
    const open = () => openPile(this, zone);
    const spots = zone.cards.flatMap(withAttached).map(({ spot }) => spot);
    const cards = isTelling(top) ? [top] : [];
    const alone =
      zone.only_top || zone.form === "pile"
        ? { spots: [top.spot], cards, word: top.id ?? "", kinds: ["card"] }
        : undefined;
    return pointable(element, {
      spots: [...spots, zone.spot],
      cards,
      word: "",
      kinds: [],
      open,
      top: alone,
      isSealed: zone.only_top,
    });
  }

  /** @param {Variable} variable */
  variable({ spot, name, text, dice, warns }) {
    if (!dice)
      return h(`span.variable${warns ? ".warns" : ""}`, h("span", called(name)), text && h("b", this.named(text)));
    /** @param {number | null} value @param {number} index */
    const die = (value, index) => {
      if (value === null)
        return h("span.die.unseen", { role: "img", "aria-label": `${translated(name)}: ${t("hidden")}` }, h("b", "?"));
      const pips = PIPS[value]?.map((at) => h("i", { "--row": Math.floor(at / 3) + 1, "--column": (at % 3) + 1 }));
      const element = h(
        "button.thing.die",
        { type: "button", "aria-label": `${translated(name)}: ${value}` },
        pips ?? h("b", value),
      );
      return pointable(element, { spots: [`${spot}/${index}`, spot], cards: [], word: String(value), kinds: [] });
    };
    return dice.length > 0 && h(".zone.dice", h(".cards", dice.map(die)), h("span.caption", called(name)));
  }

  /** Cards at a size to read. @param {Card[]} cards */
  closeUp(cards) {
    const shown = (/** @type {Card} */ card) =>
      h(
        "figure",
        this.face(card),
        h(
          "figcaption",
          this.facts(card).map((fact) => h("p", fact)),
        ),
      );
    return h(".close-up", cards.filter(isTelling).map(shown));
  }
}

/** Where the pips of each face lie on a grid of nine. @type {Record<number, number[] | undefined>} */
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

/**
 * Pieces that look alike are shown once, and so is a run of like cards.
 * @param {Painter} painter @param {Card[]} cards @param {boolean} isHand whose cards are each laid out
 */
function stacked(painter, cards, isHand) {
  /** @type {Map<string, Card[]>} */
  const stacks = new Map();
  let run = { looks: "", spot: "" };
  for (const card of cards) {
    const isPlain = !card.attached.length && (card.piece || (card.id && !isHand));
    const looks = isPlain
      ? JSON.stringify([
          card.id,
          card.owner,
          card.changes,
          card.state,
          card.now,
          clueFacts(card),
          cueFacts(painter, card.spot),
        ])
      : card.spot;
    if (looks !== run.looks) run = { looks, spot: card.spot };
    const key = card.piece ? looks : run.spot;
    stacks.set(key, [...(stacks.get(key) ?? []), card]);
  }
  return [...stacks.values()];
}
