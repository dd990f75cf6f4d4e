// Choosing, adding and removing a project's files, the editor for one of them, and the list of what is wrong.

import {
  attempt,
  button,
  confirmed,
  download,
  fill,
  formDialog,
  h,
  input,
  redrawn,
  toast,
} from "../src/web/page/dom.js";
import { encoded } from "./bytes.js";
import { TextEditor } from "./editor.js";
import { fileChooser, onDrop } from "./picking.js";

/** @import { Fault, Files } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

const TEXT = /\.(ya?ml|rhai|csv|tsv|tab|md|txt|snap|json|svg)$/i;
const PICTURE = /\.(png|jpe?g|webp)$/i;
const FAULTS_LISTED = 30;

/** @param {string} path */
const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {Workshop} workshop */
export function filesPanel(workshop) {
  const { project } = workshop;
  let path = "";
  /** @type {Fault[]} */
  let faults = [];
  const chooser = /** @type {HTMLSelectElement} */ (h("select", { "aria-label": "File" }));
  const other = h(".other-file", { hidden: true });
  const problems = h("ul.problems", { "aria-label": "Problems", tabindex: 0 });
  const drawChoices = redrawn(chooser, () => choices([...new Set([...project.files.keys(), path])].filter(Boolean)));
  const drawProblems = redrawn(problems, () => problemLines(faults, workshop.fault, open));
  const editor = new TextEditor(workshop, (found) => drawProblems([(faults = found), workshop.fault]));
  const listFiles = () => {
    drawChoices([path, ...project.files.keys()]);
    chooser.value = path;
  };

  /** @param {string} wanted @param {number} [line] */
  async function open(wanted, line) {
    path = wanted;
    listFiles();
    const isText = TEXT.test(path);
    [editor.element.hidden, other.hidden] = [!isText, isText];
    if (!isText) fill(other, otherFile(path, project.files.get(path)));
    await editor.open(isText ? path : null, line);
  }
  /** The first mod, or the file with the most cards that can be edited here, or the rules. */
  const openFirst = () => {
    const { game, mods } = project.about.recipe;
    const cards = workshop.game?.cards ?? [];
    const places = cards.flatMap(({ written }) => (written && project.files.has(written[0]) ? [written] : []));
    const inMod = mods.flatMap((mod) => [mod, `${mod}/mod.yaml`]);
    const likely = [
      ...inMod,
      ...places.map(([file]) => file).filter((file) => TEXT.test(file)),
      `rulesets/${game}/ruleset.yaml`,
    ];
    const first = [...likely, ...project.files.keys()].find((file) => project.files.has(file)) ?? "";
    return open(first, places.find(([file]) => file === first)?.[1]);
  };

  /** Beside the open file. @param {Promise<Files>} reading */
  const add = (reading) =>
    attempt(async () => {
      const folder = project.files.has(path) ? folderOf(path) : "";
      const files = new Map(
        [...(await reading)].map(([name, contents]) => [placeOf(name, folder, project.files), contents]),
      );
      const replaced = [...files.keys()].filter((file) => project.files.has(file));
      const write = () => (
        project.write(files),
        toast(`Added ${[...files.keys()].slice(0, 3).join(", ")}${files.size > 3 ? " and more" : ""}.`)
      );
      if (replaced.length)
        confirmed(
          `Replace ${replaced.slice(0, 3).join(", ")}${replaced.length > 3 ? " and more" : ""}?`,
          "Replace",
          write,
        );
      else write();
    });
  /** @param {string} title @param {string} suggested @param {(wanted: string) => unknown} work */
  const askPath = (title, suggested, work) => {
    const typed = input({ value: suggested, autofocus: true, spellcheck: "false" });
    const accept = () => {
      const wanted = freePath(typed.value, project.files);
      work(wanted);
      return open(wanted);
    };
    formDialog(title, title, accept, h("label.field", "Its folder and name", typed));
  };
  const create = () =>
    askPath("New file", `${project.files.has(path) ? folderOf(path) : ""}more.yaml`, (wanted) =>
      project.write([[wanted, encoded(/\.ya?ml$/.test(wanted) ? "format: 1\n" : "")]]),
    );
  const own = () => project.files.get(path) ?? fail("This file is built in, so it stays as it is.");
  const rename = (contents = own(), old = path) =>
    askPath("Rename", old, (wanted) =>
      project.write([
        [old, null],
        [wanted, contents],
      ]),
    );
  const remove = () =>
    own() && confirmed(`Delete ${path} for good?`, "Delete", () => (project.write([[path, null]]), openFirst()));

  chooser.onchange = () => attempt(() => open(chooser.value));
  project.addEventListener("change", listFiles);
  workshop.addEventListener("load", () => drawProblems([faults, workshop.fault]));
  onDrop(add);
  const tools = h(
    ".row.file-tools",
    chooser,
    button("New file", create, ".quiet"),
    h("label.button.quiet", "Add files", fileChooser({}, add)),
    button("Rename", () => rename(), ".quiet"),
    button("Delete", remove, ".quiet"),
  );
  return {
    element: h("section.files", { "aria-label": "Files" }, tools, editor.element, other, problems),
    open,
    openFirst,
  };
}

/** @param {string} message @returns {never} */
function fail(message) {
  throw new Error(message);
}

/** A new version of a file goes where the one of its name is. @param {string} name @param {string} folder @param {Files} files */
function placeOf(name, folder, files) {
  const namesakes = [...files.keys()].filter((path) => path.endsWith(`/${name}`));
  return namesakes.length === 1 ? namesakes[0] : folder + name;
}

/** @param {string} typed @param {Files} files */
function freePath(typed, files) {
  const names = typed.split(/[\\/]/).map((name) => name.trim());
  const path = names.join("/");
  if (names.some((name) => /^\.*$|[<>:"|?*]/.test(name))) fail("Write a path such as cards/pond/events.yaml.");
  const clashes = (/** @type {string} */ known) =>
    `${known}/`.startsWith(`${path.toLowerCase()}/`) || path.toLowerCase().startsWith(`${known}/`);
  if ([...files.keys()].some((known) => clashes(known.toLowerCase())))
    fail("There is a file or a folder of that name already.");
  return path;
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

/** @param {Fault[]} faults @param {string | null} unloaded why the game does not load @param {(file: string, line: number) => unknown} open */
function problemLines(faults, unloaded, open) {
  const errors = faults.filter((fault) => fault.is_error);
  // The editor checks each game and each mod alone, and some faults are only in the two together.
  if (unloaded && !errors.length) return [h("li.is-error", h("pre.fault", unloaded))];
  if (!faults.length) return [h("li.is-fine", "✓ No mistakes found")];
  /** @param {Fault} fault */
  const line = ({ file, place, range, is_error, message, help }) => {
    const words = [h("b", `${is_error ? "✗" : "⚠"} ${message}`), help && ` – ${help}`, " ", h("span.faint", place)];
    return h(
      is_error ? "li.is-error" : "li.is-warning",
      button(h("span", words), () => open(file, range[0]), ".quiet"),
    );
  };
  const listed = [...errors, ...faults.filter((fault) => !fault.is_error)].slice(0, FAULTS_LISTED).map(line);
  return [...listed, faults.length > FAULTS_LISTED && h("li.faint", `…and ${faults.length - FAULTS_LISTED} more`)];
}
