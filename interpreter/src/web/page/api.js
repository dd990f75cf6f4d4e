// Talking to the server, or on the static site to what stands in for one.

import { h, messageOf, pause } from "./dom.js";
import { t, translated } from "./words.js";

/** The statuses that the page tells apart. The first is our own, for a server that was not reached. */
export const STATUS = { unreached: 0, forbidden: 403, stale: 409, tooLarge: 413, refused: 422, crashed: 500 };

export class Refusal extends Error {
  /** @param {number} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** @param {unknown} error @param {number} status */
export const hasStatus = (error, status) => error instanceof Refusal && error.status === status;

/** What every address starts with: nothing, or behind a proxy perhaps `/games`. */
export const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);

/**
 * @typedef {object} Backend whatever answers the page
 * @property {(path: string, body: unknown, more: RequestInit) => Promise<any>} ask
 * @property {(picture: HTMLImageElement, path: string) => void} load
 * @property {(path: string) => string} address
 * @property {boolean} hasLobby without one there is a single table, and whoever has the screen is its host
 * @property {boolean} keepsScenarios
 */

/** The server, unless the site has put its engine in that place. @type {Backend} */
export let backend = {
  ask: askServer,
  load(picture, path) {
    picture.src = ROOT + path;
  },
  address: (path) => ROOT + path,
  hasLobby: true,
  keepsScenarios: true,
};

/** @param {Backend} standIn */
export function useInPlaceOfServer(standIn) {
  backend = standIn;
}

/** One of the server's addresses, such as `/at/KEY`, for a link or a file. @param {string} path */
export const served = (path) => backend.address(path);

/** One that the engine draws. @param {string} path @param {import("./dom.js").Attributes} attributes */
export function drawnPicture(path, attributes) {
  const picture = /** @type {HTMLImageElement} */ (h("img", attributes));
  backend.load(picture, path);
  return picture;
}

/** Stands in every address for the host's key and a seat's, where there is no lobby. */
export const ONLY_KEY = "here";

/** The host's key stays in the tab that opened the lobby, so a seat's address never holds it. */
export const hostKey = {
  get: () => (backend.hasLobby ? sessionStorage.getItem(`host${ROOT}`) : ONLY_KEY),
  /** @param {string} key */
  set: (key) => sessionStorage.setItem(`host${ROOT}`, key),
};

/** A secret by which the server will know a student, or a card, again. */
export const newPass = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** A cut in the network may end no request, so each is given up in time. The server holds one for 25 seconds. */
const PATIENCE = 40_000;
/** What a proxy says when the server behind it is away. */
const AWAY = [502, 504];

/**
 * A GET, or with a body a POST.
 * @template T
 * @param {string} path @param {unknown} [body] @param {RequestInit} [more]
 * @returns {Promise<T>}
 */
export async function ask(path, body, more = {}) {
  return backend.ask(path, body, more);
}

/** @type {Backend["ask"]} */
async function askServer(path, body, more) {
  const headers = { "content-type": "application/json", "x-host-key": hostKey.get() ?? "" };
  const request = { method: body === undefined ? "GET" : "POST", body: JSON.stringify(body), headers, ...more };
  const waiting = new AbortController();
  more.signal?.addEventListener("abort", () => waiting.abort());
  const timer = setTimeout(() => waiting.abort(), PATIENCE);
  const unreached = () => new Refusal(STATUS.unreached, t("The server cannot be reached."));
  let response, text;
  try {
    response = await fetch(served(path), { ...request, signal: waiting.signal });
    text = await response.text();
  } catch {
    throw unreached();
  } finally {
    clearTimeout(timer);
  }
  const { status } = response;
  if (AWAY.includes(status)) throw unreached();
  const kind = response.headers.get("content-type") ?? "";
  const isJson = kind.startsWith("application/json");
  if (response.ok && isJson) return JSON.parse(text);
  if (isJson) throw new Refusal(status, translated(JSON.parse(text).error));
  let why = kind.startsWith("text/plain") ? text : "";
  if (status === STATUS.tooLarge) why = t("It is too large.");
  throw new Refusal(status, `${t("The server refused this ({status}).", { status })} ${why}`.trim());
}

/** @template T @param {string} path @param {unknown} [body] @param {RequestInit} [more] @returns {Promise<T>} */
export const askAsHost = (path, body, more) => ask(`/api/host/${hostKey.get()}${path}`, body, more);

/**
 * As `ask`, but it outlasts a cut in the network. It is for requests that do no harm if they arrive twice.
 * @template T
 * @param {string} path @param {unknown} [body]
 * @returns {Promise<T>}
 */
export async function askUntilAnswered(path, body) {
  for (;;) {
    try {
      return await ask(path, body);
    } catch (error) {
      if (!hasStatus(error, STATUS.unreached)) throw error;
    }
    await pause(1000);
  }
}

/**
 * Refreshes a page again and again, until its link no longer holds.
 * @param {() => Promise<void>} refresh @param {number} interval in milliseconds
 * @param {HTMLElement} offline says why the last try failed
 */
export async function poll(refresh, interval, offline) {
  for (;;) {
    try {
      await refresh();
      offline.hidden = true;
    } catch (error) {
      offline.hidden = false;
      offline.textContent = messageOf(error);
      if (hasStatus(error, STATUS.forbidden)) return;
    }
    await pause(interval);
  }
}

/** Asks again, less and less often, for each picture that fails to come. */
export function retryPictures() {
  /** @type {WeakMap<Element, number>} */
  const delays = new WeakMap();
  /** @param {Event} event */
  const retry = async ({ target: picture }) => {
    if (!(picture instanceof HTMLImageElement) || !picture.src.startsWith(location.origin)) return;
    const delay = delays.get(picture) ?? 1000;
    delays.set(picture, Math.min(delay * 2, 15_000));
    await pause(delay);
    if (picture.isConnected && !picture.naturalWidth) picture.setAttribute("src", picture.src);
  };
  document.addEventListener("error", retry, true);
}

/**
 * Hands over each new scene, for as long as the link holds.
 * @param {string} path
 * @param {(scene: import("./types.js").Scene) => void} show
 * @param {(trouble: Refusal | null) => void} tell
 */
export async function follow(path, show, tell) {
  let seen = "";
  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => waiting.abort());
  // A request that was made on another network is never answered.
  for (const change of ["online", "offline"]) addEventListener(change, () => waiting.abort());
  for (;;) {
    // A browser allows a server only six connections, so a tab out of sight does not hold one open.
    const isHidden = document.hidden;
    waiting = new AbortController();
    const { signal } = waiting;
    /** @type {{tag: string, scene: import("./types.js").Scene} | null} */
    let news;
    try {
      news = await ask(`${path}?seen=${isHidden ? "" : seen}`, undefined, { signal });
    } catch (error) {
      if (signal.aborted) continue;
      const refusal = error instanceof Refusal ? error : new Refusal(STATUS.unreached, t("The connection was lost."));
      tell(refusal);
      if (refusal.status === STATUS.forbidden) return;
      seen = "";
      await pause(700);
      continue;
    }
    tell(null);
    if (news && news.tag !== seen) {
      seen = news.tag;
      show(news.scene);
    }
    if (isHidden) await Promise.race([pause(3000), new Promise((resolve) => (signal.onabort = resolve))]);
  }
}
