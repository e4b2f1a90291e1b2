/** An activity's buttons for listening: Read aloud, where the device has a voice, and the one for silence. */

import { createButton, localButton } from "./buttons.js";
import { silence, speaksUnasked } from "./device-choices.js";
import { CHANGED } from "./listening-event.js";
import { makesSounds } from "./sounds.js";
import { hush, introductionTo, readingOf, speak, voiceFor } from "./speech.js";

/** @param {Stage} stage */
export function createListening({ root, signal }) {
  /** @type {ReadAloudView | null} */
  let current = null;
  const readAloud = createButton("quiet compact", () => {
    if (!current) return;
    // narrator.js then speaks each choice that is tapped here.
    root.setAttribute("data-listening", "");
    hush();
    speak([...(isUnderWay(root) ? [] : introductionTo(root)), ...readingOf(current, root)]);
  });
  const quiet = createButton("quiet silence", () => {
    hush();
    silence.toggle();
  });

  function show() {
    const hasAVoice = Boolean(voiceFor(root));
    readAloud.draw(current?.read_aloud && hasAVoice ? localButton(current.read_aloud, "speak") : null);
    const words = makesSounds() || (speaksUnasked() && hasAVoice) ? current?.silence : null;
    quiet.draw(words ? localButton(silence.isOn() ? words.end : words.begin, silence.isOn() ? "silent" : "sound") : null);
  }
  // Before Safari 16, speechSynthesis is no EventTarget. There the next draw finds any late voice.
  window.speechSynthesis?.addEventListener?.("voiceschanged", show, { signal });
  document.addEventListener(CHANGED, show, { signal });
  return {
    elements: [quiet.element, readAloud.element],
    /** @param {ReadAloudView} view */
    draw(view) {
      current = view;
      show();
    },
  };
}

/** Whether the pupil has begun an activity, and so has heard its introduction. @param {HTMLElement} root */
function isUnderWay(root) {
  /** @type {StepStatus | null} */
  const status = JSON.parse(root.closest("[data-step-status]")?.getAttribute("data-step-status") ?? "null");
  return Boolean(status?.begun);
}
