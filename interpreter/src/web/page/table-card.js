// A table's card in the lobby. Its buttons are made once and stay where they are, so that a move at the table takes
// no click and no focus from the host.

import { askAsHost, served } from "./api.js";
import { botName } from "./bots.js";
import { button, confirmed, dialog, fill, h, isolated, redrawn } from "./dom.js";
import { takeEditButton, troubleBoxes, warningsBox } from "./troubles.js";

/** @import { Sleeper, Summary } from "./types.js" */

/** @param {number} number @param {() => Promise<void>} refresh */
function closeButton(number, refresh) {
  const close = async () => {
    await askAsHost(`/tables/${number}`, undefined, { method: "DELETE" });
    await refresh();
  };
  const question = `Close table ${number} and delete its game?`;
  return button("Close", () => confirmed(question, "Close the table", close), ".quiet");
}

/** @param {Summary} table @param {() => Promise<void>} refresh @param {(table: Summary) => void} showCodes */
export function tableCard(table, refresh, showCodes) {
  const { number } = table;
  /** @param {object} ruling */
  const rule = async (ruling) => {
    await askAsHost(`/tables/${number}`, ruling);
    await refresh();
  };
  const title = h("h3");
  const state = h("span.faint");
  const troubles = h(".troubles");
  const rows = table.seats.map((_, seat) => seatRow(seat, () => seatMenu(table, seat, rule)));
  const watch = h("a.button", "Watch");
  const stop = button("Score now", () => rule({ do: "stop" }));
  const resume = button("Play on", () => rule({ do: "resume" }));
  const element = h(
    "article.panel",
    { "aria-label": `Table ${number}` },
    h("header", title, state, closeButton(number, refresh)),
    h(
      "ul.sitters",
      rows.map((row) => row.element),
    ),
    h(
      ".row",
      watch,
      button("Codes", () => showCodes(table)),
      stop,
      resume,
    ),
    troubles,
  );
  const drawTroubles = redrawn(troubles, () => [...troubleBoxes(table), warningsBox(table.warnings)]);
  /** @param {Summary} now */
  const update = (now) => {
    table = now;
    fill(title, `${number} · ${now.title}`);
    fill(state, now.state);
    rows.forEach((row) => row.update(now));
    watch.setAttribute("href", served(`/at/${now.links.at(-1)}`));
    stop.toggleAttribute("disabled", now.stopped);
    resume.toggleAttribute("disabled", !now.stopped);
    drawTroubles([now.trouble, now.fault, now.warnings]);
  };
  return { element, update };
}

/** @param {number} seat @param {() => void} openMenu */
function seatRow(seat, openMenu) {
  const name = h("span.name");
  const score = h("b");
  const bot = h("span.faint.place");
  const sit = h("a.button.place", "Sit");
  const menu = button("⋯", openMenu, ".quiet");
  /** @param {Summary} table */
  const update = ({ seats, links, over, stopped }) => {
    const sitter = seats[seat];
    const note = sitter.conceded ? " conceded" : sitter.free && " free";
    fill(name, isolated(sitter.name), sitter.won && h("b.won", " ★ wins"), note && h("span.faint", note));
    fill(score, sitter.score);
    fill(bot, sitter.bot && botName(sitter.bot));
    sit.setAttribute("href", served(`/at/${links[seat]}`));
    sit.setAttribute("aria-label", `Sit as ${sitter.name}`);
    menu.setAttribute("aria-label", `Change the seat of ${sitter.name}`);
    menu.toggleAttribute("disabled", Boolean(sitter.bot) || over || stopped);
    bot.hidden = !sitter.bot;
    sit.hidden = Boolean(sitter.bot);
  };
  return { element: h("li", name, score, bot, sit, menu), update };
}

/** @param {Summary} table @param {number} seat @param {(ruling: object) => Promise<void>} rule */
function seatMenu({ seats, number }, seat, rule) {
  const { name, free } = seats[seat];
  /** @param {string} label @param {string} ruling */
  const choice = (label, ruling) =>
    button(label, async () => {
      await rule({ do: ruling, seat });
      box.close();
    });
  const about = free
    ? "Nobody has come to this seat by the class code."
    : "Freeing it ends its link, and the next student who comes by the class code takes it over.";
  const offered = free ? choice("Give it to a bot", "seat-bot") : choice("Free the seat", "free-seat");
  const box = dialog(`${isolated(name)}, at table ${number}`, h("p", about), h(".row", offered));
}

/** For a table that cannot be replayed. @param {Sleeper} table @param {() => Promise<void>} refresh */
export function sleeperCard(table, refresh) {
  const { number, detail } = table;
  const wake = async () => {
    await askAsHost(`/tables/${number}/wake`, {});
    await refresh();
  };
  return h(
    "article.panel",
    h("header", h("h3", `${number} · Saved`), h("span.faint", "Waits for its files to be mended")),
    h("pre.fault", detail),
    h(".row", takeEditButton(table, wake), closeButton(number, refresh)),
  );
}
