// A study: bots play many games on every core, in batches whose counts add up to what the command line would report.

import { BUILT_IN_BOTS, botName } from "../src/web/page/bots.js";
import { button, dialog, download, fill, form, h, input, select } from "../src/web/page/dom.js";
import { Ended } from "./engine.js";

/** @import { Engine } from "./engine.js" */
/** @import { Workshop } from "./workshop.js" */

/** @typedef {{ seats: string[], games: number, seed: number }} StudyOrder */

/** How long a batch should take, in milliseconds. A game may take a microsecond or a minute. */
const BATCH_TIME = 400;
/** Each has an engine and the project in its memory. */
const MOST_CORES = 16;
const MOST_GAMES = 1_000_000_000;

/** @param {Workshop} workshop */
export async function showBalance(workshop) {
  const game = await workshop.soundGame();
  const [least, most] = game.players;
  const counts = Array.from({ length: most - least + 1 }, (_, more) => String(least + more));
  const players = select(
    "Players",
    counts.map((count) => [count, count]),
  );
  const bots = [...BUILT_IN_BOTS, ...game.bots];
  const seats = Array.from({ length: most }, (_, seat) =>
    select(
      `Seat ${seat + 1}`,
      bots.map((bot) => [bot, `${botName(bot)} (${bot})`]),
    ),
  );
  const seatFields = h(".options");
  const showSeats = () =>
    fill(
      seatFields,
      seats.slice(0, Number(players.value)).map((seat, at) => h("label.field", `Seat ${at + 1}`, seat)),
    );
  players.onchange = showSeats;
  showSeats();
  const games = input({ value: 1000, inputmode: "numeric" });
  const seed = input({ value: 0, inputmode: "numeric" });
  const results = h(".job");
  const start = async () => {
    const order = {
      seats: seats.slice(0, Number(players.value)).map((seat) => seat.value),
      games: wholeNumber(games.value, 1, MOST_GAMES, "Games"),
      seed: wholeNumber(seed.value, 0, Number.MAX_SAFE_INTEGER, "The seed"),
    };
    await study(workshop, box, order, results).catch((error) => {
      fill(results);
      if (!(error instanceof Ended)) throw error;
    });
  };
  const fields = [
    h("label.field", "Games", games),
    most > least && h("label.field", "Players", players),
    h("label.field", "Seed", seed),
  ];
  const about = h(
    "p.faint",
    "Bots play many games. The report shows whether a seat or a card is too strong. Stronger bots are much slower.",
  );
  const box = dialog("Balance", form("Play the games", start, about, h(".options", fields), seatFields), results);
  box.classList.add("wide");
}

/** @param {string} typed @param {number} least @param {number} most @param {string} name */
function wholeNumber(typed, least, most, name) {
  const digits = typed.replace(/[\s,]/g, "");
  if (!/^\d+$/.test(digits) || Number(digits) < least || Number(digits) > most) {
    throw new Error(`${name} must be a whole number from ${least} to ${most.toLocaleString("en")}.`);
  }
  return Number(digits);
}

/** @param {Workshop} workshop @param {HTMLDialogElement} box @param {StudyOrder} order @param {HTMLElement} results */
async function study(workshop, box, order, results) {
  const cores = Math.min(navigator.hardwareConcurrency || 2, MOST_CORES, order.games);
  const [reporter, ...players] = Array.from({ length: cores + 1 }, () => workshop.engineFor(box));
  const endPlayers = () => players.forEach((engine) => engine.end());
  const bar = h("progress", { max: order.games, value: 0, "aria-label": "Games played" });
  const status = h("span", "Starting…");
  fill(results, h(".row", bar, status, button("Stop", endPlayers)));
  /** @type {string[]} */
  const played = [];
  let begun = 0;
  let games = 0;
  let startedAt = 0;
  const load = (/** @type {Engine} */ engine) => engine.ask("studio.cards", workshop.project.about.recipe);
  /** @param {Engine} engine */
  const work = async (engine) => {
    await load(engine);
    startedAt ||= performance.now();
    let size = 1;
    while (begun < order.games) {
      const first = begun;
      const end = Math.min(first + size, order.games);
      const began = performance.now();
      begun = end;
      played.push(await engine.ask("studio.study", [order, first, end]));
      games += end - first;
      size = performance.now() - began < BATCH_TIME ? size * 2 : Math.ceil(size / 2);
      bar.setAttribute("value", String(games));
      fill(status, `${games.toLocaleString("en")} of ${order.games.toLocaleString("en")} games`);
    }
  };
  try {
    await Promise.all(players.map(work)).catch((error) => {
      // A study that is stopped still reports the games that were played.
      const isStopped = error instanceof Ended;
      if (!isStopped || games === 0) throw error;
    });
    const seconds = (performance.now() - startedAt) / 1000;
    await load(reporter);
    const took = `${games.toLocaleString("en")} games took ${seconds.toFixed(1)} seconds on ${cores} ${cores > 1 ? "cores" : "core"}.`;
    fill(results, reportBox(await reporter.ask("studio.report", [order, played]), took));
    results.scrollIntoView({ block: "nearest" });
  } finally {
    endPlayers();
    reporter.end();
  }
}

/** @param {{ html: string, json: string, csv: string, faults: string[] }} report @param {string} took */
function reportBox({ html, json, csv, faults }, took) {
  return [
    h(
      ".row",
      button("Download the report", () => download("balance.html", html)),
      button("As a spreadsheet", () => download("balance.csv", csv)),
      button("As JSON", () => download("balance.json", json)),
      h("span.faint.took", { role: "status" }, took),
    ),
    ...faults.map((fault) => h("pre.fault", { tabindex: 0 }, fault)),
    h("iframe.report", { sandbox: "", srcdoc: html, title: "The report" }),
  ];
}
