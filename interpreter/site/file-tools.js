// Making, adding, renaming and deleting a project's files.

import { confirmed, formDialog, h, input, toast } from "../src/web/page/dom.js";
import { encoded } from "./bytes.js";

/** @import { Project } from "./project.js" */
/** @import { Files } from "./types.js" */

/** With its slash. @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string[]} paths */
const firstFew = (paths) => paths.slice(0, 3).join(", ") + (paths.length > 3 ? " and more" : "");

/** The paths that messages such as "there is no file `/cards/a.png`" name. @param {import("./types.js").Fault[]} faults */
function missingFiles(faults) {
  const ofMissing = faults.filter(({ code }) => code.startsWith("missing-"));
  return ofMissing.flatMap(({ message }) => /`\/([^`]+)`/.exec(message)?.[1] ?? []);
}

/**
 * A file goes where the game looks for one of its name in vain, or else replaces its only namesake. Any other goes into
 * the folder.
 * @param {Project} project @param {Files} brought @param {string} folder @param {import("./types.js").Fault[]} faults
 */
export function addFiles(project, brought, folder, faults) {
  const missed = missingFiles(faults);
  /** @param {string} name */
  const placeOf = (name) => {
    const namesakes = (/** @type {string[]} */ paths) => paths.filter((path) => path.endsWith(`/${name}`));
    const present = namesakes([...project.files.keys()]);
    return namesakes(missed)[0] ?? (present.length === 1 ? present[0] : folder + name);
  };
  const files = new Map([...brought].map(([name, contents]) => [placeOf(name), contents]));
  const write = () => {
    project.write(files);
    toast(`Added ${firstFew([...files.keys()])}.`);
  };
  const replaced = [...files.keys()].filter((path) => project.files.has(path));
  if (replaced.length) confirmed(`Replace ${firstFew(replaced)}?`, "Replace", write);
  else write();
}

/** @param {Project} project @param {string} folder @param {(path: string) => unknown} open */
export function askNewFile(project, folder, open) {
  askPath(project, "New file", `${folder}more.yaml`, (path) => {
    project.write([[path, encoded(/\.ya?ml$/.test(path) ? "format: 1\n" : "")]]);
    return open(path);
  });
}

/** @param {Project} project @param {string} old @param {(path: string) => unknown} open */
export function askToRename(project, old, open) {
  askPath(project, "Rename", old, (path) => {
    project.write([[path, project.files.get(old) ?? null]]);
    const opening = open(path);
    removeFile(project, old, path);
    return opening;
  });
}

/** @param {Project} project @param {string} path */
export function askToDelete(project, path) {
  confirmed(`Delete ${path} for good?`, "Delete", () => removeFile(project, path, null));
}

/** A mod that is in use goes out of use, or is used under its new name. @param {Project} project @param {string} path @param {string | null} renamed */
function removeFile(project, path, renamed) {
  const { recipe } = project.about;
  const inItsPlace = (/** @type {string} */ mod) => {
    if (mod === path) return renamed ?? [];
    return `${mod}/mod.yaml` === path ? [] : mod;
  };
  project.write([[path, null]]);
  project.describe({ recipe: { ...recipe, mods: recipe.mods.flatMap(inItsPlace) } });
}

/** @param {Project} project @param {string} title @param {string} suggested @param {(path: string) => unknown} work */
function askPath(project, title, suggested, work) {
  const typed = input({ value: suggested, autofocus: true, spellcheck: "false" });
  formDialog(
    title,
    title,
    () => work(freePath(typed.value, project.files)),
    h("label.field", "Its folder and name", typed),
  );
}

/** One that every system allows, even one to which capitals make no difference. @param {string} typed @param {Files} files */
function freePath(typed, files) {
  const names = typed.split(/[\\/]/).map((name) => name.trim());
  if (names.some((name) => /^\.*$|[<>:"|?*]/.test(name)))
    throw new Error("Write a path such as cards/pond/events.yaml.");
  const path = names.join("/");
  /** @param {string} inner @param {string} outer */
  const isAtOrIn = (inner, outer) => `${inner}/`.toLowerCase().startsWith(`${outer}/`.toLowerCase());
  if ([...files.keys()].some((known) => isAtOrIn(known, path) || isAtOrIn(path, known))) {
    throw new Error("There is a file or a folder of that name already.");
  }
  return path;
}
