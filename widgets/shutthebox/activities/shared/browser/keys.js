/** Keeps JupyterLab's shortcuts off the keys that activities use, and leaves it all the others. */

import { numberOnKey } from "./controls.js";

// The same for every activity: a child who has learnt the board's keys will try them on a quiz.
const OUR_KEYS = /^(Enter| |Tab|Arrow\w+|[hu])$/i;
const EDITING_KEYS = /^([acvxyz]|Arrow\w+|Backspace|Delete|Home|End)$/i;
const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=file])";

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function claimKeys(root, signal) {
  /** @param {KeyboardEvent} event */
  function decide(event) {
    const inside = event.target instanceof Element && root.contains(event.target);
    root.toggleAttribute("data-lm-suppress-shortcuts", inside && isOurs(event));
  }
  // JupyterLab listens on the document, so the window hears of each key before it does.
  addEventListener("keydown", decide, { capture: true, signal });
}

/** @param {KeyboardEvent} event */
function isOurs(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey) return target.matches(TYPED_IN) && EDITING_KEYS.test(event.key);
  if (target.closest(`${TYPED_IN}, select, dialog`)) return true;
  // This runs a cell and moves on.
  if (event.shiftKey && event.key === "Enter") return false;
  return OUR_KEYS.test(event.key) || numberOnKey(event) > 0;
}
