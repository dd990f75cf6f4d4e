// The design page: the files at the left, and at the right the card in view and the running game.

import { attempt, button, dialog, fill, formDialog, h, input, select } from "../src/web/page/dom.js";
import icon from "../src/web/page/icon.svg";
import { showBalance } from "./balance.js";
import { cardPanel } from "./card-panel.js";
import { filesPanel } from "./files-panel.js";
import { onDrop } from "./picking.js";
import { showPrinting } from "./printing.js";
import { downloadZip, showSharing } from "./sharing.js";
import { showTests } from "./testing.js";
import { Workshop, oneAtATime } from "./workshop.js";

/** @import { Project } from "./project.js" */
/** @import { DesignTable, EngineSource } from "./types.js" */

/** How long typing may pause before the card and the game follow it. */
const TYPING_PAUSE = 200;
/** The other player plays an event, so that the first thing asked of a newcomer is whether to answer with their card. */
const LESSON_MOVES = ["designer-gives nobel-prize p1", "designer-gives out-of-order p2", "end", "play out-of-order p1"];

/** @param {Project} project @param {EngineSource} source */
export async function showDesign(project, source) {
  const workshop = new Workshop(project, source);
  const files = filesPanel(workshop);
  const table = tablePanel(workshop, (frame) => onDrop(frame, files.add));
  onDrop(document, files.add);
  const card = cardPanel(workshop, files.open, table.give);
  fill(
    document.body,
    topBar(workshop),
    savingWarnings(workshop),
    lessonGuide(project),
    h("main.design", h(".desk", files.element, card), table.element),
  );
  document.body.classList.add("designing");
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  project.addEventListener("change", () => {
    clearTimeout(timer);
    timer = setTimeout(workshop.load, TYPING_PAUSE);
  });
  await workshop.load();
  await files.openFirst().finally(() => card.classList.remove("unsettled"));
}

/** @param {Workshop} workshop */
function topBar(workshop) {
  const { project } = workshop;
  const name = button("", () => askName(project), ".quiet");
  name.title = "Rename this project";
  const saved = h("span.faint.saved");
  const update = () => {
    fill(name, h("h1", project.about.name));
    document.title = `${project.about.name} – Cardwright`;
    fill(saved, project.failure ? "Not saved" : project.isSaved ? "Saved in this browser" : "Saving…");
  };
  ["change", "saving"].forEach((type) => project.addEventListener(type, update));
  update();
  const widen = button("Play large", () => {
    fill(widen, document.body.classList.toggle("table-alone") ? "Back to the files" : "Play large");
  });
  return h(
    "header.bar",
    h("a.home", { href: ".", "aria-label": "All games and projects" }, h("img", { src: icon, alt: "" })),
    h(".title", name, saved),
    h(
      "nav.row",
      widen,
      button("Game and mods", () => askRecipe(workshop)),
      button("Test", () => showTests(workshop)),
      button("Balance", () => showBalance(workshop)),
      button("Print", () => showPrinting(workshop)),
      button("Share", () => showSharing(workshop)),
    ),
  );
}

/** @param {Project} project */
function askName(project) {
  const name = input({ value: project.about.name, maxlength: 60, autofocus: true });
  const rename = () => project.describe({ name: name.value.trim() || project.about.name });
  formDialog("Rename this project", "Rename", rename, h("label.field", "Name", name));
}

/** @param {Workshop} workshop */
function askRecipe({ project, contents }) {
  const { recipe } = project.about;
  /** @type {[string, string][]} */
  const games = contents.games.map((game) => [game, contents.own_games.includes(game) ? game : `${game} (built in)`]);
  const game = select("Game", games, recipe.game);
  const boxes = contents.mods.map(({ path }) =>
    input({ type: "checkbox", value: path, checked: recipe.mods.includes(path) }),
  );
  const use = () => {
    const mods = boxes.filter((box) => box.checked).map((box) => box.value);
    project.describe({ recipe: { game: game.value, mods, options: {} } });
  };
  const mods = boxes.map((box, index) => h("label.tick", box, contents.mods[index].name));
  const about = h(
    "p.faint",
    "A mod is a file of changes in the folder mods/. The ticked ones are played, tested and printed.",
  );
  formDialog("Game and mods", "Use these", use, h("label.field", "Game", game), mods, about);
}

