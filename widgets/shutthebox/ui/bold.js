/** **Bold** words in an author's text. locale/emphasis.py has the same pattern. */

import { make } from "./dom.js";

const BOLD = /(^|\W)\*\*(\S(?:.*?\S)?)\*\*/g;

/** For a label, or for speech. @param {string} text */
export function withoutBold(text) {
  return text.replace(BOLD, "$1$2");
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/** Like `setText`, but words between stars are bold. @param {Element} element @param {string} text */
export function setWords(element, text) {
  if (shown.get(element) === text) return;
  shown.set(element, text);
  // Splitting gives plain text, the character before the stars, and the bold words, over and over.
  const pieces = text.split(BOLD).map((piece, index) => (index % 3 === 2 ? make("strong", "bold", {}, piece) : piece));
  element.replaceChildren(...pieces.filter(Boolean));
}
