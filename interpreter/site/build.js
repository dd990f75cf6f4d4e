// Puts the site together. `.ci/site` has made the engines.   usage: node build.js ENGINES OUT

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { cratesIn, licencesOf } from "./licences.js";
import { startEngine } from "./node-engine.js";

const [engines, out] = process.argv.slice(2).map((folder) => path.resolve(folder));
const SOURCE = import.meta.dirname;
const PAGE = path.join(SOURCE, "../src/web/page");
const BUILDS = ["site-play", "site"];

/** The files of this version, by name. @type {Map<string, string | Uint8Array>} */
const assets = new Map();
/** Every source file that went into a script. @type {Set<string>} */
const inputs = new Set();

/** @param {string} name */
const read = (name) => fs.readFileSync(path.resolve(SOURCE, name), "utf8");

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const { outputFiles = [], metafile } = await build({
    absWorkingDir: SOURCE,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    outdir: ".",
    format: "esm",
    target: ["safari15.6", "chrome108", "firefox121"],
    loader: { ".svg": "dataurl", ".yaml": "text", ".wasm": "binary" },
    alias: { "brotli-decoder": "brotli-dec-wasm/web/bg.wasm" },
    ...options,
  });
  Object.keys(metafile?.inputs ?? {}).forEach((input) => inputs.add(input));
  return outputFiles.map((file) => ({ name: path.basename(file.path), text: file.text }));
}

/** @param {import("esbuild").BuildOptions} options */
const bundleOne = async (options) => (await bundle(options))[0].text;

/** Those that the server's page has, and then ours. */
function tableStyle() {
  const sheets = [...read(path.join(PAGE, "index.html")).matchAll(/page\/([\w-]+\.css)/g)];
  const files = [...sheets.map(([, name]) => path.join(PAGE, name)), "./play.css"];
  const contents = files.map((file) => `@import ${JSON.stringify(file)};`).join("\n");
  return bundleOne({ stdin: { contents, loader: "css", resolveDir: SOURCE } });
}

/** Packing takes most of a minute, so it is done once for each engine. @param {string} folder */
function packedEngine(folder) {
  const wasm = fs.readFileSync(path.join(folder, "engine_bg.wasm"));
  const file = path.join(folder, `${createHash("sha256").update(wasm).digest("hex")}.br`);
  if (fs.existsSync(file)) return fs.readFileSync(file);
  const packed = brotliCompressSync(wasm, {
    params: { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS },
  });
  fs.writeFileSync(`${file}.draft`, packed);
  fs.renameSync(`${file}.draft`, file);
  return packed;
}

/** What the first screen shows, from the engine itself. */
async function addFirstScreen() {
  const { ask, write } = await startEngine(path.join(engines, "site"));
  /** A mod that changes nothing yet, and shows how to. @param {import("../src/web/page/types.js").Listing} listing @returns {import("./home.js").BuiltIn} */
  const withFirstMod = (listing) => {
    const { game } = listing.recipe;
    /** @type {import("../src/web/page/types.js").Description} */
    const { options } = ask("table.game", listing.recipe);
    // `always_ask` is the engine's own option. No game declares it, so no mod can patch it.
    const plain = options.filter(({ name, value }) => typeof value !== "object" && name !== "always_ask");
    const [card] = ask("studio.cards", listing.recipe).cards;
    const lines = ["format: 1", "mod: my-mod", `for: ${game}`, "# Only what you name here changes.", "patch:"];
    if (plain.length)
      lines.push("  options:", ...plain.map(({ name, value }) => `    ${name}: ${JSON.stringify(value)}`));
    if (card) lines.push("  cards:", `    ${card.id}:`, `      name: ${JSON.stringify(card.name)}`);
    if (!plain.length && !card) lines.push("  actions: {}");
    const mod = `${lines.join("\n")}\n`;
    write("mod.yaml", mod);
    ask("studio.cards", { game, mods: ["mod.yaml"] });
    return { ...listing, mod };
  };
  assets.set("games.json", JSON.stringify(ask("table.games", null).map(withFirstMod)));
  write("lesson.yaml", read("lesson.yaml"));
  ask("studio.cards", { game: "phylogenome", mods: ["lesson.yaml"] });
  assets.set("first-card.svg", ask("studio.face", "nobel-prize"));
}

