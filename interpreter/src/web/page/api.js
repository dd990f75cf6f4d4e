// Talking to the server.

import { pause } from "./dom.js";

export class Refusal extends Error {
  /** @param {number} status 0 if the server was not reached @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The host's key stays in the tab that opened the lobby, so a seat's address never holds it. */
export const hostKey = {
  get: () => sessionStorage.getItem("host"),
  /** @param {string} key */
  set: (key) => sessionStorage.setItem("host", key),
};

/**
 * A GET, or with a body a POST.
 * @template T
 * @param {string} path @param {unknown} [body] @param {RequestInit} [more]
 * @returns {Promise<T>}
 */
export async function ask(path, body, more = {}) {
  const headers = { "content-type": "application/json", "x-host-key": hostKey.get() ?? "" };
  const request = { method: body === undefined ? "GET" : "POST", body: JSON.stringify(body), headers, ...more };
  const response = await fetch(path, request).catch(() => {
    throw new Refusal(0, "The server cannot be reached.");
  });
  if (response.ok) return response.json();
  const reply = await response.json().catch(() => ({ error: `The server refused this (${response.status}).` }));
  throw new Refusal(response.status, reply.error);
}

/** @template T @param {string} path @param {unknown} [body] @param {RequestInit} [more] @returns {Promise<T>} */
export const askAsHost = (path, body, more) => ask(`/api/host/${hostKey.get()}${path}`, body, more);

/**
 * Hands over each new scene, for as long as the link holds.
 * @param {string} path
 * @param {(scene: import("./types.js").Scene) => void} show
 * @param {(trouble: Refusal | null) => void} tell
 */
export async function follow(path, show, tell) {
  let [seen, waiting] = ["", new AbortController()];
  document.addEventListener("visibilitychange", () => waiting.abort());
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
      const refusal = error instanceof Refusal ? error : new Refusal(0, "The connection was lost.");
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
