// The host's page: the tables that are open, and the games that could be.

import { Refusal, askAsHost, hostKey } from "./api.js";
import { attempt, button, confirmed, dialog, download, fill, h, pause } from "./dom.js";
import { troubleBox } from "./menus.js";
import { openingForm } from "./opening.js";
import { total } from "./panels.js";

/** @import { Listing, Overview, Summary } from "./types.js" */

const tables = h("section.tables");
let drawn = "";

/** @param {string} key */
export async function openLobby(key) {
  hostKey.set(key);
  const [games, offline] = [h(".games"), h(".offline", { role: "status", hidden: true })];
  const lobby = h("main.lobby", tables, h("section", h("h2", "Open a table"), games));
  document.body.append(
    h("header.bar", h("img", { src: "/page/icon.svg", alt: "" }), h("h1", "Cardwright")),
    offline,
    lobby,
  );
  for (;;) {
    try {
      await refresh();
      /** @type {Listing[]} */
      const listed = games.childElementCount ? [] : await askAsHost("/games");
      games.append(...listed.map(gameTile));
      offline.hidden = true;
    } catch (error) {
      offline.hidden = false;
      offline.textContent = error instanceof Error ? error.message : "";
      if (error instanceof Refusal && error.status === 403) return lobby.remove();
    }
    await pause(2000);
  }
}

/** @param {Listing} listing @param {number} index */
function gameTile({ recipe, title, about, players }, index) {
  const [least, most] = players ?? [];
  const count = least === most ? `${least} player${least === 1 ? "" : "s"}` : `${least} to ${most} players`;
  const onclick = () => attempt(() => openingForm(recipe, refresh));
  const tile = [h("h3", title), h("p", about), h("span.faint", players ? count : "⚠ Its files have errors")];
  return h("button.game", { type: "button", onclick, "--hue": (150 + index * 47) % 360 }, tile);
}

async function refresh() {
  /** @type {Overview} */
  const overview = await askAsHost("/tables");
  if (drawn === (drawn = JSON.stringify(overview))) return;
  const { tables: open, asleep } = overview;
  const tools = [button("Seat codes", () => handOut(overview, open)), button("Download results", () => results(open))];
  const heading = h(".row.heading", h("h2", "Tables"), open.length > 0 && tools);
  const cards = [...open.map((table) => tableCard(overview, table)), ...asleep.map(sleeper)];
  fill(tables, cards.length > 0 && [heading, h(".table-cards", cards)]);
}

/** @param {number} number */
function closeButton(number) {
  const close = async () => (await askAsHost(`/tables/${number}`, undefined, { method: "DELETE" }), refresh());
  return button(
    "Close",
    () => confirmed(`Close table ${number} and delete its game?`, "Close the table", close),
    ".quiet",
  );
}

/** @param {Summary} table */
function status({ over, stopped, seats, turn }) {
  if (over || stopped) return over ? "Finished" : "Scored as it stood";
  return seats.some((seat) => seat.choosing) ? "Choosing decks" : turn ? `Turn ${turn}` : "Opening";
}

/** @param {Overview} overview @param {Summary} table */
function tableCard(overview, table) {
  const { number, title, seats, links, score, over, stopped } = table;
  const order = (/** @type {string} */ what) => async () => (
    await askAsHost(`/tables/${number}`, { do: what }),
    refresh()
  );
  const rows = seats.map(({ name, bot, won }, seat) =>
    h(
      "li",
      h("span.name", name, won && h("b.won", " ★ wins")),
      score.length > 0 && h("b", total(score, seat)),
      bot
        ? h("span.faint.place", bot)
        : h("a.button.place", { href: `/at/${links[seat]}`, "aria-label": `Sit as ${name}` }, "Sit"),
    ),
  );
  return h(
    "article.panel",
    { "aria-label": `Table ${number}` },
    h("header", h("h3", `${number} · ${title}`), h("span.faint", status(table))),
    h("ul.sitters", rows),
    troubleBox(table),
    h(
      ".row",
      h("a.button", { href: `/at/${links.at(-1)}` }, "Watch"),
      button("Codes", () => handOut(overview, [table])),
      !over && (stopped ? button("Play on", order("resume")) : button("Score now", order("stop"))),
      closeButton(number),
    ),
  );
}

/** @param {Overview["asleep"][number]} table */
function sleeper({ number, detail, stale_move }) {
  const wake = async () => (await askAsHost(`/tables/${number}/wake`, {}), refresh());
  return h(
    "article.panel",
    h("header", h("h3", `${number} · Saved`), h("span.faint", "Waits for its files to be mended")),
    h("pre.fault", detail),
    h(".row", stale_move !== null && button(`Go back to before move ${stale_move + 1}`, wake), closeButton(number)),
  );
}

/** @param {Overview} overview @param {Summary[]} chosen */
function handOut({ address, shared }, chosen) {
  /** @param {Summary} table @param {string} key @param {number} seat */
  const slip = ({ seats, number, title }, key, seat) =>
    !seats[seat]?.bot &&
    h(
      "figure.slip",
      h("img", { src: `/api/host/${hostKey.get()}/code/${key}`, alt: "QR code" }),
      h("b", seats[seat]?.name ?? "Spectators"),
      h("span", `Table ${number} · ${title}`),
      h("a", { href: `${address}/at/${key}`, target: "_blank", rel: "noopener" }, `${address}/at/${key}`),
    );
  const slips = chosen.flatMap((table) => table.links.map((key, seat) => slip(table, key, seat)));
  const advice = shared
    ? "Give each player their own code: whoever has it has the seat."
    : "These links work on this computer only. For other devices, start the server with --host.";
  const box = dialog(
    "Seat codes",
    h(
      ".row.unprinted",
      button("Print", () => print()),
      h("p.faint", advice),
    ),
    h(".slips", slips),
  );
  box.classList.add("wide");
}

/** A row for each seat. @param {Summary[]} open */
function results(open) {
  const rows = open.flatMap((table) =>
    table.seats.map(({ name, won }, seat) => [
      table.number,
      table.title,
      status(table),
      name,
      total(table.score, seat),
      won ? "yes" : "no",
    ]),
  );
  // A name that starts like a formula must stay text in a spreadsheet.
  const cell = (/** @type {unknown} */ value) =>
    `"${String(value)
      .replace(/^(?!-?\d+$)[=+\-@]/, "'$&")
      .replaceAll('"', '""')}"`;
  const lines = [["Table", "Game", "State", "Player", "Score", "Won"], ...rows].map((row) => row.map(cell).join(","));
  download("results.csv", `\ufeff${lines.join("\r\n")}\r\n`);
}
