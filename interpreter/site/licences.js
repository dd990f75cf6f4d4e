// The licences of the packages that a build holds. The site's build imports this.
// Run alone, it prints those of the program.   usage: node licences.js TARGET

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

/** @typedef {{ name: string, license: string, folder: string }} Package */

/** A notice lies at most two folders deep, as those of fonts do. */
const NOTICE = /^([\w.-]+[/\\]){0,2}(LICEN[CS]E|COPYING|NOTICE)[\w.-]*$/i;

/** @param {string[]} words */
function cargo(...words) {
  return execFileSync("cargo", words, { cwd: import.meta.dirname, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/**
 * Those whose code is in the build, Cardwright among them.
 * @param {string} target
 * @param {string[]} featureFlags
 * @returns {Package[]}
 */
export function cratesIn(target, featureFlags) {
  const flags = ["--locked", ...featureFlags];
  const tree = cargo("tree", ...flags, "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const metadata = cargo("metadata", ...flags, "--filter-platform", target, "--format-version", "1");
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const crates = JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version }) => `\n${tree}`.includes(`\n${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({ name, license, folder: path.dirname(manifest_path) }));
}

/**
 * A package that ships no text gives the name of its licence.
 * @param {Package} package
 */
function textsOf({ name, license, folder }) {
  const files =
    name === "cardwright"
      ? ["LICENSE-MIT", "LICENSE-APACHE"]
      : fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => NOTICE.test(file));
  const paths = files.map((file) => path.join(folder, file)).filter((file) => fs.statSync(file).isFile());
  return paths.length > 0 ? paths.map((file) => fs.readFileSync(file, "utf8")) : [license];
}

/**
 * A text that several packages share stands once.
 * @param {Package[]} packages
 */
export function licencesOf(packages) {
  /** @type {Map<string, Set<string>>} */
  const holders = new Map();
  for (const holder of packages) {
    for (const text of textsOf(holder)) holders.set(text, (holders.get(text) ?? new Set()).add(holder.name));
  }
  return [...holders].map(([text, names]) => `=== ${[...names].join(", ")} ===\n\n${text}`).join("\n\n");
}

if (process.argv[1] === import.meta.filename) {
  const others = cratesIn(process.argv[2] ?? "", []).filter(({ name }) => name !== "cardwright");
  process.stdout.write(licencesOf(others));
}
