// The service worker. A version's files never change, so they come from the cache. Pages come from the network if there
// is one, as they name the latest version.

/** @typedef {{ waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void, request: Request, data: unknown }} WorkerEvent */
/** @type {{ addEventListener(type: string, hear: (event: WorkerEvent) => void): void, skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} */
const worker = /** @type {never} */ (globalThis);

const HOME = new URL(".", location.href).href;
/** Other copies of the site may share this host. */
const PREFIX = `cardwright ${HOME} `;
const CACHE = PREFIX + OFFLINE.version;
const PAGE_PATIENCE = 4000;

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    if (!(await cache.match(file)))
      await cache.add(new Request(file, { cache: file.includes("/") ? "default" : "reload" }));
  }
}

const olderCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Whoever could design offline in the last version still can. */
async function install() {
  const older = await Promise.all((await olderCaches()).map(async (name) => (await caches.open(name)).keys()));
  const hasDesigned = older.flat().some(({ url }) => url.endsWith("/site.bin"));
  await keep(hasDesigned ? [...OFFLINE.play, ...OFFLINE.design] : OFFLINE.play);
  await worker.skipWaiting();
}

async function activate() {
  // The one before may still be open in a tab.
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  if (request.mode !== "navigate") return (await caches.match(request)) ?? fetch(request);
  const page = new URL(request.url).pathname.split("/").at(-1) || "index.html";
  const kept = await (await caches.open(CACHE)).match(page);
  if (!kept) return fetch(request);
  // A page that came by a redirect may not be given as it is.
  const copy = new Response(kept.body, { headers: kept.headers });
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(() => resolve(copy), PAGE_PATIENCE));
  const latest = fetch(request).then(
    (response) => (response.status < 500 ? response : copy),
    () => copy,
  );
  return Promise.race([latest, late]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.data === "design" && event.waitUntil(keep(OFFLINE.design)));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(HOME.length).split(/[?#]/)[0];
  const isOurs = url.startsWith(HOME) && (path === "" || path.startsWith("v-") || OFFLINE.play.includes(path));
  if (isOurs && method === "GET") event.respondWith(answer(event.request));
});
