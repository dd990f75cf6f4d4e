// The seats, the score and the log.

import { h, titled } from "./dom.js";

/** @import { Play, Score, Zone } from "./types.js" */
/** @import { Painter } from "./things.js" */

/** @param {Score} score @param {number} seat */
export function total(score, seat) {
  const points = score.map((part) => part.points[seat]);
  return points.includes(null) ? "?" : String(points.reduce((sum, more) => Number(sum) + Number(more), 0));
}

/** What the viewer keeps in front of them, and not in their seat's panel. @param {Painter} painter @param {Play} play */
export function atHand({ scene: { me } }, play) {
  return {
    zones: play.zones.filter((zone) => me !== null && zone.holder === me && isHeld(zone)),
    vars: play.vars.filter((variable) => me !== null && variable.holder === me && variable.dice),
  };
}

/** A hand, a supply of pieces, or a face-down pile whose top card its holder has seen. @param {Zone} zone */
function isHeld({ role, cards }) {
  if (role === "pile") return Boolean(cards[0]?.id) && cards.some((card) => !card.id);
  return role === "hand" || cards.some((card) => card.piece);
}

/** A seat in a line, for a narrow screen. @param {Painter} painter @param {Play} play @param {number} index */
export function seatChip(painter, play, index) {
  const vars = play.vars.filter((one) => one.holder === index && !one.dice);
  return h(
    `.chip${play.to_move === index ? ".active" : ""}`,
    h(
      ".row",
      painter.badge(index),
      h("span.name", painter.scene.seats[index].name),
      play.score.length > 0 && h("b", total(play.score, index)),
    ),
    h("small.faint", vars.map(({ name, text }) => `${titled(name)} ${painter.named(text)}`).join(" · ")),
  );
}

/** @param {Painter} painter @param {Play} play @param {number} index */
export function seatPanel(painter, play, index) {
  const { name, bot, out } = painter.scene.seats[index];
  const own = atHand(painter, play);
  const zones = play.zones.filter((zone) => zone.holder === index && !own.zones.includes(zone));
  const vars = play.vars.filter((one) => one.holder === index && !own.vars.includes(one));
  const hasWon = play.winners?.includes(`p${index + 1}`);
  const notes = [
    index === painter.scene.me && "you",
    bot,
    out && "out",
    hasWon && "★ wins",
    play.to_move === index && "to move",
  ];
  return h(
    `section.seat${play.to_move === index || hasWon ? ".active" : ""}`,
    { "--seat": painter.color(index), "aria-label": name },
    h(
      "header",
      painter.badge(index),
      h(".who", h("h3", name), h("span.faint", notes.filter(Boolean).join(" · "))),
      play.score.length > 0 && h("b.points", { title: "Score" }, total(play.score, index)),
    ),
    h(
      ".variables",
      vars.map((variable) => painter.variable(variable)),
    ),
    h(
      ".zones",
      zones.filter((zone) => zone.cards.length || zone.role === "pile").map((zone) => painter.zone(zone, false)),
    ),
  );
}

/** @param {Painter} painter @param {Play} play */
export function scoreTable(painter, { score, lowest_wins, winners }) {
  const { seats } = painter.scene;
  if (!score.length) return null;
  const heads = seats.map(({ name }, seat) =>
    h("th", { scope: "col", "aria-label": name, title: name }, painter.badge(seat)),
  );
  const rows = score.map(({ name, points }) =>
    h(
      "tr",
      h("th", { scope: "row" }, titled(name)),
      points.map((got) => h(got ? "td" : "td.faint", got ?? "?")),
    ),
  );
  const title = `${winners ? "Final score" : "Score now"}${lowest_wins ? " (lowest wins)" : ""}`;
  const totals = h(
    "tr",
    h("th", { scope: "row" }, "Total"),
    seats.map((_, seat) => h("td", total(score, seat))),
  );
  return h(
    "table",
    h("thead", h("tr", h("th", title), heads)),
    h("tbody", rows),
    score.length > 1 && h("tfoot", totals),
  );
}

/** @param {Painter} painter @param {Play} play */
export function logLines(painter, { log }) {
  const last = log.findLastIndex(([kind]) => kind === "move");
  let repeats = 0;
  return log.map(([kind, text], index) => {
    repeats = text === log[index - 1]?.[1] ? repeats + 1 : 1;
    if (kind === "effect" && text === log[index + 1]?.[1]) return null;
    const count = kind === "effect" && repeats > 1 && ` ×${repeats}`;
    return h(`li.${kind}${index === last ? ".latest" : ""}`, painter.named(text), count);
  });
}
