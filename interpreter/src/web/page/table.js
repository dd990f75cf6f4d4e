// A place at a table: draws each scene that arrives, and turns clicks and keys into moves.

import { STATUS, ask, backend, follow, hasStatus, served } from "./api.js";
import { followArrow } from "./arrow-keys.js";
import { drawBoard } from "./board.js";
import { isTelling } from "./clues.js";
import { legend } from "./cues.js";
import { deckBuilder } from "./deck.js";
import { attempt, button, dialog, extend, fill, h, isWideScreen, isolated, messageOf, redrawn } from "./dom.js";
import { drawFelt, fitCards } from "./felt.js";
import { onHold } from "./gestures.js";
import { menuButtons } from "./menus.js";
import { watchCards } from "./motion.js";
import { redrawOpenedPile } from "./opened-pile.js";
import { atHand, heldZone, logLines, onTheTable, scoreTable, sideChip, sidePanel, sides } from "./panels.js";
import { Picker } from "./picker.js";
import { askFirst, asking, labelOf, waiting } from "./prompt.js";
import { drawZones, isWorthDrawing } from "./rows.js";
import { drawShowing } from "./showing.js";
import { Painter, allThings, things } from "./things.js";
import { showOnTiles } from "./tiles.js";
import { troubleBoxes } from "./troubles.js";
import { whyNoMore, whyNot, whyRefused } from "./why.js";
import { inEachLanguage, speak, t, verbCalled } from "./words.js";
import { BoardZoom } from "./zoom.js";

/** @import { Refusal } from "./api.js" */
/** @import { Child } from "./dom.js" */
/** @import { Step } from "./picker.js" */
/** @import { Thing } from "./things.js" */
/** @import { Board, Play, Scene, Word } from "./types.js" */

const parts = {
  bar: h("header.bar"),
  title: h(".title"),
  offline: h(".offline", { role: "status", hidden: true }),
  trouble: h(".trouble-place"),
  chips: h(".chips", { "aria-hidden": "true" }),
  seats: h("aside.seats"),
  hands: h(".hands"),
  shared: h(".shared"),
  showing: h(".showing"),
  felt: h(".felt"),
  boards: h(".boards"),
  cues: h(".cues", { "aria-live": "polite" }),
  reason: h(".reason.reasons", { role: "status" }),
  prompt: h("section.prompt", { "aria-live": "polite" }),
  tray: h(".tray"),
  inspector: h(".inspector", { "aria-hidden": "true" }),
  score: h("section.score"),
  log: h("ol.log", { tabindex: 0 }),
  clock: h("span.clock", { role: "timer" }),
  zoom: h(".zoom"),
};
const stage = h(".stage", parts.hands, parts.shared, parts.felt, parts.showing, parts.boards, parts.cues, parts.zoom);
const side = h("aside.side", parts.score, parts.log, parts.inspector);
inEachLanguage(() => {
  parts.seats.setAttribute("aria-label", t("Seats"));
  parts.log.setAttribute("aria-label", t("Log"));
  side.setAttribute("aria-label", t("Score and log"));
});
const layout = h(
  "main.table",
  parts.chips,
  parts.seats,
  h(".centre", stage, h(".dock", parts.reason, parts.prompt, parts.tray)),
  side,
);
const content = h(".content");
const zoom = new BoardZoom(stage, parts.zoom);

/** @type {Painter} */
let painter;
/** @type {Picker | null} */
let picker = null;
/** The ticket of the move that has been sent, until the next scene comes. @type {string | null} */
let spent = null;
/** The one that the prompt was last drawn for. @type {Picker | null} */
let prompted = null;
let usesKeys = false;
const menu = menuButtons(() => painter);
/** The buttons over the table. */
export const tableMenu = menu.element;
const drawLegend = redrawn(parts.cues, () => legend(painter));
const drawTroubles = redrawn(parts.trouble, () => troubleBoxes(painter.scene));

/** @param {string} key */
export function openTable(key) {
  const api = `/api/table/${key}`;
  document.body.classList.add("at-table");
  document.body.append(parts.bar, parts.offline, parts.trouble, content);
  listen();
  void follow(api, (scene) => show(new Painter(api, scene)), tellOfConnection);
}

