/**
 * The service worker. It keeps one build whole, or not at all. A page comes from the network where
 * there is one, and names its own build's packs, so two builds are never mixed.
 */

const PATIENCE_MS = 3000;

/** @type {any} The DOM's types have no service workers. */
const worker = self;
/** @type {string} */
const home = worker.registration.scope;
// Other sites on the same host share the caches.
const OURS = `shutthebox ${home} `;
const THIS_BUILD = OURS + SITE.version;
const EVERY_PATH = [SITE.paths, ...Object.values(SITE.languages)].flat();

async function keepEverything() {
  const cache = await caches.open(THIS_BUILD);
  try {
    for (const path of SITE.paths) await cache.put(home + path, await wholeCopyOf(path));
  } catch (error) {
    await caches.delete(THIS_BUILD);
    throw error;
  }
  await worker.skipWaiting();
}

/** A language is fetched only for a device that uses it. @param {string} code */
async function keepLanguage(code) {
  const cache = await caches.open(THIS_BUILD);
  for (const path of SITE.languages[code] ?? []) {
    if (!(await cache.match(home + path))) await cache.put(home + path, await wholeCopyOf(path));
  }
}

/** Such a file never changes. @param {string} path */
function isNamedByItsHash(path) {
  return /^files\/.*-[0-9a-f]{12}\.\w+$/.test(path);
}

/** @param {string} path */
async function wholeCopyOf(path) {
  const kept = isNamedByItsHash(path) && (await caches.match(home + path));
  if (kept) return kept;
  const response = await fetch(home + path, { cache: isNamedByItsHash(path) ? "default" : "no-cache" });
  const contents = await response.blob();
  if (!response.ok || !(await isThisBuilds(path, contents))) throw new Error(`${path} is not this build's`);
  // A new response, as a page cannot be opened from one that was redirected.
  return new Response(contents, { headers: { "Content-Type": contents.type } });
}

/** An upload may be half done, or a school's filter may answer in a file's place. @param {string} path @param {Blob} contents */
async function isThisBuilds(path, contents) {
  if (/^[^/]+\.html$/.test(path)) return (await contents.text()).includes(SITE.version);
  if (!isNamedByItsHash(path)) return true;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await contents.arrayBuffer()));
  return path.includes([...hash.slice(0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

/** The build before stays, for a page that is still in mid-game. */
async function clearOlderBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== THIS_BUILD);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function keptOrElseFetched(request) {
  return (await caches.match(request.url)) ?? fetch(request);
}

/** @param {Request} request @param {string} path */
async function fetchedOrElseKept(request, path) {
  const kept = await caches.match(home + path, { cacheName: THIS_BUILD });
  const fetched = fetch(request, { cache: "no-cache" });
  if (!kept) return fetched;
  const fresh = fetched.then((response) => (response.status < 500 ? response : kept), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(() => resolve(kept), PATIENCE_MS))]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepEverything());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(clearOlderBuilds());
worker.onmessage = (/** @type {any} */ event) => {
  const answer = (/** @type {boolean} */ isKept) => event.ports[0].postMessage(isKept);
  event.waitUntil(keepLanguage(event.data).then(() => answer(true), () => answer(false)));
};
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const asked = request.url.slice(home.length).replace(/[?#].*/, "");
  // Some hosts leave ".html" off their addresses.
  const path = [asked, `${asked}index.html`, `${asked}.html`].find((one) => EVERY_PATH.includes(one));
  if (isNamedByItsHash(asked)) event.respondWith(keptOrElseFetched(request));
  else if (path) event.respondWith(fetchedOrElseKept(request, path));
};

export {};
