/** The language that an activity is in, which need not be that of the page round it. */

// Python puts these unseen characters round sums and names, to keep them in order.
const BIDI_CONTROLS = /[\u061c\u200e\u200f\u2066-\u2069]/g;

/** The attributes that put an element in a frame's language. @param {Frame} frame */
export function languageOf({ language }) {
  return { lang: language.code, dir: language.direction };
}

/** The `lang` and `dir` attributes that are in force at an element. @param {Element} element */
export function languageAt(element) {
  const inForce = (/** @type {string} */ name) => element.closest(`[${name}]`)?.getAttribute(name) ?? "";
  return { lang: inForce("lang"), dir: inForce("dir") };
}

/** Removes those characters, from words that are to be spoken or measured. @param {string} text */
export function withoutBidiControls(text) {
  return text.replace(BIDI_CONTROLS, "");
}
