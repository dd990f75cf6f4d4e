// Talking to the server, or on the static site to what stands in for one.

import { h, pause } from "./dom.js";
import { t, translated } from "./words.js";

export class Refusal extends Error {
  /** @param {number} status 0 if the server was not reached @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** What every address starts with: nothing, or behind a proxy perhaps `/games`. */
export const ROOT = new URL("..", import.meta.url).pathname.slice(0, -1);

/**
 * @typedef {object} Transport
 * @property {(path: string, body: unknown, more: RequestInit) => Promise<any>} ask
 * @property {(picture: HTMLImageElement, path: string) => void} load
 * @property {(path: string) => string} address
 * @property {boolean} keepsScenarios
 */

/** The site's engine, which has one table and no lobby. @type {Transport | null} */
export let local = null;

/** @param {Transport} transport */
export const useInPlaceOfServer = (transport) => (local = transport);

/** One of the server's addresses, such as `/at/KEY`, for a link or a file. @param {string} path */
export const served = (path) => local?.address(path) ?? ROOT + path;

/** One that the engine draws. @param {string} path @param {import("./dom.js").Attributes} attributes */
export function drawnPicture(path, attributes) {
  const picture = /** @type {HTMLImageElement} */ (h("img", attributes));
  if (local) local.load(picture, path);
  else picture.src = served(path);
  return picture;
}

/** The host's key stays in the tab that opened the lobby, so a seat's address never holds it. */
export const hostKey = {
  get: () => (local ? "here" : sessionStorage.getItem(`host${ROOT}`)),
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
  if (local) return local.ask(path, body, more);
  const headers = { "content-type": "application/json", "x-host-key": hostKey.get() ?? "" };
  const request = { method: body === undefined ? "GET" : "POST", body: JSON.stringify(body), headers, ...more };
  const waiting = new AbortController();
  more.signal?.addEventListener("abort", () => waiting.abort());
  const timer = setTimeout(() => waiting.abort(), PATIENCE);
  const [response, text] = await fetch(served(path), { ...request, signal: waiting.signal })
    .then(async (response) => /** @type {const} */ ([response, await response.text()]))
    .catch(() => /** @type {const} */ ([null, ""]))
    .finally(() => clearTimeout(timer));
  if (!response || AWAY.includes(response.status)) throw new Refusal(0, t("The server cannot be reached."));
  const kind = response.headers.get("content-type") ?? "";
  const isJson = kind.startsWith("application/json");
  if (response.ok && isJson) return JSON.parse(text);
  if (isJson) throw new Refusal(response.status, translated(JSON.parse(text).error));
  const why = response.status === 413 ? t("It is too large.") : kind.startsWith("text/plain") ? text : "";
  throw new Refusal(
    response.status,
    `${t("The server refused this ({status}).", { status: response.status })} ${why}`.trim(),
  );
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
      if (!(error instanceof Refusal && error.status === 0)) throw error;
    }
    await pause(1000);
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
  let [seen, waiting] = ["", new AbortController()];
  document.addEventListener("visibilitychange", () => waiting.abort());
  // A request that was made on another network is never answered.
  for (const change of ["online", "offline"]) addEventListener(change, () => waiting.abort());
  for (;;) {
    // A browser allows a server only six connections, so a tab out of sight does not hold one open.
    const isHidden = document.hidden;
    const { signal } = (waiting = new AbortController());
    /** @type {{tag: string, scene: import("./types.js").Scene} | null} */
    let news;
    try {
      news = await ask(`${path}?seen=${isHidden ? "" : seen}`, undefined, { signal });
    } catch (error) {
      if (signal.aborted) continue;
      const refusal = error instanceof Refusal ? error : new Refusal(0, t("The connection was lost."));
      tell(refusal);
      if (refusal.status === 403) return;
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
