/** The parts of the Copy link dialog, and copying itself. */

import { createButton, localButton } from "./buttons.js";
import { focusedElement, make } from "./dom.js";

/** Whether the latest copy worked. @type {Promise<boolean>} */
let lastCopy = Promise.resolve(false);

/**
 * Copies text now, while the tap still counts as permission.
 * @param {string} text
 * @param {HTMLElement} parent
 * @returns Whether it worked.
 */
export function copyText(text, parent) {
  // navigator.clipboard is missing over plain HTTP, which is how pupils reach a laptop.
  const byCommand = () => {
    const focused = /** @type {HTMLElement | null} */ (focusedElement());
    const holder = parent.appendChild(make("textarea", "unseen", { readonly: true }, text));
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    focused?.focus();
    return copied;
  };
  lastCopy = navigator.clipboard?.writeText(text).then(() => true, byCommand) ?? Promise.resolve(byCommand());
  return lastCopy;
}

/** Shows a link. The tap that opened the dialog has copied it already. @param {CopyableView} view */
export function createLink(view) {
  const outcome = make("p", "copied", { role: "status" });
  sayIfCopied(outcome, view);
  return make("div", "wide", {}, createTextToCopy(view), outcome);
}

/** @param {EmbedControl} view */
export function createEmbedding(view) {
  const outcome = make("p", "copied", { role: "status" });
  const copy = createButton("", () => {
    copyText(view.value, element);
    sayIfCopied(outcome, view);
  });
  copy.draw(localButton(view.copy));
  const summary = make("summary", "", {}, view.label);
  const element = make("details", "wide embedding", {}, summary, createTextToCopy(view), copy.element, outcome);
  return element;
}

/** Shows a QR code, which can fill the screen to be read from the back of a room. @param {CodeToScanControl} view */
export function createCodeToScan(view) {
  const resize = createButton("", () => {
    const isBig = element.toggleAttribute("data-big");
    resize.draw(localButton(isBig ? view.smaller : view.bigger));
  });
  resize.draw(localButton(view.bigger));
  const picture = make("img", "", { src: view.picture, alt: view.label });
  const element = make("div", "wide code-to-scan", {}, picture, resize.element);
  return element;
}

/** @param {CopyableView} view */
function createTextToCopy({ label, value }) {
  const box = make("textarea", "input link", { "aria-label": label, readonly: true, rows: 4, dir: "ltr" }, value);
  box.addEventListener("focus", () => box.select());
  return box;
}

/** @param {HTMLElement} outcome @param {CopyableView} view */
function sayIfCopied(outcome, view) {
  lastCopy.then((copied) => (outcome.textContent = copied ? view.copied : view.not_copied));
}