/** @param {Refusal | null} refusal */
function tellOfConnection(refusal) {
  parts.offline.hidden = !refusal;
  parts.offline.textContent =
    refusal?.status === STATUS.unreached ? t("Reconnecting… Every move is saved.") : (refusal?.message ?? "");
  if (refusal?.status === STATUS.forbidden) [content, parts.bar, parts.trouble].forEach((part) => fill(part));
}

/** @param {Painter} next */
function show(next) {
  const { scene } = next;
  speak(scene.language);
  const isSameDeckScreen = !scene.play && wasChoosing(scene);
  // People who share a screen pass it on.
  if (painter?.scene.me !== scene.me) fill(parts.inspector);
  const moveCards = watchCards(painter);
  for (const seat of scene.seats) seat.name = isolated(seat.name);
  painter = next;
  drawTroubles([scene.trouble, scene.fault]);
  const question = scene.play?.question ?? null;
  if (question?.ticket !== picker?.question.ticket) picker = question && new Picker(question);
  document.title = `${question ? `● ${t("Your move")} – ` : ""}${scene.title}`;
  document.body.style.setProperty("--card-ratio", String(scene.look.card_ratio));
  fill(
    parts.title,
    h("h1", scene.title),
    backend.hasLobby && h("span.faint", t("Table {number}", { number: scene.number })),
  );
  menu.update();
  if (!menu.element.isConnected) {
    fill(parts.bar, h("img", { src: served("/page/icon.svg"), alt: "" }), parts.title, parts.clock, menu.element);
  }
  if (scene.play) draw(scene.play);
  else if (!isSameDeckScreen) fill(content, deckBuilder(painter));
  moveCards(painter);
}

/** Another seat's choice must not clear a deck that is half built. @param {Scene} scene */
function wasChoosing({ me, seats, edition }) {
  const isSameViewer = painter?.scene.me === me && painter.scene.edition === edition;
  return me !== null && seats[me].choosing && isSameViewer && !painter.scene.play;
}

/** @param {Play} play */
function draw(play) {
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement.dataset.spot : undefined;
  if (!layout.isConnected) fill(content, layout);
  const restoreScrolling = rememberScrolling();
  const restoreZoom = zoom.remember();
  drawParts(play);
  showClock();
  // Another seat's answer must take neither the keyboard nor the reason for a refusal from one who is still choosing.
  const isStillChoosing = prompted !== null && prompted === livePicker();
  if (isStillChoosing) light();
  else showChoices();
  fit();
  extend(parts.log, logLines(painter, play));
  restoreScrolling();
  restoreZoom();
  if (picker && !isStillChoosing) zoom.showWhatMatters();
  const playable = !isStillChoosing && parts.tray.querySelector(".lit");
  if (playable) parts.tray.scrollLeft += playable.getBoundingClientRect().left - innerWidth / 2;
  if (focused && (!picker || isStillChoosing)) {
    const [element] = allThings().findLast(([element]) => element.dataset.spot === focused) ?? [];
    element?.focus({ preventScroll: true });
  }
}

/** @param {Play} play */
function drawParts(play) {
  redrawOpenedPile(painter);
  const own = atHand(painter, play);
  const vars = play.vars.filter((variable) => variable.holder === null);
  const zones = play.zones.filter((zone) => zone.holder === null && isWorthDrawing(zone) && !painter.placeOf(zone));
  const compass = vars.filter((variable) => variable.compass);
  const placed = painter.scene.look.table.flat(2);
  layout.classList.toggle("boardless", !play.boards.length);
  layout.classList.toggle("over", Boolean(play.winners));
  layout.classList.toggle("laid-out", placed.length > 0);
  fill(
    parts.chips,
    sides(painter, play).map((side) => sideChip(painter, play, side)),
  );
  fill(
    parts.seats,
    sides(painter, play).map((side) => sidePanel(painter, play, side)),
  );
  const laidOut = onTheTable(painter, play).filter(isWorthDrawing);
  fill(
    parts.hands,
    laidOut.map((zone) => heldZone(painter, zone)),
  );
  fill(parts.showing, drawShowing(painter, play.showing));
  fill(
    parts.shared,
    vars.map((variable) => painter.variable(variable)),
    drawZones(painter, zones, true),
    recentCards(play),
  );
  const withCompass = (/** @type {Board} */ board) => drawBoard(painter, board, board.holder === null ? compass : []);
  fill(parts.felt, drawFelt(painter, play, withCompass));
  fill(parts.boards, play.boards.filter((board) => !placed.includes(board.name)).map(withCompass));
  drawLegend([play.cues.legend, play.cues.faults, painter.scene.edition]);
  const held = drawZones(painter, own.zones.filter(isWorthDrawing), true);
  fill(
    parts.tray,
    own.vars.map((variable) => painter.variable(variable)),
    held,
  );
  fill(parts.score, scoreTable(painter, play));
}

