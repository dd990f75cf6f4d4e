// The ways to begin a project. Each makes a new one, so none can replace a person's own work.

import { encoded, fromBase64 } from "./bytes.js";
import { Engine } from "./engine.js";
import { engineSource } from "./fetching.js";
import lessonMod from "./lesson.yaml";
import { Project } from "./project.js";

/** @import { Recipe } from "../src/web/page/types.js" */
/** @import { Contents, Files } from "./types.js" */

/** A project, with anything that its owner should be told first. @typedef {{ project: Project, summary?: string | null }} Begun */

/** In a zip, it says which game and mods were in use. The installed program passes over it. */
export const RECIPE_FILE = ".cardwright-site.json";
/** Every browser takes a link so long. */
export const LONGEST_LINK = 32_000;
/** A link opens with no click, so it may take little of the room that a person's own work needs. */
const MOST_BYTES_IN_LINK = 2 << 20;
const TOO_LARGE = "This link holds more than a link may.\nAsk for a zip.";

/** @param {string} game @param {string} mod */
const readmeOfMod = (game, mod) => `# A mod for ${game}

With Cardwright installed, run these in this folder:

\`\`\`sh
cardwright check ${mod}
cardwright play ${game} --mod ${mod}
cardwright print ${game} --mod ${mod} --changed -o new-cards.pdf
\`\`\`
`;

/** @param {string} name @param {string} game @param {string} mod its path @param {string} text */
async function beginMod(name, game, mod, text, isLesson = false) {
  const files = new Map([
    [mod, encoded(text)],
    ["README.md", encoded(readmeOfMod(game, mod))],
  ]);
  return { project: await Project.create(name, files, { game, mods: [mod], options: {} }, isLesson) };
}

export const beginLesson = () => beginMod("My Nobel prize", "phylogenome", "mods/my-prize.yaml", lessonMod, true);

/** @param {import("./home.js").BuiltIn} game */
export const beginModOf = ({ recipe, title, mod }) => beginMod(`My ${title}`, recipe.game, "mods/my-mod.yaml", mod);

/** Its first game with the cards that the form made for it, or else its first mod. @param {Contents} contents @returns {Recipe} */
function usualRecipe({ own_games: [own], games, mods }) {
  const first = own ? undefined : mods.find((mod) => mod.games?.length);
  const game = own ?? first?.games?.[0] ?? games[0];
  const wanted = mods.filter((mod) => mod === first || mod.name === `${game}-cards`);
  return { game, mods: wanted.map(({ path }) => path), options: {} };
}

/** As far as it names things that are there. @param {Uint8Array | undefined} file @param {Contents} contents @returns {Recipe | null} */
function keptRecipe(file, contents) {
  try {
    const { game, mods } = JSON.parse(new TextDecoder().decode(file));
    const known = mods.filter((/** @type {unknown} */ path) => contents.mods.some((mod) => mod.path === path));
    return contents.games.includes(game) ? { game, mods: known, options: {} } : null;
  } catch {
    return null;
  }
}

/**
 * @param {string} name @param {{ from: string, name?: string, game?: string }} beginning as the engine takes it
 * @param {Files} [brought] @returns {Promise<Begun>}
 */
async function begin(name, beginning, brought, mostBytes = Infinity) {
  const engine = new Engine(await engineSource("site"), brought);
  try {
    const { result: summary, written: files } = await engine.call("studio.begin", beginning);
    if ([...files.values()].reduce((sum, { length }) => sum + length, 0) > mostBytes) throw new Error(TOO_LARGE);
    /** @type {Contents} */
    const contents = (await engine.call("studio.contents", null, files)).result;
    const recipe = beginning.game
      ? { game: beginning.game, mods: [], options: {} }
      : (keptRecipe(files.get(RECIPE_FILE), contents) ?? usualRecipe(contents));
    files.delete(RECIPE_FILE);
    return { project: await Project.create(name, files, recipe), summary };
  } finally {
    engine.end();
  }
}

/** @param {string} name */
export const beginStarter = (name) => begin(name, { from: "starter", name });

/** @param {string} game @param {string} title */
export function beginCopy(game, title) {
  return begin(`My ${title}`, { from: "copy", game });
}

/** A spreadsheet with its pictures, a folder or a zip. @param {Files} files */
export function beginFromFiles(files) {
  const paths = [...files.keys()];
  const leading = paths.find((path) => /\.(zip|csv|tsv|xlsx|xlsm|xls|ods)$/i.test(path)) ?? paths[0] ?? "";
  const name = leading.includes("/") ? leading.split("/")[0] : leading.replace(/\.\w+$/, "");
  return begin(name || "My game", { from: "files", name }, files);
}

/** @param {URLSearchParams} link as `sharing.js` wrote it */
export async function beginFromLink(link) {
  const name = (link.get("name") ?? "").slice(0, 60) || "A shared game";
  if (String(link).length > LONGEST_LINK) throw new Error(TOO_LARGE);
  try {
    const zip = fromBase64(link.get("files") ?? "");
    return await begin(name, { from: "files", name }, new Map([["link.zip", zip]]), MOST_BYTES_IN_LINK);
  } catch (error) {
    const isCut = error instanceof DOMException || String(error).includes("the zip cannot be read");
    throw isCut
      ? new Error("This link is not whole.\nSome programs cut a long link short. Ask for it again, or for a zip.")
      : error;
  }
}
