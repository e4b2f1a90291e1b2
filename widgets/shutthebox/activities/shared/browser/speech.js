/** The read-aloud button. It appears only where the device has an English voice of its own. */

import { createButton, localButton } from "./buttons.js";

/** A voice that is not local would send the words to an outside host. */
function deviceVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
  const speaking = (/** @type {RegExp} */ tongue) => voices.find(({ lang }) => tongue.test(lang));
  return speaking(/^en[-_]GB/i) ?? speaking(/^en\b/i);
}

/** @param {AbortSignal} signal */
export function createReadAloud(signal) {
  /** @type {View | null} */
  let current = null;
  const button = createButton("quiet compact", () => {
    const voice = deviceVoice();
    if (!voice || !current) return;
    const utterance = new SpeechSynthesisUtterance(current.reading);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
  const show = () =>
    button.draw(current?.read_aloud && deviceVoice() ? localButton(current.read_aloud, "speak") : null);
  window.speechSynthesis?.addEventListener("voiceschanged", show, { signal });
  return {
    element: button.element,
    /** @param {View} view */
    draw(view) {
      current = view;
      show();
    },
  };
}