/** The cards of the last move, laid out again where nothing else shows what it did. @param {Play} play */
function recentCards({ recent, showing, boards, zones }) {
  const isLaidOut = painter.scene.look.table.flat(2).length > 0;
  const isShownElsewhere = showing || isLaidOut || boards.length > 0 || zones.some((zone) => zone.row);
  if (isShownElsewhere || recent.length < 2) return null;
  const cards = recent.map((id) => h("span.card", painter.face(painter.mentioned(id))));
  return h(".zone.recent", h(".cards", cards), h("span.caption", t("In the last move")));
}

/** Gives what scrolls each part back to where its reader had it. The log follows its end for one who was there. */
function rememberScrolling() {
  const { seats, hands, shared, felt, tray, score, log } = parts;
  const wasAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
  const offsets = [seats, hands, shared, felt, tray, score].map((part) => ({
    part,
    left: part.scrollLeft,
    top: part.scrollTop,
  }));
  // On a phone the whole page scrolls, and what lies above the log may grow.
  const anchor = scrollY > 0 && stage.getBoundingClientRect().bottom < innerHeight / 2 ? log : layout;
  const { top } = anchor.getBoundingClientRect();
  return () => {
    offsets.forEach(({ part, left, top }) => part.scrollTo(left, top));
    if (wasAtEnd) log.scrollTop = log.scrollHeight;
    scrollBy(0, anchor.getBoundingClientRect().top - top);
  };
}

function fit() {
  // A board or a row needs all the room that it has, so what was just shown lies beside it where it can.
  const isStageFull = stage.querySelector(".board, .card-row") !== null;
  (isStageFull && isWideScreen() ? parts.score : parts.felt).after(parts.showing);
  placeLegend();
  if (layout.matches(".boardless, .laid-out")) fitCards(stage, [stage, parts.hands, parts.shared, parts.felt]);
}

/** The legend goes beside the boards or under them, whichever leaves them larger. */
function placeLegend() {
  stage.classList.remove("legend-beside");
  if (!isWideScreen() || !parts.cues.firstChild || !parts.boards.firstChild) return;
  const withLegendUnder = zoom.fittingCell;
  stage.classList.add("legend-beside");
  stage.style.setProperty("--boards-top", `${parts.boards.offsetTop}px`);
  stage.classList.toggle("legend-beside", zoom.fittingCell >= withLegendUnder);
}

function showClock() {
  const deadline = painter?.scene.play?.deadline;
  const seconds = Math.max(0, Math.round(((deadline ?? 0) - Date.now()) / 1000));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  parts.clock.textContent = deadline ? t("{time} left", { time }) : "";
}

/** The picker, unless its move is on its way. */
const livePicker = () => (picker?.question.ticket === spent ? null : picker);

function showChoices() {
  const play = painter.scene.play;
  const live = livePicker();
  if (!play) return;
  prompted = live;
  // A reason that is read with a card goes out of date too.
  document.querySelectorAll(".reasons").forEach((reasons) => fill(reasons));
  // While a move is on its way, the prompt stays as it was.
  if (live) fill(parts.prompt, asking(painter, play, live, take, showChoices));
  else if (!picker) fill(parts.prompt, waiting(painter, play));
  parts.prompt.classList.toggle("mine", Boolean(picker));
  parts.prompt.inert = Boolean(picker && !live);
  light();
  if (live?.steps.length) zoom.bringIntoView(".cell.lit");
  if (!usesKeys || !live || document.querySelector("dialog")) return;
  // The keys stay among a list's items until it is confirmed.
  if (live.basket?.picks.length && things.has(document.activeElement ?? document.body)) return;
  const wanted = [".stepper input", ".choice.turn", ".choice.primary:not(.confirm)", ".lit", ".choice:enabled"];
  const first = wanted.map((selector) => document.querySelector(selector)).find(Boolean);
  if (first instanceof HTMLElement) first.focus();
}

