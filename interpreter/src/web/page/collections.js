// The lobby's part for a class's own cards: collecting them, dealing them and printing them.

import { askAsHost, hostKey, served } from "./api.js";
import { attempt, button, confirmed, download, fill, formDialog, h, input, panelsIn, select } from "./dom.js";
import { modBoxes } from "./mod-boxes.js";
import { paperChooser } from "./paper.js";
import { openReview } from "./review.js";

/** @import { CollectionSummary, Review } from "./class-cards.js" */
/** @import { Description, Listing, Recipe } from "./types.js" */

const list = h(".table-cards");
const drawPanels = panelsIn(list, ({ name }) => name, panel);
/** Where the browser keeps the names that were last dealt to. @param {string} collection */
const playersEntry = (collection) => `players of ${collection}`;
let requestsMade = 0;
let requestShown = 0;

export const collectionsSection = h(
  "section",
  h(".row.heading", h("h2", "The class’s own cards"), button("Collect cards", startCollecting)),
  list,
);

export async function refreshCollections() {
  const request = ++requestsMade;
  /** @type {CollectionSummary[]} */
  const all = await askAsHost("/collections");
  if (request < requestShown) return;
  requestShown = request;
  drawPanels(all);
}

async function startCollecting() {
  /** @type {Listing[]} */
  const games = await askAsHost("/games");
  const game = select(
    "Game",
    games.map(({ title }, index) => [String(index), title]),
  );
  const kind = select("Kind of card", []);
  const name = input({ value: "class", maxlength: 40 });
  const modChoice = h("div");
  /** @type {Recipe} */
  let recipe;
  const showKinds = async () => {
    const asked = recipe;
    const chosenKind = kind.value;
    /** @type {string[]} */
    const kinds = await askAsHost("/collections/kinds", asked);
    if (recipe !== asked) return;
    const options = kinds.map((value) => h("option", { value, selected: value === chosenKind }, value));
    fill(kind, options.length ? options : h("option", { value: "" }, "This game has no cards"));
  };
  /** They count at once, as Start may be pressed before the server has tried them. @param {string[]} mods */
  const chooseMods = async (mods) => {
    const before = recipe;
    const tried = { ...recipe, mods };
    recipe = tried;
    try {
      await showKinds();
    } catch (error) {
      if (recipe === tried) recipe = before;
      throw error;
    }
  };
  const showGame = async () => {
    const listed = games[Number(game.value)].recipe;
    recipe = listed;
    fill(kind);
    fill(modChoice);
    await showKinds();
    /** @type {Description} */
    const { mods: offered } = await askAsHost("/game", listed);
    if (recipe === listed) fill(modChoice, modBoxes(offered, listed.mods, chooseMods));
  };
  game.onchange = () => attempt(showGame);
  const start = async () => {
    await askAsHost("/collections", { recipe, kind: kind.value, name: name.value });
    await refreshCollections();
  };
  formDialog(
    "Collect cards",
    "Start",
    start,
    h("p", "Students who open the class code can then make cards. You accept or return each one."),
    h("label.field", "Game", game),
    h("label.field", "Kind of card", kind),
    h("label.field", "A name for these cards", name),
    modChoice,
  );
  await showGame();
}

