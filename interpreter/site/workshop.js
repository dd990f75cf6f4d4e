// What the parts of the design page share: the project, an engine that has its game loaded, and the card in view.

import { messageOf } from "../src/web/page/dom.js";
import { Engine } from "./engine.js";

/** @import { Project } from "./project.js" */
/** @import { Contents, EngineSource, LoadedGame } from "./types.js" */

/** Gives a function that has `work` done, once more if it is called meanwhile, and never twice at one time. @param {() => Promise<unknown>} work */
export function oneAtATime(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  let isWanted = false;
  const run = async () => {
    try {
      while (isWanted) {
        isWanted = false;
        await work();
      }
    } finally {
      running = null;
    }
  };
  return () => {
    isWanted = true;
    return (running ??= run());
  };
}

/** It tells of each `load`, good or bad, and of another `card` in view. */
export class Workshop extends EventTarget {
  /** As it last loaded. @type {LoadedGame | null} */
  game = null;
  /** Why it does not load now. @type {string | null} */
  fault = null;
  /** @type {Contents} */
  contents = { own_games: [], games: [], mods: [] };
  /** The id of the one in view. @type {string | null} */
  card = null;
  load = oneAtATime(() => this.#load());

  /** @param {Project} project @param {EngineSource} source */
  constructor(project, source) {
    super();
    this.project = project;
    this.source = source;
    this.engine = new Engine(source, project.files);
    /** Those with which it last loaded. */
    this.loadedFiles = new Map(project.files);
  }

  async #load() {
    const files = new Map(this.project.files);
    try {
      this.contents = await this.engine.ask("studio.contents");
      this.game = await this.engine.ask("studio.cards", this.project.about.recipe);
      this.fault = null;
      this.loadedFiles = files;
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.dispatchEvent(new Event("load"));
  }

  /** The first, until another is chosen. */
  get cardInView() {
    return this.game?.cards.find(({ id }) => id === this.card) ?? this.game?.cards.at(0);
  }

  /** @param {string | null} id */
  view(id) {
    if (id === null || id === this.card) return;
    this.card = id;
    this.dispatchEvent(new Event("card"));
  }

  /** A call whose files go into the project. @template T @param {string} method @param {unknown} argument @returns {Promise<T>} */
  async change(method, argument) {
    const { result, written } = await this.engine.call(method, argument);
    if (written.size) this.project.write(written);
    return result;
  }

  /** The game as its files now are. It fails if they have an error. */
  async soundGame() {
    await this.load();
    if (this.fault || !this.game) throw new Error(`Mend this first.\n\n${this.fault}`);
    return this.game;
  }

  /** For a long job on the files as they now are, which ends when its dialog is closed. @param {HTMLDialogElement} box */
  engineFor(box) {
    const engine = new Engine(this.source, new Map(this.project.files));
    engine.isWatched = false;
    box.addEventListener("close", () => engine.end());
    return engine;
  }
}
