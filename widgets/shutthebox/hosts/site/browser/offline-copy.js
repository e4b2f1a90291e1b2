/** Asks the service worker to save a copy of the whole site on the device. */

/** Only HTTPS and localhost have service workers, and a page in a frame needs the network anyway. */
export function canSaveOffline() {
  return window === top && location.protocol !== "file:" && "serviceWorker" in navigator;
}

/** Resolves once this build is saved, and rejects if it could not be. */
export async function saveOffline() {
  if (!canSaveOffline()) return;
  const registration = await navigator.serviceWorker.register("offline.js");
  // With no network this fails, and the build that is already saved stays.
  if (!registration.installing) await registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The site could not be saved");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (document.documentElement.lang !== "en-GB") await saveThisLanguage(worker);
}

/** @param {ServiceWorker} worker */
async function saveThisLanguage(worker) {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  worker.postMessage(document.documentElement.lang, [port2]);
  if (!(await answer)) throw new Error("The language could not be saved");
}

/** Links the manifest, for a tablet's home screen. A page with no origin would be refused it. */
export function offerToInstall() {
  if (window.origin === "null") return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "files/manifest.json" }));
}
