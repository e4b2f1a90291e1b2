/** Has the whole site kept on the device, by offline.js. */

/** Only HTTPS and localhost allow it, and a page inside another needs the network anyway. */
export function canKeep() {
  return window === top && location.protocol !== "file:" && "serviceWorker" in navigator;
}

/** Settles once this build is kept, and fails if it could not be. */
export async function keepForOffline() {
  if (!canKeep()) return;
  const registration = await navigator.serviceWorker.register("offline.js");
  // With no network this fails, and the build that is kept stays.
  if (!registration.installing) await registration.update().catch(() => {});
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("The site could not be kept");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (document.documentElement.lang !== "en-GB") await keepThisLanguage(worker);
}

/** @param {ServiceWorker} worker */
async function keepThisLanguage(worker) {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  worker.postMessage(document.documentElement.lang, [port2]);
  if (!(await answer)) throw new Error("The language could not be kept");
}

/** For a tablet's home screen. A file or a sandboxed frame would be refused the manifest. */
export function offerToInstall() {
  if (window.origin === "null") return;
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "files/manifest.json" }));
}
