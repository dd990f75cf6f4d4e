// Choosing one of a project's files, and showing it with what is wrong.

import { attempt, button, download, fill, h, redrawn, toast } from "../src/web/page/dom.js";
import { TextEditor } from "./editor.js";
import { addFiles, askNewFile, askToDelete, askToRename, folderOf } from "./file-tools.js";
import { fileChooser } from "./picking.js";
import { problemLines } from "./problems.js";

/** @import { Fault, Files } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

const TEXT = /\.(ya?ml|rhai|csv|tsv|tab|md|txt|snap|json|svg)$/i;
const PICTURE = /\.(png|jpe?g|webp)$/i;

/** @param {Workshop} workshop */
export function filesPanel(workshop) {
  const { project } = workshop;
  let path = "";
  /** A built-in file can be read, and not changed. */
  let isOwn = false;
  /** None until the first check. @type {Fault[] | null} */
  let faults = null;
  const chooser = /** @type {HTMLSelectElement} */ (h("select", { "aria-label": "File" }));
  const other = h(".other-file", { hidden: true });
  const builtIn = h(
    "p.host-note",
    { hidden: true },
    "This file is built in. To change a card of it, name the card in your mod, under patch.",
  );
  const problems = h("ul.problems", { "aria-label": "Problems", tabindex: 0 });
  const drawChoices = redrawn(chooser, () => choices([...new Set([...project.files.keys(), path])].filter(Boolean)));
  const drawProblems = redrawn(problems, () => problemLines(faults, workshop.fault, open));
  const editor = new TextEditor(workshop, (found) => {
    faults = found;
    drawProblems([faults, workshop.fault]);
  });
  const folder = () => (isOwn ? folderOf(path) : "");
  const add = (/** @type {Promise<Files>} */ reading) =>
    attempt(async () => addFiles(project, await reading, folder(), faults ?? []));
  const rename = button("Rename", () => askToRename(project, path, open), ".quiet");
  const remove = button("Delete", () => askToDelete(project, path), ".quiet");
  const listFiles = () => {
    drawChoices([path, ...project.files.keys()]);
    chooser.value = path;
  };

  /** @param {string} wanted @param {number} [line] */
  async function open(wanted, line) {
    path = wanted;
    isOwn = project.files.has(path);
    listFiles();
    const isText = TEXT.test(path);
    editor.element.hidden = !isText;
    other.hidden = isText;
    builtIn.hidden = isOwn || !isText;
    rename.hidden = remove.hidden = !isOwn;
    if (!isText) fill(other, otherFile(path, project.files.get(path)));
    await editor.open(isText ? path : null, line);
  }
  const openFirst = () => open(...firstPlace(workshop));

  chooser.onchange = () => attempt(() => open(chooser.value));
  project.addEventListener("change", () => {
    if (!isOwn || project.files.has(path)) return listFiles();
    toast(`${path} is no longer in this project.`);
    void attempt(openFirst);
  });
  workshop.addEventListener("load", () => drawProblems([faults, workshop.fault]));
  drawProblems(null);
  const create = button("New file", () => askNewFile(project, folder(), open), ".quiet");
  const tools = h(
    ".row.file-tools",
    chooser,
    create,
    h("label.button.quiet", "Add files", fileChooser({}, add)),
    rename,
    remove,
  );
  const element = h("section.files", { "aria-label": "Files" }, tools, builtIn, editor.element, other, problems);
  return { element, open, openFirst, add };
}

/** The first mod, or else the first card that can be edited here, or else the rules. @param {Workshop} workshop @returns {[string, number?]} */
function firstPlace({ project, game }) {
  const { recipe } = project.about;
  const places = (game?.cards ?? []).flatMap(({ written }) => (written && TEXT.test(written[0]) ? [written] : []));
  const mods = recipe.mods.flatMap((mod) => [mod, `${mod}/cards.csv`, `${mod}/mod.yaml`]);
  const likely = [
    ...mods,
    ...places.map(([file]) => file),
    `rulesets/${recipe.game}/ruleset.yaml`,
    ...project.files.keys(),
  ];
  const first = likely.find((file) => project.files.has(file)) ?? "";
  return places.find(([file]) => file === first) ?? [first];
}

/** By folder, with what is seldom edited last. @param {string[]} paths */
function choices(paths) {
  const rank = (/** @type {string} */ path) => ["snapshots", "schemas"].indexOf(path.split("/")[0]);
  const sorted = paths.sort((one, other) => rank(one) - rank(other) || one.localeCompare(other));
  return sorted.map((path) => h("option", { value: path }, path));
}

/** @param {string} path @param {Uint8Array<ArrayBuffer> | undefined} contents */
function otherFile(path, contents) {
  if (!contents) return [h("p", "There is no file here.")];
  const blob = new Blob([contents]);
  const picture =
    PICTURE.test(path) && /** @type {HTMLImageElement} */ (h("img", { src: URL.createObjectURL(blob), alt: path }));
  if (picture) picture.onload = () => URL.revokeObjectURL(picture.src);
  const advice = "Edit this file in its own program. Then drop it on this page, and it takes the old one’s place.";
  return [picture, h("p", advice), button("Download it", () => download(path.slice(folderOf(path).length), blob))];
}
