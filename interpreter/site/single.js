// A game that is one HTML file, with its engine and its files inside.

import { fromBase64 } from "./bytes.js";
import { unpacked } from "./engine.js";
import { Player, showFailure } from "./player.js";

/** @param {string} script */
const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

async function play() {
  /** @type {import("./types.js").Packed} */
  const packed = JSON.parse(document.getElementById("game")?.textContent ?? "");
  const { title, key, recipe } = packed;
  document.title = title;
  const wasm = await unpacked(addressOf(packed.unpacker), fromBase64(packed.engine));
  const source = { worker: addressOf(packed.worker), wasm };
  const files = new Map(packed.files.map(([path, contents]) => [path, fromBase64(contents)]));
  await new Player(source, files, recipe, key, () => localStorage).resumeOrAsk(title);
}

play().catch(showFailure);