function light() {
  const live = livePicker();
  showOnTiles(painter, live, showChoices);
  const lit = new Set(live?.openSpots);
  const chosen = new Set(picker?.steps.flatMap((step) => step.spots?.[0] ?? []));
  const picked = new Set([...(picker?.steps ?? []), picker].flatMap((step) => step?.basket?.pickedSpots ?? []));
  for (const [element, { spots, cards }] of allThings()) {
    const isLit = spots.some((spot) => lit.has(spot));
    element.classList.toggle("lit", isLit);
    element.classList.toggle(
      "concerned",
      spots.some((spot) => picker?.question.concerned.includes(spot)),
    );
    const picks = spots.filter((spot) => picked.has(spot)).length;
    element.classList.toggle("chosen", picks > 0 || spots.some((spot) => chosen.has(spot)));
    if (picks) element.dataset.picked = picks > 1 ? `✓ ${picks}` : "✓";
    else delete element.dataset.picked;
    element.tabIndex = isLit || cards.length || !element.matches(".cell, .gap, .vacant") ? 0 : -1;
    if (isLit) element.setAttribute("aria-description", t("can be chosen"));
    else element.removeAttribute("aria-description");
  }
}

/** @param {Step | null} step */
function take(step) {
  const live = livePicker();
  if (!live) return;
  if (step) live.advance(step);
  else live.back();
  const text = step && live.finished;
  if (text) askFirst(live, () => attempt(() => send(live, text)));
  showChoices();
}

/** @param {Picker} sender @param {string} text */
async function send(sender, text) {
  const { ticket } = sender.question;
  spent = ticket;
  try {
    await ask(painter.api, { do: "move", ticket, text });
  } catch (error) {
    spent = null;
    sender.backToList();
    showChoices();
    // The next scene is the answer to a move that came too late.
    if (hasStatus(error, STATUS.stale)) return;
    if (!hasStatus(error, STATUS.refused) || !sender.basket) throw error;
    fill(parts.reason, whyRefused(painter, sender, messageOf(error)));
  }
}

/**
 * For a click that could mean several things.
 * @template T
 * @param {string} title @param {T[]} choices @param {(choice: T) => Child | Child[]} label @param {(choice: T) => unknown} choose
 */
function askWhich(title, choices, label, choose) {
  /** @param {T} choice */
  const pick = (choice) => {
    box.close();
    choose(choice);
  };
  const buttons = choices.map((choice) => button(label(choice), () => pick(choice), ".choice"));
  const box = dialog(title, h(".row", buttons));
}

/** Returns whether the thing was picked for a list, or put back. @param {Picker} live @param {Thing} thing */
function pickForList(live, { spots, cards }) {
  const toggle = () => {
    const hasChanged = Boolean(live.basket?.toggle(spots, cards));
    if (hasChanged) showChoices();
    return hasChanged;
  };
  /** @param {string} verb */
  const begin = (verb) => {
    live.advance({ verb });
    return toggle();
  };
  if (live.basket) return toggle();
  const verbs = live.wordsAt(spots).length ? [] : live.listsAt(spots);
  if (verbs.length === 0) return false;
  if (verbs.length === 1) return begin(verbs[0]);
  askWhich(t("What for?"), verbs, verbCalled, begin);
  return true;
}

/**
 * A pile need not be opened to choose it as a whole, or to choose the one card that it shows. Gives that part, if a click
 * on the pile means one.
 * @param {Thing} pile @returns {Thing | undefined}
 */
function meantInPile(pile) {
  const lit = livePicker()?.openSpots.filter((spot) => pile.spots.includes(spot)) ?? [];
  const zoneSpot = pile.spots[pile.spots.length - 1];
  if (lit.length > 0 && lit.every((spot) => spot === zoneSpot)) return { ...pile, spots: [zoneSpot], open: undefined };
  const isTopMeant = (lit.length > 0 || pile.isSealed) && lit.every((spot) => spot === pile.top?.spots[0]);
  return isTopMeant ? pile.top : undefined;
}

