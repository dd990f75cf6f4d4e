// usage: node run.mjs PROBE.wasm SAVE...
import fs from "node:fs";

const [probe, ...saves] = process.argv.slice(2);
const compiled = new WebAssembly.Module(fs.readFileSync(probe));

// Rhai's clock is linked in. The core must never call it, or anything else outside.
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  imports[module] ??= {};
  imports[module][name] = () => {
    throw new Error(`the core called ${name}`);
  };
}
const { memory, room_for, open_save } = new WebAssembly.Instance(compiled, imports).exports;

for (const file of saves) {
  const save = fs.readFileSync(file);
  const room = room_for(save.length);
  Buffer.from(memory.buffer).set(save, room);
  const start = open_save(room, save.length);
  const bytes = Buffer.from(memory.buffer);
  const error = bytes.toString("utf8", start, bytes.indexOf(0, start));
  console.log(`${file}: ${error || "plays the same"}`);
  if (error) process.exitCode = 1;
}
