// Taking a project away: as a zip, in a link, or as one HTML file that plays.

import { newPass } from "../src/web/page/api.js";
import { button, dialog, download, fill, h, input } from "../src/web/page/dom.js";
import { LONGEST_LINK, RECIPE_FILE } from "./beginning.js";
import { encoded, toBase64 } from "./bytes.js";
import { Engine } from "./engine.js";
import { fetched, fetchedText } from "./fetching.js";

/** @import { Files, Packed } from "./types.js" */
/** @import { Workshop } from "./workshop.js" */

/** Some chat programs cut a link that is longer. */
const SHORT_LINK = 2000;

/** One that every system allows. @param {string} name */
export const fileName = (name) =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "game";

/** @param {Files} files */
const neededToPlay = (files) =>
  new Map([...files].filter(([path]) => !/^(snapshots\/|schemas\/|README\.md$)/.test(path)));

/** @param {Workshop} workshop @param {Files} files */
async function zipOf({ source, project }, files) {
  const engine = new Engine(source, new Map([...files, [RECIPE_FILE, encoded(JSON.stringify(project.about.recipe))]]));
  const { download: zip } = await engine.call("studio.zip").finally(() => engine.end());
  return zip ?? new Uint8Array();
}

/** @param {Workshop} workshop */
export async function downloadZip(workshop) {
  const { files, about } = workshop.project;
  download(`${fileName(about.name)}.zip`, new Blob([await zipOf(workshop, files)]));
}

/** All of it is after the `#`, which a browser sends to no server. @param {Workshop} workshop */
async function linkTo(workshop) {
  const { files, about } = workshop.project;
  const zip = toBase64(await zipOf(workshop, neededToPlay(files)));
  const parts = new URLSearchParams({ name: about.name });
  parts.append("files", zip.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
  return new URL(`#${parts}`, location.href).href;
}

/** @param {Workshop} workshop */
async function downloadPage(workshop) {
  const { title } = await workshop.soundGame();
  const { name, recipe } = workshop.project.about;
  const files = [...neededToPlay(workshop.loadedFiles)];
  const build = files.some(([path]) => /\.(xlsx|xlsm|xls|ods)$/i.test(path)) ? "site" : "site-play";
  const [page, worker, unpacker] = await Promise.all(["single.txt", `${build}.js`, "unpacker.js"].map(fetchedText));
  /** @type {Packed} */
  const packed = {
    title,
    key: newPass(),
    recipe,
    files: files.map(([path, contents]) => [path, toBase64(contents)]),
    worker,
    unpacker,
    engine: toBase64(await fetched(`${build}.bin`)),
  };
  // With no `<` in it, nothing in a title or a path can end the element.
  const json = JSON.stringify(packed).replaceAll("<", "\\u003c");
  download(
    `${fileName(name)}.html`,
    page.replace("THE_GAME", () => json),
  );
}

/** @param {Workshop} workshop */
export function showSharing(workshop) {
  const shownLink = h(".job", { role: "status" });
  const showLink = async () => {
    const link = await linkTo(workshop);
    if (link.length > LONGEST_LINK)
      return fill(shownLink, "This project is too large for a link. Send the zip, or the game file.");
    const field = input({ value: link, readonly: true, "aria-label": "The link" });
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    const caution =
      link.length > SHORT_LINK && " It is long, and some chat programs would cut it short. Email is safe.";
    fill(shownLink, field, h("p", isCopied ? "It is copied." : "Copy it from here.", caution));
    field.select();
  };
  /** @param {string} label @param {() => unknown} work @param {string} about */
  const way = (label, work, about) => h(".sharing", button(label, work), h("p", about));
  dialog(
    "Share",
    way(
      "Download the game",
      () => downloadPage(workshop),
      "One HTML file that plays with no network. Send it to playtesters, or upload it to itch.io.",
    ),
    way(
      "Download a zip",
      () => downloadZip(workshop),
      "All the files. It opens here on any computer, and unpacked in the installed Cardwright.",
    ),
    way(
      "Make a link",
      showLink,
      "Whoever opens it gets their own copy, to play and change. It is for small projects, such as a mod.",
    ),
    shownLink,
    h(
      "p.faint",
      "Your work is kept only in this browser, and goes if its data is cleared. Download a zip now and then.",
    ),
  );
}