/** What a click on a thing does. @param {HTMLElement} element @param {Thing} thing @returns {Promise<void>} */
async function point(element, thing) {
  if (thing.open) {
    const part = meantInPile(thing);
    if (part) return point(element, part);
    thing.open();
    return light();
  }
  const live = livePicker();
  if (!live) return explainClick(element, thing, null);
  if (pickForList(live, thing)) return;
  // To point at the card that the page has picked is to agree.
  const proposal = live.steps.at(-1);
  if (proposal?.isProposed && proposal.word?.spots.includes(thing.spots[0])) {
    element.closest("dialog")?.close();
    live.back();
    return take({ ...proposal, spots: thing.spots, isProposed: false });
  }
  if (live.tried && element.matches(".cell") && live.retry(thing.spots)) return showChoices();

  const { spots, cards } = thing;
  /** What stands in for a card, as a die does, is as good as that card's button. @param {Word} word @returns {Step} */
  const stepTo = (word) =>
    word.card ? { word, spots, verb: live.onlyVerbFor(word) } : { word, spots, card: cards[0] };
  // A card stands for its zone only where it is no choice itself.
  const pointed = live.wordsAt(spots);
  const cardWords = pointed.filter((word) => word.label === null);
  const words = cardWords.length ? cardWords : pointed;
  if (words.length) {
    element.closest("dialog")?.close();
    const choose = (/** @type {Word} */ word) => take(stepTo(word));
    if (words.length > 1) return askWhich(t("Which one?"), words, (word) => labelOf(painter, word), choose);
    choose(words[0]);
    return explainDeadEnd(live);
  }
  if (element.matches(".chosen")) return take(null);
  const first = otherFirstChoice(live, element, thing);
  if (!first) return explainClick(element, thing, live);
  live.restart([]);
  live.advance(stepTo(first));
  showChoices();
  return explainDeadEnd(live);
}

/**
 * The word with which a thing would start the move again. A cell is likelier a slip in aiming, unless a piece of the
 * viewer's own is on it.
 * @param {Picker} live @param {HTMLElement} element @param {Thing} thing
 */
function otherFirstChoice(live, element, { spots, cards }) {
  if (!live.steps.length || live.basket?.picks.length) return undefined;
  const isOtherOwnPiece = live.steps.length === 1 && cards[0]?.owner === painter.scene.me;
  if (element.matches(".cell") && !isOtherOwnPiece) return undefined;
  return new Picker(live.question).wordsAt(spots).at(0);
}

/** For a thing that cannot be chosen. @param {HTMLElement} element @param {Thing} thing @param {Picker | null} live */
async function explainClick(element, thing, live) {
  const reasons = await whyNot(painter, live, thing);
  const isInspectorInSight = parts.inspector.offsetParent && !element.closest("dialog");
  if (thing.cards.some(isTelling) && !isInspectorInSight) read(thing, reasons);
  else fill(parts.reason, reasons);
}

/** For a card that has been picked and cannot be played. @param {Picker} live */
async function explainDeadEnd(live) {
  if (!livePicker()) return;
  const step = live.steps.at(-1);
  const reasons = await whyNoMore(painter, live);
  const isStillPicked = step === livePicker()?.steps.at(-1);
  if (reasons.length && isStillPicked) fill(parts.reason, reasons);
}

/** @param {Thing} thing @param {HTMLElement[]} [reasons] */
function read({ cards }, reasons = []) {
  dialog(cards[0].name ?? t("A hidden card"), painter.closeUp(cards), h(".reasons", reasons));
}

/** The thing that something is a part of. @param {EventTarget | null} target */
function thingAt(target) {
  const element = target instanceof Element ? target.closest("[data-spot]") : null;
  const thing = element && things.get(element);
  return thing && element instanceof HTMLElement ? { element, thing } : null;
}

function listen() {
  document.addEventListener("click", ({ target }) => {
    const found = thingAt(target);
    if (found) void attempt(() => point(found.element, found.thing));
  });
  onHold((target) => {
    const thing = thingAt(target)?.thing;
    return thing?.cards.some(isTelling) ? () => read(thing) : null;
  });
  // It is what the pointer or the keys come to that counts, so a redrawing takes no card from its reader.
  const inspect = (/** @type {Event} */ { target }) =>
    fill(parts.inspector, painter?.closeUp(thingAt(target)?.thing.cards ?? []));
  document.addEventListener("pointerover", inspect);
  document.addEventListener("focusin", inspect);
  document.documentElement.addEventListener("pointerleave", () => fill(parts.inspector));
  document.addEventListener("pointerdown", () => (usesKeys = false));
  document.addEventListener("keydown", (event) => {
    usesKeys = true;
    if (event.key === "Escape" && !document.querySelector("dialog")) take(null);
    followArrow(event);
  });
  addEventListener("resize", fit);
  setInterval(showClock, 1000);
}
