// The buttons over a table: rules, undo and conceding for a seat, and the designer's tools for the host.

import { ask, askAsHost, backend, hostKey, served } from "./api.js";
import { cardBrowser } from "./deck.js";
import { button, confirmed, dialog, download, formDialog, h, input, select, toast } from "./dom.js";
import { houseRules, rulesText } from "./rules.js";
import { inEachLanguage, seatWord, t } from "./words.js";

/** @import { Painter } from "./things.js" */
/** @import { Description, PoolCard } from "./types.js" */

/** They are made once, so that another seat's move takes no click from them. @param {() => Painter} now */
export function menuButtons(now) {
  const undo = button("", () => takeBack(now()), ".undo");
  const rules = button("", () => showRules(now()));
  const seat = button("", () => seatMenu(now));
  const host = button("", () => hostMenu(now()));
  inEachLanguage(() => {
    undo.textContent = `↶ ${t("Undo")}`;
    rules.textContent = t("Rules");
    seat.textContent = t("Seat");
    host.textContent = t("Host");
  });
  const update = () => {
    const { me, play, links } = now().scene;
    undo.hidden = me === null || !play;
    seat.hidden = me === null;
    host.hidden = !links;
    // It can still be pressed, to learn why not.
    undo.setAttribute("aria-disabled", String(!play?.undo));
    undo.title = play?.no_undo ?? "";
  };
  return { element: h("nav.row", undo, rules, seat, host), update };
}

/** @param {Painter} painter */
async function takeBack({ api, scene: { play } }) {
  if (play?.no_undo) toast(play.no_undo);
  else await ask(api, { do: "undo", ticket: play?.undo });
}

/** @param {Painter} painter */
async function showRules(painter) {
  /** @type {Description} */
  const game = await ask(`${painter.api}/rules`);
  const text = rulesText(game, (path) => painter.address({ as: "illustration", id: path }));
  dialog(painter.scene.title, houseRules(game), text);
}

/** @param {() => Painter} now */
function seatMenu(now) {
  const { api, scene } = now();
  const name = input({ value: scene.seats[scene.me ?? 0].name, maxlength: 40, autofocus: true });
  const ticket = scene.play?.question?.ticket;
  const giveUp = () => ask(api, { do: "move", ticket: now().scene.play?.question?.ticket ?? ticket, text: "concede" });
  const concede = button(t("Concede"), () => {
    box.close();
    confirmed(t("Give up this game?"), t("Concede"), giveUp);
  });
  concede.toggleAttribute("disabled", !ticket);
  const rename = () => ask(api, { do: "rename", name: name.value });
  const box = formDialog(t("Your seat"), t("Change my name"), rename, h("label.field", t("Your name"), name));
  box
    .querySelector(".body")
    ?.append(
      h("p.faint", t("Tab and the arrow keys go from thing to thing, Enter picks, and Escape goes back a step.")),
      h("p.faint", t("To read a card, rest the pointer on it, or press and hold it.")),
      h(".row", concede, !ticket && h("span.faint", t("You can concede when it is your move."))),
    );
}

/** @param {Painter} painter */
function hostMenu(painter) {
  const { scene } = painter;
  const table = `/tables/${scene.number}`;
  /** @param {string} label @param {() => unknown} work */
  const item = (label, work) =>
    button(label, () => {
      box.close();
      return work();
    });
  const restart = () => askAsHost(table, { do: "rewind", moves: 0 });
  const places = (scene.links ?? []).map((key, seat) =>
    h("a.button", { href: served(`/at/${key}`) }, scene.seats[seat]?.name ?? t("A spectator")),
  );
  const isStopped = scene.play?.stopped && !scene.play.over;
  const box = dialog(
    t("The host’s tools"),
    h(
      ".menu",
      item(t("Browse the cards"), () => browse(painter)),
      backend.keepsScenarios && item(t("Keep as a scenario"), () => keepScenario(table)),
      item(t("Download the save"), async () =>
        download(`table-${scene.number}.yaml`, await askAsHost(`${table}/save`)),
      ),
      isStopped && item(t("Play on"), () => askAsHost(table, { do: "resume" })),
      scene.play && !scene.play.winners && item(t("Score it as it stands"), () => askAsHost(table, { do: "stop" })),
      scene.play?.over && item(t("Take back the ending"), () => askAsHost(table, { do: "reopen" })),
      item(t("Start again"), () =>
        confirmed(t("Drop every move and start this deal again?"), t("Start again"), restart),
      ),
      backend.hasLobby && h("a.button", { href: served(`/host/${hostKey.get()}`) }, t("Go to the lobby")),
    ),
    h("h3", t("See the table as")),
    h(".row", places),
  );
}

/** @param {Painter} painter */
async function browse(painter) {
  const { scene, api } = painter;
  const seats = select(
    t("Whose hand"),
    scene.seats.map(({ name }, seat) => [seatWord(seat), name]),
    seatWord(scene.me ?? 0),
  );
  /** @param {PoolCard} card */
  const give = async ({ id, name }) => {
    await askAsHost(`/tables/${scene.number}`, { do: "give", card: id, seat: seats.value });
    box.close();
    toast(t("{card} is in {seat}’s hand.", { card: name, seat: painter.named(seats.value) }));
  };
  const controls = (/** @type {PoolCard} */ card) => scene.has_hands && button(t("Put in hand"), () => give(card));
  const browser = cardBrowser(
    painter,
    await ask(`${api}/cards`),
    controls,
    scene.has_hands && h("label", `${t("For")} `, seats),
  );
  const box = dialog(t("All cards"), browser);
  box.classList.add("wide");
}

/** @param {string} table */
function keepScenario(table) {
  const name = input({ placeholder: "a-short-name", autofocus: true });
  const keep = async () => toast(await askAsHost(`${table}/scenario`, name.value));
  const about = h(
    "p.faint",
    t("The moves so far go into the project’s snapshots, where cardwright test will find them."),
  );
  formDialog(t("Keep as a scenario"), t("Keep"), keep, about, h("label.field", t("Name"), name));
}