/** @param {CollectionSummary} collection */
function panel(collection) {
  const { name, title, kind, mods, sheet } = collection;
  const path = () => `/collections/${collection.number}`;
  /** @type {Awaited<ReturnType<typeof openReview>> | undefined} */
  let review;
  let revisionShown = collection.revision;
  let isReviewing = false;
  // One request at a time, however fast the cards arrive.
  const updateReview = async () => {
    if (isReviewing) return;
    isReviewing = true;
    while (review?.box.open && revisionShown !== collection.revision) {
      revisionShown = collection.revision;
      await attempt(review.update);
    }
    isReviewing = false;
  };
  const look = async () => {
    revisionShown = collection.revision;
    review = await openReview(collection, refreshCollections);
  };
  /** @param {boolean} isOpen */
  const setOpen = async (isOpen) => {
    await askAsHost(`${path()}/open`, isOpen);
    await refreshCollections();
  };
  const finish = async () => {
    await askAsHost(path(), undefined, { method: "DELETE" });
    localStorage.removeItem(playersEntry(name));
    await refreshCollections();
  };
  const askToFinish = () => {
    const others = collection.waiting + collection.returned;
    const lost = others ? ` The ${others} that you have not accepted will be deleted.` : "";
    confirmed(`Finish “${name}”? Accepted cards stay in ${sheet}.${lost}`, "Finish", finish);
  };
  const state = h("span.faint");
  const counts = h("p", { role: "status" });
  const stop = button("Stop taking cards", () => setOpen(false));
  const resume = button("Take cards", () => setOpen(true));
  const uses = [button("Deal", () => deal(path(), name)), button("PDF", () => offerPdf(path(), name))];
  const element = h(
    "article.panel",
    { "aria-label": `Cards of ${name}` },
    h("header", h("h3", `${name} · ${title}, ${kind}`), state, button("Finish", askToFinish, ".quiet")),
    counts,
    h(".row", button("Review", look, ".primary"), uses, stop, resume),
    h("p.faint", `Accepted cards are in ${sheet}.`, mods.length > 0 && ` They are played with ${mods.join(", ")}.`),
  );
  /** @param {CollectionSummary} now */
  const update = (now) => {
    collection = now;
    const news = `${now.waiting} waiting, ${now.returned} returned, ${now.accepted} accepted`;
    if (counts.textContent !== news) fill(counts, news);
    fill(state, now.open ? "Taking cards" : "Closed");
    stop.hidden = !now.open;
    resume.hidden = now.open;
    void updateReview();
  };
  return { element, update };
}

/** @param {string} path @param {string} name */
async function deal(path, name) {
  /** @type {Review} */
  const { cards, players, has_decks, has_hands } = await askAsHost(path);
  const dealtBefore = localStorage.getItem(playersEntry(name));
  const known = [...(dealtBefore?.split("\n") ?? []), ...cards.map(({ form }) => form.author)];
  const eachOnce = new Map(known.map((player) => [player.trim().toLowerCase(), player]));
  const written = [...eachOnce.values()].filter(Boolean).join("\n");
  const names = /** @type {HTMLTextAreaElement} */ (h("textarea", { rows: 10, autofocus: true }, written));
  const [least, most] = players;
  const size = input({ type: "number", min: least, max: most, value: Math.min(most, Math.max(least, 2)) });
  const left = cards.filter(({ state }) => state !== "accepted").length;
  const inHand = input({ type: "checkbox", checked: has_hands });
  const open = async () => {
    const seating = { names: names.value.split("\n"), players: Number(size.value), in_hand: inHand.checked };
    await askAsHost(`${path}/deal`, seating);
    localStorage.setItem(playersEntry(name), names.value);
  };
  const promise = has_decks
    ? "Each player gets a deck with their own cards in it. The cards of anyone who is away go into the others’ decks."
    : "This game has no deck lists, so the cards join the game’s own, and its rules decide which are dealt.";
  formDialog(
    "Deal the class’s cards",
    "Open the tables",
    open,
    h("p", promise),
    dealtBefore &&
      h("p.faint", "Students go back to any game that they have not finished, so score those tables first."),
    left > 0 && h("p.is-warning", `Cards that you have not accepted are left out: ${left}.`),
    h("label.field", "Players, one on each line. Neighbours share a table.", names),
    least < most && h("label.field", "Players at each table", size),
    has_hands && h("label.tick", inHand, "Each player starts with their own card in hand"),
  );
}

/** @param {string} path @param {string} name */
function offerPdf(path, name) {
  const paper = paperChooser();
  const fetchPdf = async () => {
    const response = await fetch(served(`/api/host/${hostKey.get()}${path}/pdf?paper=${paper.value}`));
    if (!response.ok) throw new Error((await response.json()).error);
    download(`${name}.pdf`, await response.blob());
  };
  const advice = h("p.faint", "Print at actual size (100%), and cut along the marks.");
  formDialog("Print the class’s cards", "Download", fetchPdf, h("label.field", "Paper", paper), advice);
}
