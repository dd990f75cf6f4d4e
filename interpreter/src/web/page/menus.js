// The buttons over a table: rules, undo and conceding for a seat, and the designer's tools for the host.

import { ask, askAsHost, hostKey } from "./api.js";
import { cardBrowser } from "./deck.js";
import { button, confirmed, dialog, download, h, input, select, toast } from "./dom.js";
import { rulesText } from "./rules.js";

/** @import { Painter } from "./things.js" */
/** @import { PoolCard, Scene } from "./types.js" */

/** @param {Painter} painter */
export function menuButtons(painter) {
  const { api, scene } = painter;
  const ticket = scene.play?.undo;
  const undo = button("↶ Undo", () => ask(api, { do: "undo", ticket }), ".undo");
  undo.toggleAttribute("disabled", !ticket);
  if (!ticket) undo.title = "A move can be taken back until something hidden is learnt or another person moves.";
  return h(
    "nav.row",
    scene.me !== null && scene.play && undo,
    button("Rules", async () => dialog(scene.title, rulesText(await ask(`${api}/rules`)))),
    scene.me !== null && button("Seat", () => seatMenu(painter, scene.me ?? 0)),
    scene.links && button("Host", () => hostMenu(painter)),
  );
}

/** @param {Painter} painter @param {number} me */
function seatMenu({ api, scene }, me) {
  const name = input({ value: scene.seats[me].name, maxlength: 40, "aria-label": "Your name" });
  const rename = button(
    "Change my name",
    async () => (await ask(api, { do: "rename", name: name.value }), box.close()),
  );
  const ticket = scene.play?.question?.ticket;
  const giveUp = () => ask(api, { do: "move", ticket, text: "concede" });
  const concede = button("Concede", () => (box.close(), confirmed("Give up this game?", "Concede", giveUp)));
  concede.toggleAttribute("disabled", !ticket);
  const box = dialog(
    "Your seat",
    h(".row", name, rename),
    h("p.faint", "Tab and the arrow keys go from thing to thing, Enter picks, and Escape goes back a step."),
    h("p.faint", "To read a card, rest the pointer on it, or press and hold it."),
    h(".row", concede, !ticket && h("span.faint", "You can concede when it is your move.")),
  );
}

/** @param {Painter} painter */
function hostMenu(painter) {
  const { scene } = painter;
  const table = `/tables/${scene.number}`;
  /** @param {string} label @param {() => unknown} work */
  const item = (label, work) => button(label, () => (box.close(), work()));
  const restart = () => askAsHost(table, { do: "rewind", moves: 0 });
  const places = (scene.links ?? []).map((key, seat) =>
    h("a.button", { href: `/at/${key}` }, scene.seats[seat]?.name ?? "A spectator"),
  );
  const isStopped = scene.play?.stopped;
  const box = dialog(
    "The host’s tools",
    h(
      ".menu",
      item("Browse the cards", () => browse(painter)),
      item("Keep as a scenario", () => keepScenario(table)),
      item("Download the save", async () => download(`table-${scene.number}.yaml`, await askAsHost(`${table}/save`))),
      isStopped && item("Play on", () => askAsHost(table, { do: "resume" })),
      scene.play && !scene.play.winners && item("Score it as it stands", () => askAsHost(table, { do: "stop" })),
      item("Start again", () => confirmed("Drop every move and start this deal again?", "Start again", restart)),
      h("a.button", { href: `/host/${hostKey.get()}` }, "Go to the lobby"),
    ),
    h("h3", "See the table as"),
    h(".row", places),
  );
}

/** @param {Painter} painter */
async function browse(painter) {
  const { scene, api } = painter;
  const seats = select(
    "Whose hand",
    scene.seats.map(({ name }, seat) => [`p${seat + 1}`, name]),
    `p${(scene.me ?? 0) + 1}`,
  );
  /** @param {PoolCard} card */
  const give = async ({ id, name }) => {
    await askAsHost(`/tables/${scene.number}`, { do: "give", card: id, seat: seats.value });
    box.close();
    toast(`${name} is in ${painter.named(seats.value)}’s hand.`);
  };
  const controls = (/** @type {PoolCard} */ card) => scene.has_hands && button("Put in hand", () => give(card));
  const browser = cardBrowser(
    painter,
    await ask(`${api}/cards`),
    controls,
    scene.has_hands && h("label", "For ", seats),
  );
  const box = dialog("All cards", browser);
  box.classList.add("wide");
}

/** @param {string} table */
function keepScenario(table) {
  const name = input({ placeholder: "a-short-name" });
  const keep = async () => {
    toast(await askAsHost(`${table}/scenario`, name.value));
    box.close();
  };
  const about = h("p.faint", "The moves so far go into the project’s snapshots, where cardwright test will find them.");
  const box = dialog("Keep as a scenario", about, h("label.field", "Name", name), button("Keep", keep, ".primary"));
  name.focus();
}

/** @param {Pick<Scene, "trouble" | "number">} table */
export function troubleBox({ trouble, number }) {
  if (!trouble) return null;
  const { headline, detail, stale_move: moves } = trouble;
  const goBack = () => askAsHost(`/tables/${number}`, { do: "rewind", moves });
  return h(
    "details.trouble",
    { open: true, role: "alert" },
    h("summary", `⚠ ${headline}`),
    detail && h("pre.fault", detail),
    moves !== null && button(`Take the edit, and go back to before move ${moves + 1}`, goBack),
  );
}
