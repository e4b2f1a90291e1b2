/** Keys for typing a number on a touch screen, where the device's own keyboard would cover the question. */

import { make, whenChanged } from "./dom.js";

const DIGITS = [..."1234567890"];
const MINUS = "−";

/** @param {HTMLInputElement} input */
export function createNumberPad(input) {
  const element = make("div", "number-pad", { dir: "ltr", hidden: true });

  /** @param {string} face @param {(typed: string) => string} edit @param {string} [label] */
  function createKey(face, edit, label) {
    // A keyboard types straight into the box, so Tab passes these by. A digit may be tapped twice in a row.
    const key = make("button", "button pad-key", { type: "button", tabindex: -1, "aria-label": label, "data-repeats": true }, face);
    key.addEventListener("click", () => {
      input.value = edit(input.value).slice(0, input.maxLength);
      input.dispatchEvent(new Event("input"));
    });
    return key;
  }

  /** @param {string} face */
  function createTypingKey(face) {
    if (face !== MINUS) return createKey(face, (typed) => typed + face);
    return createKey(face, (typed) => (typed.startsWith(MINUS) ? typed.slice(1) : MINUS + typed));
  }

  const drawKeys = whenChanged((/** @type {TypingView} */ { signs, rub_out }) =>
    element.replaceChildren(...[...DIGITS, ...(signs ?? [])].map(createTypingKey), createKey("⌫", (typed) => typed.slice(0, -1), rub_out)),
  );
  return {
    element,
    /** @param {TypingView | null} typing */
    draw(typing) {
      element.hidden = !(typing?.signs && matchMedia("(any-pointer: coarse)").matches);
      if (typing && !element.hidden) drawKeys(typing);
    },
  };
}
