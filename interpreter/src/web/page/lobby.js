// The host's page: the tables that are open, and the games that could be.

import { askAsHost, hostKey, poll, served } from "./api.js";
import { showClassCode, showSeatCodes } from "./codes.js";
import { collectionsSection, refreshCollections } from "./collections.js";
import { attempt, button, confirmed, download, fill, h, isolated, panelsIn, redrawn } from "./dom.js";
import { hueOfTile, playersInWords } from "./listing.js";
import { openingForm } from "./opening.js";
import { sleeperCard, tableCard } from "./table-card.js";

/** @import { Listing, Overview, Summary } from "./types.js" */

const NEWS_PAUSE = 2000;

/** @type {Overview} */
let overview;
let requestsMade = 0;
let requestShown = 0;

const scoreAll = async () => {
  await askAsHost("/score-all", {});
  await refresh();
};
const tools = {
  seatCodes: button("Seat codes", () => showSeatCodes(overview, overview.tables)),
  scoreAll: button("Score all tables", () =>
    confirmed("Score every table as it stands, and lock it?", "Score all", scoreAll),
  ),
  results: button("Download results", async () => download("results.csv", await askAsHost("/results"))),
};
const waiting = h("p.waiting", { role: "status" });
const openCards = h(".table-cards");
const sleeperCards = h(".table-cards");
/** A table is known by its spectators' key, as a number may be used again. @param {Summary} table */
const keyOf = (table) => table.links.at(-1) ?? "";
const drawTables = panelsIn(openCards, keyOf, (table) =>
  tableCard(table, refresh, (one) => showSeatCodes(overview, [one])),
);
const drawSleepers = redrawn(sleeperCards, () => overview.asleep.map((table) => sleeperCard(table, refresh)));
const classCode = button("Class code", () => showClassCode(overview));
const heading = h(".row.heading", h("h2", "Tables"), classCode, Object.values(tools));
const tables = h("section.tables", { hidden: true }, heading, waiting, openCards, sleeperCards);

/** @param {string} key */
export async function openLobby(key) {
  hostKey.set(key);
  const games = h(".games");
  const offline = h(".offline", { role: "status", hidden: true });
  const lobby = h("main.lobby", collectionsSection, tables, h("section", h("h2", "Open a table"), games));
  document.body.append(
    h("header.bar", h("img", { src: served("/page/icon.svg"), alt: "" }), h("h1", "Cardwright")),
    offline,
    lobby,
  );
  const refreshAll = async () => {
    await Promise.all([refresh(), refreshCollections()]);
    if (games.childElementCount) return;
    /** @type {Listing[]} */
    const listed = await askAsHost("/games");
    games.append(...listed.map(gameTile));
  };
  await poll(refreshAll, NEWS_PAUSE, offline);
  lobby.remove();
}

/** @param {Listing} listing @param {number} index */
function gameTile({ recipe, title, about, players }, index) {
  const count = players ? playersInWords(players) : "⚠ Its files have errors";
  const onclick = () => attempt(() => openingForm(recipe, refresh));
  const tile = [h("h3", title), h("p", about), h("span.faint", count)];
  return h("button.game", { type: "button", onclick, "--hue": hueOfTile(index) }, tile);
}

async function refresh() {
  const request = ++requestsMade;
  /** @type {Overview} */
  const answer = await askAsHost("/tables");
  // An answer that was overtaken would undo on the screen what the host has just done.
  if (request < requestShown) return;
  overview = answer;
  requestShown = request;
  tables.hidden = false;
  tools.seatCodes.hidden = tools.scoreAll.hidden = !overview.tables.length;
  tools.results.hidden = !overview.tables.length && !overview.asleep.length;
  const seats = overview.tables.flatMap((table) => table.seats).filter((seat) => seat.free).length;
  const names = `${overview.waiting.length} waiting for a seat: ${overview.waiting.map(isolated).join(", ")}`;
  const news = overview.waiting.length ? names : `${seats || "No"} free seat${seats === 1 ? "" : "s"}`;
  if (waiting.textContent !== news) fill(waiting, news);
  drawTables(overview.tables);
  drawSleepers(overview.asleep);
}
