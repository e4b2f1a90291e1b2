/** The gallery says when every lesson is ready to use with no network. */

import { canKeep, keepForOffline, offerToInstall } from "./offline-copy.js";

const news = /** @type {HTMLElement} */ (document.querySelector(".stb-offline"));
/** @type {Record<"keeping" | "kept" | "not_kept", string>} */
const words = JSON.parse(news.dataset.words ?? "");

function keep() {
  news.textContent = words.keeping;
  keepForOffline().then(
    () => (news.textContent = words.kept),
    () => (news.textContent = words.not_kept),
  );
}

offerToInstall();
if (canKeep()) {
  keep();
  addEventListener("online", keep);
}
