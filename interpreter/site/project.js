// A project, kept in the browser's database as it is changed. No tab writes over what it has not seen, and whatever cannot
// be stored stays in the page, with a warning, until it can.

import { openDB } from "idb";
import { newPass } from "../src/web/page/api.js";
import { areSame } from "./bytes.js";

/** @import { Recipe } from "../src/web/page/types.js" */
/** @import { Files, StoredProject } from "./types.js" */

const RETRY_AFTER = 5000;

/** @type {Promise<import("idb").IDBPDatabase> | null} */
let opened = null;
function database() {
  opened ??= openDB("cardwright", 1, {
    upgrade: (created) => {
      created.createObjectStore("projects", { keyPath: "id" });
      created.createObjectStore("files", { keyPath: ["project", "path"] });
    },
    terminated: () => (opened = null),
  });
  opened.catch(() => (opened = null));
  return opened;
}

/** A list sorts after any text. @param {string} id */
const filesOf = (id) => IDBKeyRange.bound([id, ""], [id, []]);

/** The latest first. @returns {Promise<StoredProject[]>} */
export async function storedProjects() {
  const all = await (await database()).getAll("projects");
  return all.sort((one, other) => other.savedAt - one.savedAt);
}

/** @param {string} id */
export async function deleteProject(id) {
  const change = (await database()).transaction(["projects", "files"], "readwrite");
  await Promise.all([
    change.objectStore("projects").delete(id),
    change.objectStore("files").delete(filesOf(id)),
    change.done,
  ]);
}

/** @param {string} id @returns {Promise<[StoredProject | undefined, Files]>} */
async function read(id) {
  const reading = (await database()).transaction(["projects", "files"]);
  const [about, files] = await Promise.all([
    reading.objectStore("projects").get(id),
    reading.objectStore("files").getAll(filesOf(id)),
  ]);
  return [about, new Map(files.map(({ path, contents }) => [path, contents]))];
}

/** It tells of `change` to its files or its recipe, of `saving` whenever that goes otherwise, and of a `fork`. */
export class Project extends EventTarget {
  /** Why the last save failed. @type {string | null} */
  failure = null;
  /** @type {Set<string>} */
  #unsaved = new Set();
  #isChanged = false;
  /** @type {Promise<void> | null} */
  #saving = null;
  #otherTabs = new BroadcastChannel("cardwright");

  /** @param {StoredProject} about @param {Files} files */
  constructor(about, files) {
    super();
    this.about = about;
    this.files = files;
    this.#otherTabs.onmessage = ({ data: id }) => id === this.about.id && this.#catchUp();
    // A tab that was asleep has heard nothing.
    addEventListener("focus", () => this.#catchUp());
    addEventListener("beforeunload", (event) => !this.isSaved && event.preventDefault());
    setInterval(() => this.failure && this.save(), RETRY_AFTER);
  }

  /** Never in the place of another. @param {string} name @param {Files} files @param {Recipe} recipe */
  static async create(name, files, recipe, isLesson = false) {
    const taken = (await storedProjects().catch(() => [])).map((other) => other.name);
    let free = name;
    for (let count = 2; taken.includes(free); count++) free = `${name} ${count}`;
    const project = new Project({ id: newPass(), name: free, recipe, isLesson, revision: 0, savedAt: 0 }, files);
    await project.save();
    return project;
  }

  /** @param {string} id */
  static async open(id) {
    const [about, files] = await read(id);
    return about && new Project(about, files);
  }

  get isSaved() {
    return !this.#isChanged && !this.#saving;
  }

  /** A file with no contents is deleted. @param {Iterable<[string, Uint8Array<ArrayBuffer> | null]>} files */
  write(files) {
    for (const [path, contents] of files) {
      if (contents) this.files.set(path, contents);
      else this.files.delete(path);
      this.#unsaved.add(path);
    }
    this.describe({});
  }

  /** @param {Partial<Pick<StoredProject, "name" | "recipe" | "isLesson">>} changes */
  describe(changes) {
    Object.assign(this.about, changes);
    void this.save();
    this.dispatchEvent(new Event("change"));
  }

  /** It never fails, but may set `failure`. */
  save() {
    this.#isChanged = true;
    this.#saving ??= this.#saveUntilDone().finally(() => {
      this.#saving = null;
      this.dispatchEvent(new Event("saving"));
    });
    this.dispatchEvent(new Event("saving"));
    return this.#saving;
  }

  async #saveUntilDone() {
    while (this.#isChanged) {
      const paths = [...this.#unsaved];
      this.#unsaved.clear();
      this.#isChanged = false;
      try {
        await this.#store(paths);
        this.failure = null;
      } catch (error) {
        paths.forEach((path) => this.#unsaved.add(path));
        this.#isChanged = true;
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.failure = isFull ? "This browser has no room left." : "This browser will not store anything.";
        return;
      }
    }
  }

  /** All of it or nothing. @param {string[]} paths */
  async #store(paths) {
    const change = (await database()).transaction(["projects", "files"], "readwrite");
    const projects = change.objectStore("projects");
    const files = change.objectStore("files");
    const write = async () => {
      /** @type {StoredProject | undefined} */
      const stored = await projects.get(this.about.id);
      const isFork = stored !== undefined && stored.revision !== this.about.revision;
      const id = isFork ? newPass() : this.about.id;
      const name = isFork ? `${this.about.name} (copy)` : this.about.name;
      const revision = this.about.revision + 1;
      const savedAt = Date.now();
      /** @param {string} path */
      const put = (path) => {
        const contents = this.files.get(path);
        return contents ? files.put({ project: id, path, contents }) : files.delete([id, path]);
      };
      const changed = stored && !isFork ? paths : [...this.files.keys()];
      await Promise.all([projects.put({ ...this.about, id, name, revision, savedAt }), ...changed.map(put)]);
      return { isFork, id, name, revision };
    };
    const writing = write();
    // What was put before a failure must not be kept without the rest.
    writing.catch(() => change.abort()).catch(() => {});
    const [{ isFork, id, name, revision }] = await Promise.all([writing, change.done]);
    Object.assign(this.about, { id, revision }, isFork && { name });
    if (isFork) this.dispatchEvent(new Event("fork"));
    this.#otherTabs.postMessage(id);
  }

  /** Takes what another tab has saved, unless there is something here to lose. */
  async #catchUp() {
    const stored = await database()
      .then((all) => all.get("projects", this.about.id))
      .catch(() => null);
    if (!stored || stored.revision <= this.about.revision) return;
    const [about, files] = await read(this.about.id).catch(() => []);
    if (!about || !files || !this.isSaved || about.id !== this.about.id) return;
    if (about.revision <= this.about.revision) return;
    this.about = about;
    for (const path of this.files.keys()) if (!files.has(path)) this.files.delete(path);
    for (const [path, contents] of files) {
      const own = this.files.get(path);
      if (!own || !areSame(own, contents)) this.files.set(path, contents);
    }
    this.dispatchEvent(new Event("change"));
  }
}
