// An engine in a worker. Whatever a game does to it, the page lives: the call fails, and the next one has a new worker.

import { Refusal, STATUS } from "../src/web/page/api.js";

/** @import { EngineSource, Files } from "./types.js" */

/** @template T @typedef {{ result: T, written: Files, download?: Uint8Array<ArrayBuffer> }} Answer */
/** @typedef {(method: string, argument: unknown, files: Files) => Promise<Answer<any>>} Send */

const INSTALLED = "the installed program has more room";
/** @type {Record<string, string>} */
const CRASHES = {
  stack: `error[limit]: the scripts call one another more deeply than this browser allows\n  = help: look for a function or a trigger that sets itself off; ${INSTALLED}`,
  memory: `error[limit]: this needs more memory than the browser gives\n  = help: try a part at a time; ${INSTALLED}`,
  time: "error[limit]: this took more than two minutes, and was stopped\n  = help: look for a script that does very much, or use the installed program",
  fault: "Cardwright itself has failed. Your files are as they were.",
  start: "The engine could not be started.\nLoad this page again, or try a newer browser.",
};
const PATIENCE = 120_000;

/** @param {string} unpacker the address of its script @param {Uint8Array} packed @returns {Promise<WebAssembly.Module>} */
export function unpacked(unpacker, packed) {
  const worker = new Worker(unpacker);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = worker.onmessageerror = () => reject(new Error(CRASHES.start));
    worker.postMessage(packed);
  }).finally(() => worker.terminate());
}

/** The engine was ended on purpose. */
export class Ended extends Error {}

export class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** What the worker has been given. @type {Files} */
  #known = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {(error: Error) => void} */
  #failCall = () => {};
  #isEnded = false;
  /** Brings a new worker to where the last one was, before it is called. @type {((method: string, send: Send) => Promise<unknown>) | null} */
  recover = null;
  /** A job that the user can stop needs no watch. */
  isWatched = true;

  /** @param {EngineSource} source @param {Files} files as they are at each call */
  constructor(source, files = new Map()) {
    this.source = source;
    this.files = files;
  }

  /** @template T @param {string} method @param {unknown} [argument] @returns {Promise<T>} */
  async ask(method, argument) {
    return (await this.call(method, argument)).result;
  }

  /** @template T @param {string} method @param {unknown} [argument] @param {Files} [files] for this call alone @returns {Promise<Answer<T>>} */
  call(method, argument, files) {
    const answer = this.#queue.then(async () => {
      if (!this.#worker) await this.recover?.(method, (...request) => this.#send(...request));
      return this.#send(method, argument, files ?? this.files);
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  end() {
    this.#isEnded = true;
    this.#drop(new Ended("Stopped."));
  }

  /** @param {Error} why */
  #drop(why) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#known = new Map();
    this.#failCall(why);
  }

  /** @param {string} kind @param {string} [detail] */
  #crash(kind, detail) {
    this.#drop(new Refusal(STATUS.crashed, detail ? `${CRASHES[kind]}\n${detail}` : CRASHES[kind]));
  }

  /** @type {Send} */
  async #send(method, argument, files) {
    if (this.#isEnded) throw new Ended("Stopped.");
    const wasm = this.#worker ? undefined : this.source.wasm;
    const worker = (this.#worker ??= new Worker(this.source.worker));
    const paths = [...new Set([...this.#known.keys(), ...files.keys()])];
    const changed = paths.filter((path) => files.get(path) !== this.#known.get(path));
    this.#known = new Map(files);
    const watch = this.isWatched ? setTimeout(() => this.#crash("time"), PATIENCE) : undefined;
    const answer = await new Promise((resolve, reject) => {
      this.#failCall = reject;
      worker.onmessage = ({ data }) => (data.crash ? this.#crash(data.crash.kind, data.crash.detail) : resolve(data));
      worker.onerror = () => this.#crash("start");
      const json = JSON.stringify(argument ?? null);
      worker.postMessage({ wasm, changed: changed.map((path) => [path, files.get(path)]), method, json });
    }).finally(() => clearTimeout(watch));
    // Any that the caller does not keep are taken away at the next call.
    for (const [path, contents] of answer.written) this.#known.set(path, contents);
    if ("error" in answer) throw new Refusal(answer.status, answer.error);
    return { ...answer, written: new Map(answer.written) };
  }
}
