// Files that a person picks or drops, by their paths.

import { input } from "../src/web/page/dom.js";

/** @import { Files } from "./types.js" */

/** As `SITE_PROJECT_BYTES` and `SITE_PROJECT_FILES` in `limits.rs`. Files are picked before any engine has come. */
const MOST_MEGABYTES = 200;
const MOST_FILES = 20_000;
const NOT_OURS = /(^|\/)(\.git|\.cardwright|node_modules|__MACOSX)(\/|$)/;

const tooMuch = () =>
  new Error(
    `A project in a web page may have ${MOST_MEGABYTES} MB in ${MOST_FILES} files, and this has more.\n` +
      "Leave out what the game does not use, or install Cardwright.",
  );

/** @param {[string, File][]} all @returns {Promise<Files>} */
async function readAll(all) {
  const wanted = all.filter(([path]) => !NOT_OURS.test(path));
  const bytes = wanted.reduce((sum, [, file]) => sum + file.size, 0);
  if (bytes > MOST_MEGABYTES * 2 ** 20 || wanted.length > MOST_FILES) throw tooMuch();
  const files = new Map();
  for (const [path, file] of wanted) files.set(path, new Uint8Array(await file.arrayBuffer()));
  return files;
}

/**
 * A control that asks for files, or for a folder.
 * @param {import("../src/web/page/dom.js").Attributes} attributes @param {(files: Promise<Files>) => unknown} take
 */
export function fileChooser(attributes, take) {
  const chooser = input({ type: "file", multiple: true, class: "chooser", ...attributes });
  chooser.onchange = () => {
    const chosen = [...(chooser.files ?? [])];
    if (!chosen.length) return;
    // Else the same file could not be picked again.
    take(
      readAll(chosen.map((file) => [file.webkitRelativePath || file.name, file])).finally(() => (chooser.value = "")),
    );
  };
  return chooser;
}

/** @param {FileSystemEntry} entry @param {[string, File][]} found */
async function walk(entry, found) {
  if (NOT_OURS.test(entry.fullPath)) return;
  if (found.length > MOST_FILES) throw tooMuch();
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  // A folder is listed a part at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const part = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!part.length) return;
    for (const child of part) await walk(child, found);
  }
}

/** @param {DataTransfer} dropped which can be read only until the first wait */
async function readDropped(dropped) {
  const items = [...dropped.items].filter(({ kind }) => kind === "file");
  /** @type {[string, File][]} */
  const found = [];
  for (const { entry, file } of items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))) {
    if (entry?.isDirectory) await walk(entry, found);
    else if (file) found.push([file.name, file]);
  }
  return readAll(found);
}

/** Anywhere on a page. A later call takes the place of an earlier. @param {Document} page @param {(files: Promise<Files>) => unknown} take */
export function onDrop(page, take) {
  /** A form's own field takes what is dropped on it. @param {DragEvent} event */
  const isOurs = ({ dataTransfer, target }) =>
    dataTransfer?.types.includes("Files") && !(target instanceof Element && target.matches("dialog [type=file]"));
  page.ondragover = (event) => {
    if (isOurs(event)) event.preventDefault();
  };
  page.ondrop = (event) => {
    if (!event.dataTransfer || !isOurs(event)) return;
    event.preventDefault();
    take(readDropped(event.dataTransfer));
  };
}
