/**
 * The service worker, which is published as offline.js. It caches one build wholly or not at all.
 * A page comes from the network where there is one, and names its own build's packs, so two builds never mix.
 */

const NETWORK_TIMEOUT_MS = 3000;

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
// Other sites on the same web host share the caches, so our names start with this site's address.
const CACHE_PREFIX = `shutthebox ${home} `;
const THIS_BUILD = CACHE_PREFIX + SITE.version;
const EVERY_PATH = [SITE.paths, ...Object.values(SITE.languages)].flat();

async function cacheThisBuild() {
  const cache = await caches.open(THIS_BUILD);
  try {
    for (const path of SITE.paths) await cache.put(home + path, await validatedCopyOf(path));
  } catch (error) {
    await caches.delete(THIS_BUILD);
    throw error;
  }
  await worker.skipWaiting();
}

/** Caches a language's files, which only a device that uses the language asks for. @param {string} code */
async function cacheLanguage(code) {
  const cache = await caches.open(THIS_BUILD);
  for (const path of SITE.languages[code] ?? []) {
    if (!(await cache.match(home + path))) await cache.put(home + path, await validatedCopyOf(path));
  }
}

/** Whether the file's name has its hash, in which case it never changes. @param {string} path */
function isNamedByItsHash(path) {
  return /^files\/.*-[0-9a-f]{12}\.\w+$/.test(path);
}

/** Gets the whole of a file, and throws unless it belongs to this build. @param {string} path */
async function validatedCopyOf(path) {
  const cached = isNamedByItsHash(path) && (await caches.match(home + path));
  if (cached) return cached;
  const response = await fetch(home + path, { cache: isNamedByItsHash(path) ? "default" : "no-cache" });
  const contents = await response.blob();
  if (!response.ok || !(await isFromThisBuild(path, contents))) throw new Error(`${path} is not this build's`);
  // The browser will not open a page from a response that was redirected, so this makes a new one.
  return new Response(contents, { headers: { "Content-Type": contents.type } });
}

/** An upload may be half done, or a school's filter may send its own page. @param {string} path @param {Blob} contents */
async function isFromThisBuild(path, contents) {
  if (/^[^/]+\.html$/.test(path)) return (await contents.text()).includes(SITE.version);
  if (!isNamedByItsHash(path)) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await contents.arrayBuffer()));
  return path.includes([...hash.slice(0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

/** Deletes every older build but the last, which a page that is in mid-game may still need. */
async function deleteOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== THIS_BUILD);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function cacheFirst(request) {
  return (await caches.match(request.url)) ?? fetch(request);
}

/** @param {Request} request @param {string} path @returns {Promise<Response>} */
async function networkFirst(request, path) {
  const cached = await caches.match(home + path, { cacheName: THIS_BUILD });
  const fetched = fetch(request, { cache: "no-cache" });
  if (!cached) return fetched;
  const fresh = fetched.then((response) => (response.status < 500 ? response : cached), () => cached);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(() => resolve(cached), NETWORK_TIMEOUT_MS))]);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheThisBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOlderBuilds()));
worker.addEventListener("message", (event) => {
  const answer = (/** @type {boolean} */ isCached) => event.ports[0].postMessage(isCached);
  event.waitUntil(cacheLanguage(event.data).then(() => answer(true), () => answer(false)));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const asked = request.url.slice(home.length).replace(/[?#].*/, "");
  // Some web hosts leave ".html" off their addresses.
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((spelling) => EVERY_PATH.includes(spelling));
  if (isNamedByItsHash(asked)) event.respondWith(cacheFirst(request));
  else if (path) event.respondWith(networkFirst(request, path));
});

export {};
