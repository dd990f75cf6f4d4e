// The teams, the seats, the score and the log.

import { botName } from "./bots.js";
import { h } from "./dom.js";
import { drawZones, isWorthDrawing } from "./rows.js";
import { teamOf } from "./teams.js";
import { isLaidOut } from "./things.js";
import { called, seatWord, t, translated } from "./words.js";

/** @import { Holding, Play, Score, Zone } from "./types.js" */
/** @import { Painter } from "./things.js" */

/** @param {Score} score @param {number} seat */
export function total(score, seat) {
  const points = score.map((part) => part.points[seat]);
  return points.includes(null) ? "?" : String(points.reduce((sum, more) => Number(sum) + Number(more), 0));
}

/** What the viewer keeps in front of them, and not in their seat's panel. @param {Painter} painter @param {Play} play */
export function atHand(painter, play) {
  return {
    zones: play.zones.filter((zone) => zone.mine && !zone.row && !painter.placeOf(zone) && isHeld(zone)),
    vars: play.vars.filter((variable) => variable.mine && variable.dice),
  };
}

/** A hand, other secret cards with text, a supply of pieces, or a face-down pile whose top card its holder has seen. @param {Zone} zone */
function isHeld({ role, cards, only_top, open, public: isPublic }) {
  if (role === "pile") return Boolean(cards[0]?.id) && (only_top || cards.some((card) => !card.id));
  return role === "hand" || cards.some((card) => card.piece || (card.text && open && !isPublic));
}

/**
 * The seats' zones that lie on the table and not in their panels: rows, others' readable hands, and, where no board
 * needs the room, cards in play.
 * @param {Painter} painter @param {Play} play
 */
export function onTheTable(painter, play) {
  const isReadableHand = (/** @type {Zone} */ zone) => zone.role === "hand" && !zone.mine && isLaidOut(zone);
  const isInPlay = (/** @type {Zone} */ zone) => zone.in_play && !play.boards.length && !(zone.mine && isHeld(zone));
  const held = play.zones.filter((zone) => zone.holder !== null && !painter.placeOf(zone));
  return held.filter((zone) => zone.row || isReadableHand(zone) || isInPlay(zone));
}

/** Under its holder's name. @param {Painter} painter @param {Zone} zone */
export function heldZone(painter, zone) {
  const heading = h("h3", painter.badge(zone.holder ?? 0), painter.title(zone));
  return h("section", { "aria-label": painter.title(zone) }, heading, drawZones(painter, [zone], true));
}

/** @param {Play} play @param {number} seat */
const isAsked = (play, seat) => (play.at_once.length ? play.at_once.includes(seat) : play.to_move === seat);

/**
 * A seat or a team, with what it holds.
 * @typedef {object} Side
 * @property {string} name
 * @property {number[]} seats
 * @property {boolean} isTeam
 * @property {boolean} isActive
 * @property {string} notes
 * @property {string | false} points
 * @property {(holding: Holding) => boolean} holds
 */

/** Each team that has anything of its own to show, then each seat. @param {Painter} painter @param {Play} play */
export function sides({ scene: { seats, me } }, play) {
  /** @param {(column: Play["columns"][number]) => boolean} isIt */
  const points = (isIt) => {
    const column = play.columns.find(isIt);
    return play.score.length > 0 && column !== undefined && total(play.score, column.seat);
  };
  const hasWon = (/** @type {number} */ seat) => Boolean(play.winners?.includes(seatWord(seat)));
  /** @type {Side[]} */
  const teams = play.teams.map(({ name, seats: members }) => ({
    name: translated(name),
    seats: members,
    isTeam: true,
    isActive: hasWon(members[0]),
    notes: [
      me !== null && members.includes(me) ? t("your team") : t("team"),
      ...(hasWon(members[0]) ? [`★ ${t("wins")}`] : []),
    ].join(" · "),
    points: points((column) => column.team?.name === name),
    holds: (holding) => holding.team === name,
  }));
  /** @type {Side[]} */
  const each = seats.map(({ name, bot, out }, seat) => {
    const team = teamOf(play, seat);
    const isPartner = me !== null && team?.seats.includes(me);
    const notes = [
      seat === me ? t("you") : isPartner && t("partner"),
      play.teams.length > 1 && team && translated(team.name),
      bot && botName(bot),
      out && t("out"),
      hasWon(seat) && `★ ${t("wins")}`,
      isAsked(play, seat) && (play.at_once.length ? t("choosing") : t("to move")),
    ];
    return {
      name,
      seats: [seat],
      isTeam: false,
      isActive: isAsked(play, seat) || hasWon(seat),
      notes: notes.filter(Boolean).join(" · "),
      points: points((column) => !column.team && column.seat === seat),
      holds: (holding) => holding.holder === seat && holding.team === null,
    };
  });
  return [...teams, ...each];
}

