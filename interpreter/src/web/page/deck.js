// Looking through a game's cards, and building a deck of them.

import { ask, askAsHost, askUntilAnswered, drawnPicture } from "./api.js";
import { attempt, button, confirmed, download, fill, h, input, select } from "./dom.js";
import { called, listed, t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Painter } from "./things.js" */
/** @import { DeckStanding, Description, PoolCard } from "./types.js" */

/** More than these wait for a narrower search. */
const CARDS_SHOWN = 300;

/** @param {Painter} painter @param {PoolCard[]} cards @param {(card: PoolCard) => Child} controls @param {Child} [more] */
export function cardBrowser(painter, cards, controls, more) {
  const groups = [...new Set(cards.flatMap((card) => [card.kind, ...card.parts]))];
  const group = select(t("Which cards"), [
    ["", t("All cards")],
    ...groups.map((name) => /** @type {[string, string]} */ ([name, called(name)])),
  ]);
  const search = input({ type: "search", placeholder: t("Search names and text"), "aria-label": t("Search") });
  const gallery = h(".gallery");
  /** @param {PoolCard} card */
  const figure = (card) => {
    const address = painter.address({ as: "face", id: card.id });
    const picture = drawnPicture(address, { loading: "lazy", alt: `${card.name}. ${card.text}` });
    return h("figure", { "data-card": card.id }, picture, controls(card));
  };
  const update = () => {
    const words = search.value.toLowerCase();
    const found = cards.filter(
      ({ name, id, text, kind, parts }) =>
        `${name} ${id} ${text}`.toLowerCase().includes(words) && ["", kind, ...parts].includes(group.value),
    );
    const rest =
      found.length > CARDS_SHOWN &&
      h("p.faint", t("Search to find the other {count}.", { count: found.length - CARDS_SHOWN }));
    fill(gallery, found.slice(0, CARDS_SHOWN).map(figure), rest, !found.length && h("p.faint", t("No card fits.")));
  };
  search.oninput = group.onchange = update;
  update();
  return h(".browser", h(".row", search, group, more), gallery);
}

/** The screen before a game for which decks are chosen. @param {Painter} painter */
export function deckBuilder(painter) {
  const { me, seats, links, number } = painter.scene;
  if (me !== null && seats[me].choosing) {
    const screen = h("main.builder", h("p.faint", t("Fetching the cards…")));
    void attempt(() => build(painter, screen));
    return screen;
  }
  const names = seats.filter((seat) => seat.choosing).map((seat) => seat.name);
  const start =
    links && button(t("Start, and deal the missing decks"), () => askAsHost(`/tables/${number}`, { do: "start" }));
  return h("main.door", h("h2", t("Waiting for {names} to choose a deck…", { names: listed(names) })), start);
}

