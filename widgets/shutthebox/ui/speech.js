/** The read-aloud button. It appears only where the device has a voice of its own for the language. */

import { withoutBold } from "./bold.js";
import { createButton, localButton } from "./buttons.js";
import { languageAt, withoutBidiControls } from "./language.js";

/** Splits a language code. Android spells es-MX as es_MX. @param {string} code */
function partsOf(code) {
  return code.toLowerCase().split(/[-_]/);
}

/** Finds a language's voice: of the page's own region, or else the reader's, or else any. @param {string} code */
function deviceVoice(code) {
  const [language] = partsOf(code);
  // A voice that is not local would send the words to an outside host.
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const speaking = voices.filter(({ lang }) => partsOf(lang)[0] === language);
  const voicesFor = (/** @type {string} */ wanted) => speaking.filter(({ lang }) => partsOf(lang).join() === partsOf(wanted).join());
  return [code, ...navigator.languages].flatMap(voicesFor).at(0) ?? speaking.at(0);
}

/** @param {AbortSignal} signal */
export function createReadAloud(signal) {
  /** @type {ReadAloudView | null} */
  let current = null;
  const button = createButton("quiet compact", () => {
    const voice = ownVoice();
    if (!voice || !current) return;
    const utterance = new SpeechSynthesisUtterance(withoutBold(withoutBidiControls(current.reading)));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
  const ownVoice = () => deviceVoice(languageAt(button.element).lang);
  const show = () =>
    button.draw(current?.read_aloud && ownVoice() ? localButton(current.read_aloud, "speak") : null);
  // Before Safari 16, speechSynthesis is no EventTarget. There the next draw finds any late voice.
  window.speechSynthesis?.addEventListener?.("voiceschanged", show, { signal });
  return {
    element: button.element,
    /** @param {ReadAloudView} view */
    draw(view) {
      current = view;
      show();
    },
  };
}
