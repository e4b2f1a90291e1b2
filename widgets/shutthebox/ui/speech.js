/** Speaks with the device's own voice, and lights up whichever button is being spoken of. */

import { withoutBold } from "./bold.js";
import { isShown } from "./dom.js";
import { languageAt, withoutBidiControls } from "./language.js";

const PROSE = ".stb-prose, .stb-step-sign, .stb-ending";
const CHOICES = ".stb-choices > .stb-choice-button:not([data-card], [data-unready])";
// A sort asks about one item at a time, and its groups are the choices.
export const ITEM_TO_SORT = ".stb-choices:has(~ * > [data-group]) > [aria-pressed=true]";
const GROUPS = "[data-group] > .stb-choice-button";

/** Some words, and the element that gives their language. @typedef {{ text: string, from: Element, lit?: Element }} Phrase */

let hasSpoken = false;

/** Splits a language code. Android spells es-MX as es_MX. @param {string} code */
function partsOf(code) {
  return code.toLowerCase().split(/[-_]/);
}

/** Finds a voice for an element's language: of the page's own region, or else the reader's, or else any. @param {Element} element */
export function voiceFor(element) {
  const code = languageAt(element).lang || document.documentElement.lang;
  const [language] = partsOf(code);
  // A voice that is not local would send the words to an outside host.
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const speaking = voices.filter(({ lang }) => partsOf(lang)[0] === language);
  const voicesFor = (/** @type {string} */ wanted) => speaking.filter(({ lang }) => partsOf(lang).join() === partsOf(wanted).join());
  return [code, ...navigator.languages].flatMap(voicesFor).at(0) ?? speaking.at(0);
}

/** Queues phrases after any that are being spoken. @param {Phrase[]} phrases */
export function speak(phrases) {
  for (const { text, from, lit } of phrases) {
    const voice = voiceFor(from);
    if (!voice || !text.trim()) continue;
    const utterance = new SpeechSynthesisUtterance(withoutBold(withoutBidiControls(text)));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    utterance.onstart = () => {
      hasSpoken = true;
      lit?.setAttribute("data-spoken", "");
    };
    utterance.onend = utterance.onerror = () => lit?.removeAttribute("data-spoken");
    speechSynthesis.speak(utterance);
  }
}

export function hush() {
  window.speechSynthesis?.cancel();
}

/** A browser may refuse to speak until the page has been touched. */
export function hasBeenHeard() {
  return hasSpoken;
}

/** Gives a button's name. A card's is just its numeral. @param {Element} button @returns {Phrase} */
export function nameOf(button) {
  const isACard = button.matches(".stb-card, [data-card]");
  return { text: (!isACard && button.ariaLabel) || (button.textContent ?? ""), from: button };
}

/** Gives an activity's words, and lights up any of its buttons that they name. @param {string} text @param {Element} root @returns {Phrase} */
export function phraseOf(text, root) {
  const buttons = [...root.querySelectorAll(".stb-primary")].filter(isShown);
  return { text, from: root, lit: buttons.find(({ textContent }) => textContent && text.includes(textContent)) };
}

/** Gives an activity's question or message, and then each choice by itself. @param {ReadAloudView} view @param {Element} root @returns {Phrase[]} */
export function readingOf(view, root) {
  const selector = root.querySelector(GROUPS) ? `${ITEM_TO_SORT}, ${GROUPS}` : CHOICES;
  const choices = view.message.tone === "plain" ? [...root.querySelectorAll(selector)].filter(isShown) : [];
  return [phraseOf(view.reading, root), ...choices.map((choice) => ({ ...nameOf(choice), lit: choice }))];
}

/** Gives the lesson's own words that lead up to an activity, or else all that are on show. @param {Element | null} root @returns {Phrase[]} */
export function introductionTo(root) {
  const parts = [...document.querySelectorAll("main.stb-lesson > *")].filter(isShown);
  const earlier = root ? parts.slice(0, Math.max(parts.findIndex((part) => part.contains(root)), 0)) : parts;
  const start = earlier.map((part) => part.matches(".stb-output")).lastIndexOf(true) + 1;
  const blocks = earlier.slice(start).flatMap((part) => (part.matches(PROSE) ? [...part.querySelectorAll("h1, h2, h3, p, li:not(:has(p))")] : []));
  return blocks.filter(isShown).map((block) => ({ text: block.textContent ?? "", from: block }));
}
