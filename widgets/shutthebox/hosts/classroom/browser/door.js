/** Gives the door speech and switches, as it has no activity to start them. */

import { startScanning } from "../../../runtime/browser/scanning.js";
import { isNarrating } from "../../../ui/device-choices.js";
import { speak, voiceFor } from "../../../ui/speech.js";

const door = /** @type {HTMLElement} */ (document.querySelector(".stb-door"));
const heading = /** @type {HTMLElement} */ (door.querySelector("h1"));
let hasAsked = false;

function ask() {
  if (hasAsked || !isNarrating() || !voiceFor(heading)) return;
  hasAsked = true;
  speak([{ text: heading.textContent ?? "", from: heading }]);
}

document.body.toggleAttribute("data-speaks", door.hasAttribute("data-speaks"));
window.speechSynthesis?.addEventListener?.("voiceschanged", ask);
ask();
startScanning();
