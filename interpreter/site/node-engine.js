// An engine with no browser, for the build and for tests.

import fs from "node:fs";
import path from "node:path";

/** @param {string} folder which `.ci/site` has made for one build of the engine */
export async function startEngine(folder) {
  const read = (/** @type {string} */ name) => fs.readFileSync(path.join(folder, name));
  // Node would not take a `.js` file there for a module. The comment keeps two builds from sharing one.
  const glue = await import(`data:text/javascript,${encodeURIComponent(`${read("engine.js")}// ${folder}`)}`);
  await glue.default({ module_or_path: read("engine_bg.wasm") });
  const engine = glue.SiteEngine.start();
  return {
    /** @param {string} file @param {string} text */
    write: (file, text) => engine.set_file(file, Buffer.from(text)),
    /** It throws if the engine refuses. @param {string} method @param {unknown} [argument] @returns {any} */
    ask(method, argument = null) {
      const { result, error } = JSON.parse(engine.call(method, JSON.stringify(argument)));
      if (error !== undefined) throw new Error(error);
      return result;
    },
  };
}
