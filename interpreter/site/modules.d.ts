// What `build.js` supplies.

declare module "cardwright-engine" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export class SiteEngine {
    static start(): SiteEngine;
    set_file(path: string, contents?: Uint8Array): void;
    file(path: string): Uint8Array<ArrayBuffer> | undefined;
    call(method: string, json: string): string;
    take_download(): Uint8Array<ArrayBuffer> | undefined;
  }
}

declare module "brotli-decoder" {
  const wasm: Uint8Array<ArrayBuffer>;
  export default wasm;
}

declare module "*.svg" {
  const address: string;
  export default address;
}

declare module "*.yaml" {
  const text: string;
  export default text;
}

/** The files that are kept for use with no network: those for playing, and all the rest. */
declare const OFFLINE: { version: string; play: string[]; design: string[] };
