// The buttons beside the square on the teacher's page, which need no server.

import { copyText } from "../../../ui/sharing.js";

/** @param {string} selector */
const buttons = (selector) => /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));

for (const button of buttons("[data-opens]")) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector(button.dataset.opens ?? ""));
  button.addEventListener("click", () => dialog.showModal());
}

for (const button of buttons("[data-copies]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    if (await copyText(button.dataset.copies ?? "", document.body)) button.textContent = button.dataset.done ?? "";
  });
  button.addEventListener("blur", () => (button.textContent = label));
}