/** Ours, and those of each package that is in the scripts or the engine. */
function licences() {
  const inEngine = cratesIn("wasm32-unknown-unknown", ["--no-default-features", "--features", "site"]);
  const folders = new Set([...inputs].flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []));
  const inScripts = [...folders].map((folder) => ({
    ...JSON.parse(read(`${folder}/package.json`)),
    folder: path.resolve(SOURCE, folder),
  }));
  return licencesOf([...inEngine, ...inScripts]);
}

for (const name of BUILDS) {
  const alias = { "cardwright-engine": path.join(engines, name, "engine.js") };
  assets.set(`${name}.js`, await bundleOne({ entryPoints: ["worker.js"], format: "iife", alias }));
  assets.set(`${name}.bin`, packedEngine(path.join(engines, name)));
}
// It is handed its decoder, so it never asks where it is.
assets.set(
  "unpacker.js",
  await bundleOne({ entryPoints: ["unpacker.js"], format: "iife", define: { "import.meta.url": '""' } }),
);
const scripts = await bundle({ entryPoints: ["main.js", "play.js", "main.css"], splitting: true });
scripts.forEach(({ name, text }) => assets.set(name, text));
const [style, single] = [await tableStyle(), await bundleOne({ entryPoints: ["single.js"] })];
assets.set("play.css", style);
// Some hosts rewrite or redirect whatever ends in `.html`.
assets.set(
  "single.txt",
  read("single.html")
    .replace("/* THE_STYLE */", () => style)
    .replace("/* THE_SCRIPT */", () => single),
);
assets.set("icon.svg", read(path.join(PAGE, "icon.svg")));
await addFirstScreen();
assets.set("licences.txt", `\ufeff${licences()}`);

const hash = createHash("sha256");
for (const contents of [...assets.values(), read("page.html")]) hash.update(contents);
const version = `v-${hash.digest("hex").slice(0, 12)}`;
/** @param {string} name */
const isOnlyToDesign = (name) => /^(site\.|single\.|design-|beginning-|licences)/.test(name);
/** @param {boolean} toDesign */
const listed = (toDesign) =>
  [...assets.keys()].filter((name) => isOnlyToDesign(name) === toDesign).map((name) => `${version}/${name}`);
const offline = { version, play: ["index.html", "play.html", ...listed(false)], design: listed(true) };

/** @param {string} entry the name of its script and its style @param {string} untilLoaded what it shows before those */
const page = (entry, untilLoaded) =>
  read("page.html")
    .replaceAll("VERSION", version)
    .replaceAll("ENTRY", entry)
    .replace("<!-- UNTIL_LOADED -->", untilLoaded);

fs.rmSync(out, { recursive: true, force: true });
fs.mkdirSync(path.join(out, version), { recursive: true });
assets.forEach((contents, name) => fs.writeFileSync(path.join(out, version, name), contents));
fs.writeFileSync(path.join(out, "index.html"), page("main", ""));
const settingTheTable = '<main class="door"><p role="status">Setting the table…</p></main>';
fs.writeFileSync(path.join(out, "play.html"), page("play", settingTheTable));
const define = { OFFLINE: JSON.stringify(offline) };
fs.writeFileSync(
  path.join(out, "offline.js"),
  await bundleOne({ entryPoints: ["offline.js"], format: "iife", define }),
);

/** @param {string[]} files */
const megabytes = (files) =>
  (files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(path.join(out, file))).length, 0) / 1e6).toFixed(2);
console.log(
  `Compressed, playing takes ${megabytes(offline.play)} MB, and all ${megabytes([...offline.play, ...offline.design])} MB.`,
);
