// The first screen. It needs no engine, so it is there at once.

import { attempt, button, confirmed, dialog, fill, formDialog, h, input } from "../src/web/page/dom.js";
import icon from "../src/web/page/icon.svg";
import { hueOfTile, playersInWords } from "../src/web/page/listing.js";
import { asset, engineSource, fetchedText, keepOffline } from "./fetching.js";
import { fileChooser, onDrop } from "./picking.js";
import { deleteProject, storedProjects } from "./project.js";

/** @import { Listing } from "../src/web/page/types.js" */
/** @import { Files, StoredProject } from "./types.js" */

/** With the text that a mod of it starts from. @typedef {Listing & { mod: string }} BuiltIn */

let isOpening = false;

/** Fetches the editor, and opens a project in it. @param {(ways: typeof import("./beginning.js")) => Promise<import("./beginning.js").Begun>} begin */
export async function design(begin) {
  if (isOpening) return;
  isOpening = true;
  const waiting = h(".waiting-note", { role: "status" }, "Opening the workshop…");
  document.body.append(waiting);
  try {
    const source = await engineSource("site");
    const [ways, { showDesign }] = await Promise.all([import("./beginning.js"), import("./design.js")]);
    const { project, summary } = await begin(ways);
    const address = `#project=${project.about.id}`;
    // A link is replaced, so that going back or loading the page again makes no second project.
    if (location.hash) history.replaceState(null, "", address);
    else history.pushState(null, "", address);
    await showDesign(project, source);
    if (summary) showSummary(summary);
    void keepOffline("design");
  } finally {
    waiting.remove();
    isOpening = false;
  }
}

/** @param {string} summary */
function showSummary(summary) {
  const goOn = button("See the cards", () => box.close(), ".primary");
  const box = dialog("What was made of your files", h("pre.said", summary), h(".row", goOn));
}

/** @param {Promise<Files>} reading */
const bring = (reading) =>
  attempt(async () => {
    const files = await reading;
    await design(({ beginFromFiles }) => beginFromFiles(files));
  });

export async function showHome() {
  /** @type {BuiltIn[]} */
  const games = JSON.parse(await fetchedText("games.json"));
  const own = h("section");
  fill(
    document.body,
    h("header.bar", h("img", { src: icon, alt: "" }), h("h1", "Cardwright")),
    h(
      "main.lobby",
      invitation(),
      own,
      h("section", h("h2", "Make your own game"), waysToBegin()),
      h("section", h("h2", "Play a game, or take one apart"), h(".games", games.map(gameTile))),
      h(
        "p.faint",
        "All of this runs in your browser. There is no account, and nothing is sent anywhere. ",
        h("a", { href: asset("licences.txt") }, "Licences"),
      ),
    ),
  );
  onDrop(document, bring);
  await listProjects(own);
}

function invitation() {
  const change = button("Change this card", () => design(({ beginLesson }) => beginLesson()), ".primary.large");
  return h(
    "section.invitation",
    h("img", { src: asset("first-card.svg"), alt: "The card Nobel prize" }),
    h(
      "div",
      h("h2", "Change a card. Play it. Print it."),
      h("p", "A card here is a few lines of text. Edit them, and the card and the game follow as you type."),
      change,
    ),
  );
}

function waysToBegin() {
  const askName = () => {
    const name = input({ value: "My game", maxlength: 60, autofocus: true });
    const start = () => design(({ beginStarter }) => beginStarter(name.value.trim() || "My game"));
    formDialog("A new game", "Start", start, h("label.field", "Its name", name));
  };
  /** @param {string} title @param {string} about @param {HTMLElement[]} controls */
  const way = (title, about, ...controls) => h(".panel.way", h("h3", title), h("p", about), h(".row", controls));
  return h(
    ".games",
    way(
      "From a small game",
      "It works already. Change its cards and rules into yours.",
      button("Start a new game", askName),
    ),
    way(
      "From a spreadsheet",
      "A row for each card, as CSV, Excel or ODS. Drop it on this page, with any pictures that it names.",
      h("label.button", "Choose a spreadsheet", fileChooser({}, bring)),
    ),
    way(
      "From a project",
      "Drop its folder or its zip on this page. It is copied, and your files stay as they are.",
      h("label.button", "Choose a zip", fileChooser({ accept: ".zip,.yaml,.yml" }, bring)),
      h("label.button", "Choose a folder", fileChooser({ webkitdirectory: true }, bring)),
    ),
  );
}

/** @param {BuiltIn} game @param {number} index */
function gameTile(game, index) {
  const { recipe, title, about, players } = game;
  const count = players && playersInWords(players);
  const href = `play.html#${new URLSearchParams({ game: recipe.game })}`;
  const edit = button("Edit", () => askHowToEdit(game));
  edit.setAttribute("aria-label", `Edit ${title}`);
  const play = h("a.button.primary", { href, "aria-label": `Play ${title}` }, "Play");
  const parts = [h("h3", title), h("p", about), h(".row", play, edit, h("span.faint", count))];
  return h(".game", { "--hue": hueOfTile(index) }, parts);
}

/** @param {BuiltIn} game */
function askHowToEdit(game) {
  /** @param {Parameters<typeof design>[0]} way */
  const begin = (way) => {
    box.close();
    return design(way);
  };
  const copy = () => begin(({ beginCopy }) => beginCopy(game.recipe.game, game.title));
  const mod = () => begin(({ beginModOf }) => beginModOf(game));
  const box = dialog(
    game.title,
    h(".row", button("Copy the whole game", copy, ".primary"), "Every rule and card is yours to read and change."),
    h(".row", button("Make a mod", mod), "One short file of changes, which fits in a link."),
  );
}

/** @param {HTMLElement} section */
async function listProjects(section) {
  const all = await storedProjects().catch(() => []);
  /** @param {StoredProject} project */
  const tile = ({ id, name, savedAt }) => {
    const remove = () => deleteProject(id).then(() => listProjects(section));
    const ask = button("Delete", () => confirmed(`Delete “${name}” for good?`, "Delete", remove), ".quiet");
    const open = h("a.button", { href: `#project=${id}`, "aria-label": `Open ${name}` }, "Open");
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return h(".panel.way", h("h3", name), h("p.faint", when), h(".row", open, ask));
  };
  section.hidden = !all.length;
  fill(section, h("h2", "Your projects"), h(".games", all.map(tile)));
}
