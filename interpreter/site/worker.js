// Runs the engine, one call at a time. After a crash its memory cannot be trusted, so the page ends this worker.

import init, { SiteEngine } from "cardwright-engine";

/** @type {SiteEngine} */
let engine;
let panic = "";
Object.assign(globalThis, { notePanic: (/** @type {string} */ message) => (panic = message) });

/** @param {WebAssembly.Module} wasm */
async function start(wasm) {
  await init({ module_or_path: wasm });
  engine = SiteEngine.start();
}

/** @param {unknown} error */
function crashOf(error) {
  // Browsers do not agree on what a full stack throws.
  if (/call stack|too much recursion/i.test(String(error))) return { kind: "stack" };
  if (!panic && /unreachable|memory/i.test(String(error))) return { kind: "memory" };
  return { kind: "fault", detail: panic || String(error) };
}

/** @param {MessageEvent<{ wasm?: WebAssembly.Module, changed: [string, Uint8Array?][], method: string, json: string }>} message */
onmessage = async ({ data: { wasm, changed, method, json } }) => {
  try {
    if (wasm) await start(wasm);
    for (const [path, contents] of changed) engine.set_file(path, contents);
    const answer = JSON.parse(engine.call(method, json));
    const written = answer.written.map((/** @type {string} */ path) => [path, engine.file(path)]);
    postMessage({ ...answer, written, download: engine.take_download() });
  } catch (error) {
    postMessage({ crash: crashOf(error) });
  }
};