/** @param {Workshop} workshop */
function savingWarnings(workshop) {
  const { project } = workshop;
  const why = h("span");
  const warning = h(
    ".unsaved",
    { role: "alert" },
    why,
    button("Download a zip", () => downloadZip(workshop)),
  );
  const update = () => {
    warning.hidden = !project.failure;
    const words = `Your latest changes are not saved. ${project.failure} Download them before you leave this page.`;
    if (why.textContent !== words) fill(why, words);
  };
  project.addEventListener("saving", update);
  update();
  project.addEventListener("fork", () => {
    history.replaceState(null, "", `#project=${project.about.id}`);
    const words = `Another tab changed this project at the same time. Both are kept: this one is now “${project.about.name}”.`;
    dialog("Nothing is lost", h("p", words));
  });
  return warning;
}

/** @param {Project} project */
function lessonGuide(project) {
  const steps = [
    ["Change it.", "Type a new name, and make it draw 3: in what it says, and in what it does."],
    ["Play it.", "In the game, the bot has just played an event. Pick your card in the hand, and press Play."],
    ["Print it.", "Press Print. To make a card from nothing, press New card."],
  ];
  const endLesson = () => {
    guide.remove();
    project.describe({ isLesson: false });
  };
  const close = button("✕", endLesson, ".quiet");
  close.setAttribute("aria-label", "Close the guide");
  const list = steps.map(([what, how]) => h("li", h("b", what), " ", how));
  const guide = h("section.guide", { "aria-label": "First steps" }, h("ol", list), close);
  return project.about.isLesson && guide;
}

/** The table has a frame of its own, as its page takes a whole window. @param {Workshop} workshop @param {(page: Document) => void} loaded */
function tablePanel(workshop, loaded) {
  const { project, source } = workshop;
  const frame = /** @type {HTMLIFrameElement} */ (h("iframe", { src: "play.html", title: "The running game" }));
  frame.onload = () => frame.contentDocument && loaded(frame.contentDocument);
  /** @type {Promise<DesignTable>} */
  const ready = new Promise((resolve) => {
    frame.addEventListener("table", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
  });
  const fault = h("pre.fault.table-fault", { hidden: true, tabindex: 0 });
  /** @param {string | null} words */
  const tell = (words) => {
    fill(fault, words);
    fault.hidden = !words;
  };
  /** The table's files may be older than the project's. @param {import("./types.js").Files} files */
  const written = (files) => {
    if ([...files.keys()].some((path) => project.files.has(path)))
      throw new Error("That name is taken. Choose another.");
    project.write(files);
  };
  const follow = oneAtATime(async () => {
    const table = await ready;
    const { game, loadedFiles: files } = workshop;
    if (!game) return tell("The game starts once its files have no error.");
    // While there is a slip, the last good version plays on.
    if (workshop.fault) return;
    const { id, recipe, isLesson } = project.about;
    const staged = isLesson && recipe.game === "phylogenome" ? LESSON_MOVES : [];
    const key = `${id} ${JSON.stringify(recipe)}`;
    // What the frame throws is not this window's sort of Error.
    await table.follow({ source, files, recipe, players: game.players[0], key, staged, written }).then(
      () => tell(null),
      ({ message }) => tell(message),
    );
  });
  workshop.addEventListener("load", () => attempt(follow));
  /** @param {string} card */
  const give = async (card) => {
    await workshop.soundGame();
    await follow();
    await (await ready).give(card).catch(({ message }) => Promise.reject(new Error(message)));
    frame.scrollIntoView({ block: "nearest" });
  };
  return { element: h("section.running", { "aria-label": "The game" }, fault, frame), give };
}