/** A side in a line, for a narrow screen. @param {Painter} painter @param {Play} play @param {Side} side */
export function sideChip(painter, play, { name, seats, isTeam, isActive, points, holds }) {
  const vars = play.vars.filter((one) => holds(one) && !one.dice);
  return h(
    `.chip${isTeam ? ".team" : ""}${isActive ? ".active" : ""}`,
    h(
      ".row",
      seats.map((seat) => painter.badge(seat)),
      h("span.name", name),
      points && h("b", points),
    ),
    h("small.faint", vars.map(({ name, text }) => `${called(name)} ${painter.named(text)}`).join(" · ")),
  );
}

/** @param {Painter} painter @param {Play} play @param {Side} side */
export function sidePanel(painter, play, { name, seats, isTeam, isActive, notes, points, holds }) {
  const own = atHand(painter, play);
  const elsewhere = [...own.zones, ...onTheTable(painter, play)];
  const zones = play.zones.filter((zone) => holds(zone) && !elsewhere.includes(zone) && !painter.placeOf(zone));
  const vars = play.vars.filter((one) => holds(one) && !own.vars.includes(one));
  const badges = seats.map((seat) => painter.badge(seat));
  return h(
    `section.${isTeam ? "team" : "seat"}${isActive ? ".active" : ""}`,
    { "--seat": painter.color(seats[0]), "aria-label": name },
    h(
      "header",
      isTeam ? h(".badges", badges) : badges,
      h(".who", h("h3", name), h("span.faint", notes)),
      points && h("b.points", { title: t("Score") }, points),
    ),
    h(
      ".variables",
      vars.map((variable) => painter.variable(variable)),
    ),
    h(
      ".zones",
      drawZones(
        painter,
        zones.filter((zone) => isWorthDrawing(zone) || zone.role === "pile"),
        false,
      ),
    ),
  );
}

/** @param {Painter} painter @param {Play} play */
export function scoreTable(painter, { score, columns, lowest_wins, winners }) {
  if (!score.length) return null;
  const heads = columns.map(({ seat, team }) => {
    const { name } = team ?? painter.scene.seats[seat];
    const badges = (team?.seats ?? [seat]).map((member) => painter.badge(member));
    return h("th", { scope: "col", "aria-label": name, title: name }, h("span.badges", badges));
  });
  const rows = score.map(({ name, points }) =>
    h(
      "tr",
      h("th", { scope: "row" }, called(name)),
      columns.map(({ seat }) => h(points[seat] ? "td" : "td.faint", points[seat] ?? "?")),
    ),
  );
  const title = `${winners ? t("Final score") : t("Score now")}${lowest_wins ? ` (${t("lowest wins")})` : ""}`;
  const totals = h(
    "tr",
    h("th", { scope: "row" }, t("Total")),
    columns.map(({ seat }) => h("td", total(score, seat))),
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
  return log.map(([kind, text, mover], index) => {
    repeats = text === log[index - 1]?.[1] ? repeats + 1 : 1;
    const isEffect = kind === "effect" || kind === "said";
    if (isEffect && text === log[index + 1]?.[1]) return null;
    const count = isEffect && repeats > 1 && ` ×${repeats}`;
    return h(
      `li.${kind}${index === last ? ".latest" : ""}`,
      { "data-mover": kind === "move" && mover },
      painter.named(text),
      count,
    );
  });
}