/** @param {Painter} painter @param {HTMLElement} screen */
async function build(painter, screen) {
  const { api } = painter;
  /** @type {[PoolCard[], Description]} */
  const [pool, { decks }] = await Promise.all([askUntilAnswered(`${api}/cards`), askUntilAnswered(`${api}/rules`)]);
  const cards = pool.filter((card) => card.parts.length && card.copies);
  const byId = new Map(cards.map((card) => [card.id, card]));
  const limits = h("ul.limits", { "aria-live": "polite" });
  const faults = h(".faults");
  // The text is the deck: the server reads it, and changes one line of it for a card's button.
  const list = /** @type {HTMLTextAreaElement} */ (
    h("textarea", {
      rows: 9,
      "aria-label": t("Deck list"),
      placeholder: t("Or paste a list: a count and a name on each line"),
    })
  );
  // Kept for this seat alone, as the next student may come to the same browser.
  const draft = `deck for ${api}`;
  /** @param {string | null} chosen */
  const choose = async (chosen) => {
    await ask(api, { do: "deck", list: chosen });
    localStorage.removeItem(draft);
  };
  /** The buttons' changes are made one after another. @type {Promise<unknown>} */
  let changing = Promise.resolve();
  const play = button(t("Play this deck"), () => changing.then(() => choose(list.value)), ".primary");
  /** @type {Record<string, number>} */
  let counts = {};
  let plain = "";

  const showCounts = () => {
    for (const figure of screen.querySelectorAll("figure")) {
      const id = figure.dataset.card ?? "";
      figure.classList.toggle("held", counts[id] > 0);
      figure.querySelector("output")?.replaceChildren(held(id));
    }
  };
  const held = (/** @type {string} */ id) =>
    t("{count} of {most}", { count: Object.hasOwn(counts, id) ? counts[id] : 0, most: byId.get(id)?.copies ?? 0 });
  const check = async () => {
    const text = list.value;
    localStorage.setItem(draft, text);
    /** @type {DeckStanding} */
    const standing = await askUntilAnswered(`${api}/deck`, text);
    if (text !== list.value) return;
    ({ counts, plain } = standing);
    fill(limits, standing.parts.map(limit));
    fill(
      faults,
      standing.faults.map((fault) => h("p", fault)),
    );
    play.toggleAttribute("disabled", standing.faults.length > 0 || !standing.parts.every(isMet));
    showCounts();
  };
  /** @param {string} text */
  const write = (text) => {
    list.value = text;
    return check();
  };
  /** @param {PoolCard} card @param {boolean} adds */
  const change = async (card, adds) => {
    const before = list.value;
    /** @type {string | null} */
    const after = await askUntilAnswered(`${api}/deck/change`, { list: before, card: card.id, adds });
    if (list.value !== before) return change(card, adds);
    if (after !== null) return write(after);
    const question = t("The buttons cannot change this list. Write its cards anew, and drop the rest of it?");
    if (!document.querySelector("dialog"))
      confirmed(question, t("Write it anew"), () => check().then(() => write(plain)));
  };
  /** @param {PoolCard} card @param {boolean} adds */
  const step = (card, adds) => (changing = changing.then(() => attempt(() => change(card, adds))));
  /** @param {PoolCard} card */
  const stepper = (card) =>
    h(
      ".row.stepper",
      h(
        "button.button",
        { type: "button", "aria-label": t("Remove {card}", { card: card.name }), onclick: () => step(card, false) },
        "−",
      ),
      h("output", held(card.id)),
      h(
        "button.button",
        { type: "button", "aria-label": t("Add {card}", { card: card.name }), onclick: () => step(card, true) },
        "+",
      ),
    );

  const lists = decks ?? [];
  const ready = select(t("A ready list"), [
    ["", t("Start from a list…")],
    ...lists.map(({ name, list }) => /** @type {[string, string]} */ ([list, name])),
  ]);
  /** Asks first, if the list has work of the player's own. @param {string} question @param {string} yes @param {() => unknown} work */
  const dropList = (question, yes, work) => {
    const isOwn = list.value.trim() && !lists.some((known) => known.list === list.value);
    return isOwn ? confirmed(question, yes, work) : work();
  };
  ready.onchange = () => {
    const chosen = ready.value;
    ready.value = "";
    if (chosen)
      void attempt(() => dropList(t("Replace your list with this one?"), t("Replace it"), () => write(chosen)));
  };
  list.oninput = () => attempt(check);
  list.value = localStorage.getItem(draft) ?? "";
  const dealt = button(t("Deal me one"), () =>
    dropList(t("Play a dealt deck, and drop your list?"), t("Drop my list"), () => choose(null)),
  );
  const keep = button(t("Download"), () => download("deck.txt", list.value));
  const panel = h(
    "section.panel",
    h("h2", t("Your deck")),
    lists.length > 0 && ready,
    limits,
    list,
    faults,
    h(".row.deck-buttons", play, dealt, keep),
  );
  fill(screen, panel, cardBrowser(painter, cards, stepper));
  screen.addEventListener("input", showCounts);
  screen.addEventListener("change", showCounts);
  await check();
}

/** @param {DeckStanding["parts"][number]} part */
const isMet = ({ held, least, most }) => held >= least && held <= (most ?? held);

/** @param {DeckStanding["parts"][number]} part */
function limit(part) {
  const { name, held, least, most } = part;
  let wanted = `${least}`;
  if (most === null) wanted = t("{least} or more", { least });
  else if (most !== least) wanted = t("{least} to {most}", { least, most });
  let advice = "✓";
  if (held < least) advice = t("add {count}", { count: least - held });
  else if (most !== null && held > most) advice = t("cut {count}", { count: held - most });
  return h(
    isMet(part) ? "li.met" : "li",
    h("span", called(name)),
    h("b", `${held} / ${wanted}`),
    h("span.advice", advice),
  );
}
