/** Makes a quick double tap, double click or double Enter act once. */

import { focusedElement, setAttributes } from "./dom.js";

const DOUBLE_TAP_MS = 450;
const FINGER_PX = 40;
const CONTROLS = "button, input[type=radio], input[type=checkbox], [data-tap]";

/** @type {WeakMap<Element, number>} */
const restTimers = new WeakMap();

/** Swallows the second press of a quick pair, anywhere in the root. @param {HTMLElement} root */
export function guardTaps(root) {
  /** @type {{ control: Element, at: number, x: number, y: number, byKey: boolean, dialog: unknown } | null} */
  let last = null;
  const openDialog = () => root.querySelector("dialog[open]");

  /** @param {MouseEvent} event @param {Element | null} control */
  function isARepeat(event, control) {
    if (control?.hasAttribute("data-held")) return true;
    if (control?.hasAttribute("data-repeats")) return false;
    if (!last || event.timeStamp - last.at > DOUBLE_TAP_MS) return false;
    if (event.detail === 0) {
      // A key made this click. The first press may have moved the focus, to a dialog or to the next thing to do.
      const moved = last.dialog !== openDialog() || !last.control.getClientRects().length || control === focusedElement();
      return last.byKey && (control === last.control || moved);
    }
    if (control === last.control) return true;
    // The first tap may have put something else under the finger, such as a dialog's button.
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER_PX;
    const page = /** @type {Document | ShadowRoot} */ (root.getRootNode());
    return near && !last.control.contains(page.elementFromPoint(last.x, last.y));
  }

  root.addEventListener(
    "click",
    (event) => {
      const control = /** @type {Element} */ (event.target).closest(CONTROLS);
      if (isARepeat(event, control)) {
        event.preventDefault();
        event.stopPropagation();
      } else if (control?.hasAttribute("data-repeats")) {
        last = null;
      } else if (control) {
        const byKey = event.detail === 0;
        last = { control, at: event.timeStamp, x: event.clientX, y: event.clientY, byKey, dialog: openDialog() };
        rest(control, DOUBLE_TAP_MS, byKey ? "key" : "pointer");
      }
    },
    { capture: true },
  );
  root.addEventListener(
    "keydown",
    (event) => {
      const typing = event.target instanceof HTMLInputElement && event.key === " ";
      if (event.key !== "Enter" && event.key !== " ") last = null;
      else if (event.repeat && !typing) event.preventDefault();
    },
    { capture: true },
  );
}

/**
 * Swallows the second tap of a pair whose first has closed a dialog over another root's controls.
 * @param {MouseEvent} first
 */
export function ignoreSecondTap(first) {
  const { timeStamp, clientX, clientY } = first;
  /** @param {MouseEvent} event */
  function check(event) {
    const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < FINGER_PX;
    if (!(near && event.detail > 0 && event.timeStamp - timeStamp < DOUBLE_TAP_MS)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", check, { capture: true, once: true });
}

/**
 * Refuses every press for a moment, so that what has just appeared is seen.
 * @param {Element} control
 * @param {number} milliseconds
 */
export function hold(control, milliseconds) {
  control.setAttribute("data-held", "");
  rest(control, milliseconds, "pointer");
}

/**
 * Sets aria-disabled on a control that is not ready, or is resting after a tap. A rest after a key
 * does not count, or a screen reader would say "unavailable" after every press.
 * @param {Element} control
 */
export function showReadiness(control) {
  const off = control.matches("[data-unready], button[data-resting=pointer]");
  setAttributes(control, { "aria-disabled": off && "true" });
}

/** Shows a control as resting: just pressed, and ignoring a repeat. @param {Element} control @param {number} milliseconds @param {"key" | "pointer"} cause */
function rest(control, milliseconds, cause) {
  clearTimeout(restTimers.get(control));
  control.setAttribute("data-resting", cause);
  showReadiness(control);
  const wake = () => {
    setAttributes(control, { "data-resting": null, "data-held": null });
    showReadiness(control);
  };
  restTimers.set(control, setTimeout(wake, milliseconds));
}
