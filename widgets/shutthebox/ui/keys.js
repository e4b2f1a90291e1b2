/** The keys that activities use, on any language's keyboard. */

// H is for a hint, and U is for undo. Every activity claims the same keys, as a child who has
// learnt the board's keys will try them on a quiz.
const OUR_KEYS = /^(Enter| |Tab|Arrow\w+|[hu])$/i;
// With Ctrl, Cmd or Alt, these keys edit text: select all, copy, paste, undo and so on.
const EDITING_KEYS = /^([acvxyz]|Arrow\w+|Backspace|Delete|Home|End)$/i;
const TYPED_IN = "textarea, input:not([type=radio], [type=checkbox], [type=file])";
// The digits from 0 to 9: Western, Arabic, and those of Persian and Urdu.
const DIGITS = [..."0123456789", ..."٠١٢٣٤٥٦٧٨٩", ..."۰۱۲۳۴۵۶۷۸۹"];

/** The number that a press chooses. NaN for a shortcut, or a key that is held down. @param {KeyboardEvent} event */
export function numberForKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return NaN;
  return numberOnKey(event);
}

/**
 * Gives a top-row key's number: 1 to 9, then 10 for 0, 11 for - and 12 for =. NaN for other keys.
 * @param {KeyboardEvent} event
 */
function numberOnKey({ key, code }) {
  if (DIGITS.includes(key)) return DIGITS.indexOf(key) % 10 || 10;
  // The order matters: a Spanish keyboard has = on its 0 key, and a French one has - on its 6 key.
  if (key === "=") return 12;
  if (/^Digit\d$/.test(code)) return Number(code.at(-1)) || 10;
  if (key === "-" || code === "Minus") return 11;
  return code === "Equal" ? 12 : NaN;
}

/** Names a key in lower case. Another alphabet's letter counts as the Latin letter on the same key. @param {KeyboardEvent} event */
export function latinKey({ key, code }) {
  const isAnotherAlphabet = /^Key[A-Z]$/.test(code) && /[^ -~]/.test(key);
  return (isAnotherAlphabet ? code.slice(-1) : key).toLowerCase();
}

/**
 * Turns off JupyterLab's shortcuts for the keys that an activity uses, and for no others.
 * @param {HTMLElement} root @param {AbortSignal} signal
 */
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
  if (event.ctrlKey || event.metaKey || event.altKey) return target.matches(TYPED_IN) && EDITING_KEYS.test(latinKey(event));
  if (target.closest(`${TYPED_IN}, select, dialog`)) return true;
  // Shift+Enter is JupyterLab's way to run a cell and move on.
  if (event.shiftKey && event.key === "Enter") return false;
  return OUR_KEYS.test(latinKey(event)) || numberOnKey(event) > 0;
}
