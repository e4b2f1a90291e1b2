/** Lets a lesson's page be played with switches, which reach a browser as the keys Space and Enter. */

import { choices, isNarrating } from "../../ui/device-choices.js";
import { isShown } from "../../ui/dom.js";
import { CHANGED } from "../../ui/listening-event.js";
import { hush, nameOf, speak } from "../../ui/speech.js";

// Only what a pupil needs in order to play. The adults' tools are left to Tab and to touch.
const STOPS = `
  .stb-body :is(.stb-card, .stb-choice-button, .stb-pad-key, .stb-square, .stb-primary, :is(.stb-extras, .stb-activity-extras) > button),
  .stb-step-sign button, .stb-ending :is(a, button), .stb-step-next, .stb-door :is(.stb-animal-button:enabled, form summary)`;
const FOR_ADULTS = ".stb-terms *";
const TYPED_IN = "textarea, select, input:not(.stb-answer input), [data-name=settings] *";

let [timer, lastChoice] = [0, ""];

const isScanning = () => document.body.hasAttribute("data-scanning");
const isTyping = () => document.activeElement?.matches(TYPED_IN) || document.querySelector("dialog[open][data-name=settings]");

/** Moves the focus to the next stop, and round again from the last. */
function moveOn() {
  const dialog = document.querySelector("dialog[open]");
  const found = /** @type {HTMLElement[]} */ ([...(dialog?.querySelectorAll("button") ?? document.querySelectorAll(STOPS))]);
  const stops = found.filter((stop) => isShown(stop) && !stop.matches(`[data-unready], ${FOR_ADULTS}`));
  const here = document.activeElement ?? document.body;
  const next = stops.find((stop) => here.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING) ?? stops[0];
  next?.focus();
  return next;
}

/** With one switch, the focus moves by itself. It waits for any speech, and for anyone who is typing. */
function restartTheTimer() {
  clearInterval(timer);
  if (!(isScanning() && Number(choices.switches) > 0)) return;
  timer = setInterval(() => {
    const next = isTyping() || window.speechSynthesis?.speaking ? null : moveOn();
    if (next && isNarrating()) speak([nameOf(next)]);
  }, 1000 * Number(choices.switches));
}

/** @param {KeyboardEvent} event */
function takeASwitch(event) {
  if (!isScanning() || ![" ", "Enter"].includes(event.key) || isTyping()) return;
  restartTheTimer();
  if (event.key === "Enter") return;
  event.preventDefault();
  if (event.type === "keyup" || event.repeat) return;
  if (choices.switches !== "two") return /** @type {HTMLElement | null} */ (document.activeElement)?.click();
  const next = moveOn();
  if (!(next && isNarrating())) return;
  hush();
  speak([nameOf(next)]);
}

function followTheChoice() {
  if (choices.switches === lastChoice) return;
  lastChoice = choices.switches;
  // In JupyterLab, these keys belong to the notebook.
  document.body.toggleAttribute("data-scanning", choices.switches !== "none" && Boolean(document.querySelector(".stb-lesson:not(.stb-teacher), .stb-door")));
  restartTheTimer();
}

export function startScanning() {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, takeASwitch, { capture: true });
  document.addEventListener(CHANGED, followTheChoice);
  followTheChoice();
}
