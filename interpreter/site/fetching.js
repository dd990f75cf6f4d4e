// The parts of the site that are fetched when they are first needed.

import { unpacked } from "./engine.js";

/** @import { EngineSource } from "./types.js" */

/** @param {string} name of a file that lies beside the scripts */
export const asset = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
export async function fetched(name) {
  const response = await fetch(asset(name)).catch(() => null);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!bytes)
    throw new Error("A part of Cardwright could not be fetched. Check the connection, and load the page again.");
  return new Uint8Array(bytes);
}

/** @param {string} name */
export const fetchedText = async (name) => new TextDecoder().decode(await fetched(name));

/** @type {Map<string, EngineSource>} */
const sources = new Map();

/** @param {"site-play" | "site"} build the small one that only plays, or the whole */
export async function engineSource(build) {
  const source = sources.get(build) ?? {
    worker: asset(`${build}.js`),
    wasm: await unpacked(asset("unpacker.js"), await fetched(`${build}.bin`)),
  };
  sources.set(build, source);
  return source;
}

/** Has the browser keep a part of the site, to work with no network. @param {"play" | "design"} part */
export async function keepOffline(part) {
  try {
    await navigator.serviceWorker.register("offline.js");
    (await navigator.serviceWorker.ready).active?.postMessage(part);
  } catch {
    // Over plain HTTP, and in some private windows, there is no such thing.
  }
}
