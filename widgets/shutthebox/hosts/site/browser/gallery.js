/** Saves the site for offline use from the gallery, and says how that is going. */

import { canSaveOffline, offerToInstall, saveOffline } from "./offline-copy.js";

const message = /** @type {HTMLElement} */ (document.querySelector(".stb-offline"));
/** @type {OfflineWords} */
const words = JSON.parse(message.dataset.words ?? "");

function save() {
  message.textContent = words.saving;
  saveOffline().then(
    () => (message.textContent = words.saved),
    () => (message.textContent = words.not_saved),
  );
}

offerToInstall();
if (canSaveOffline()) {
  save();
  addEventListener("online", save);
}
