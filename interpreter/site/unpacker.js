// A worker that makes the packed engine into a module, which all the engine's workers then share. The site packs it by
// itself, with Brotli, as a static host may send a file as it is, and gzip would make it half as large again.

import { decompress, initSync } from "brotli-dec-wasm/web";
import decoder from "brotli-decoder";

/** @param {MessageEvent<Uint8Array>} message */
onmessage = ({ data: packed }) => {
  initSync({ module: decoder });
  postMessage(new WebAssembly.Module(/** @type {Uint8Array<ArrayBuffer>} */ (decompress(packed))));
};
