/** Keys for typing a number on a touch screen, where the device's own keyboard would cover the question. */

import { make, whenChanged } from "./dom.js";

const DIGITS = [..."1234567890"];
const MINUS = "−";

/** @param {HTMLInputElement} input @param {() => boolean} startsAfresh Whether the next digit replaces what is there. */
export function createNumberPad(input, startsAfresh) {
  const element = make("div", "number-pad", { dir: "ltr", hidden: true });

  /** @param {string} face @param {(typed: string) => string} edit */
  function createKey(face, edit) {
    // A keyboard types straight into the box, so Tab passes these by. A digit may be tapped twice in a row.
    const key = make("button", "button pad-key", { type: "button", tabindex: -1, "data-repeats": true }, face);
    key.addEventListener("click", () => {
      input.value = edit(input.value).slice(0, input.maxLength);
      input.dispatchEvent(new Event("input"));
    });
    return key;
  }

  /** @param {string} face */
  function createTypingKey(face) {
    return createKey(face, (typed) => {
      if (startsAfresh()) return face;
      if (face !== MINUS) return typed + face;
      return typed.startsWith(MINUS) ? typed.slice(1) : MINUS + typed;
    });
  }

  const rubOut = createKey("⌫", (typed) => typed.slice(0, -1));
  const drawKeys = whenChanged((/** @type {string[]} */ signs) => {
    element.replaceChildren(...[...DIGITS, ...signs].map(createTypingKey));
    element.style.setProperty("--stb-keys-in-a-row", String(Math.ceil(element.childElementCount / 2)));
  });
  return {
    element,
    rubOut,
    /** @param {TypingView | null} typing */
    draw(typing) {
      const lacksAKeyboard = matchMedia("(any-pointer: coarse)").matches || document.body.hasAttribute("data-scanning");
      element.hidden = rubOut.hidden = !(typing?.signs && lacksAKeyboard);
      if (!typing?.signs || element.hidden) return;
      rubOut.setAttribute("aria-label", typing.rub_out);
      drawKeys(typing.signs);
    },
  };
}
