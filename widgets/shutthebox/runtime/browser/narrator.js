/** Speaks each instruction and reply unasked, where that has been turned on. */

import { isNarrating, silence } from "../../ui/device-choices.js";
import { isShown } from "../../ui/dom.js";
import { CHANGED } from "../../ui/listening-event.js";
import { hasBeenHeard, hush, introductionTo, ITEM_TO_SORT, nameOf, phraseOf, readingOf, speak, voiceFor } from "../../ui/speech.js";

/** @typedef {View & ReadAloudView & Partial<Pick<QuestionPaneView, "question_id">>} SpokenView */

/** Each activity's latest view, by its root. @type {Map<Element, SpokenView>} */
const views = new Map();
/** The dialog, or the first element of the step, that was last announced. @type {Element | undefined} */
let announced;

/** Reads out a step or a dialog when it first comes on show. @returns Whether it did. */
function announce() {
  // Asking what is on show makes the browser lay out the page, which would slow every silent tap.
  if (!isNarrating()) {
    announced = undefined;
    return false;
  }
  const parts = [...document.querySelectorAll("main.stb-lesson > :is(.stb-prose, .stb-output, .stb-ending)")].filter(isShown);
  const dialog = document.querySelector(".stb-page dialog[open]");
  const output = parts.find((part) => part.matches(".stb-output"));
  const root = [...views.keys()].find((one) => output?.contains(one)) ?? null;
  const view = root && views.get(root);
  const [subject, isLoading] = [dialog ?? parts[0], output?.hasAttribute("data-widget") && !view];
  if (!subject || subject === announced || (isLoading && !dialog) || !voiceFor(subject)) return false;
  announced = subject;
  hush();
  if (dialog) speak([...dialog.querySelectorAll("h2, h2 + p, h2 + div > p")].map((from) => ({ text: from.textContent ?? "", from })));
  else speak([...introductionTo(root), ...(view ? readingOf(view, root) : [])]);
  return true;
}

document.addEventListener(CHANGED, announce);
document.addEventListener("close", announce, { capture: true });
window.speechSynthesis?.addEventListener?.("voiceschanged", announce);

/**
 * Follows one activity, and returns the function that takes each view once it has been drawn.
 * @param {HTMLElement} root @param {AbortSignal} signal
 */
export function narrate(root, signal) {
  // A reply waits for the name of whatever was tapped. Any other news interrupts.
  let wasTapped = false;
  let isFirstTap = true;
  let wasAGroupTapped = false;
  let wasACardTapped = false;
  /** @type {Element | null} */
  let focusedAtTheTap = null;

  root.addEventListener(
    "click",
    ({ target, defaultPrevented }) => {
      const tapped = /** @type {Element} */ (target).closest(".stb-card, .stb-choice-button, .stb-pad-key");
      const isListening = isNarrating() || (tapped && root.hasAttribute("data-listening") && !silence.isOn());
      if (defaultPrevented || !isListening) return;
      hush();
      // The browser refused to speak before the page was touched, so the instruction comes now.
      if (isFirstTap && isNarrating() && !hasBeenHeard()) speak(introductionTo(root));
      if (tapped) speak([nameOf(tapped)]);
      focusedAtTheTap = document.activeElement;
      wasACardTapped = Boolean(tapped?.matches(".stb-card"));
      [wasTapped, isFirstTap, wasAGroupTapped] = [true, false, Boolean(/** @type {Element} */ (target).closest("[data-group]"))];
    },
    { capture: true },
  );
  signal.addEventListener("abort", () => views.delete(root));

  /** @param {View} drawn @param {boolean} isAReply */
  return (drawn, isAReply) => {
    if (!("reading" in drawn)) return;
    const [view, before] = [/** @type {SpokenView} */ (drawn), views.get(root)];
    views.set(root, view);
    if (announce() || !before || !isNarrating() || !isShown(root) || document.querySelector("dialog[open]")) return;
    const { text, tone } = view.message;
    const isRepeated = isAReply && (tone === "again" || tone === "hint");
    // Lifting a card clears a reason or a hint, but the instruction that comes back is not news.
    const isMerelyCleared = wasACardTapped && tone === "plain" && before.message.tone !== "plain";
    const hasNewWords = !isMerelyCleared && (view.question_id === undefined ? view.reading !== before.reading : text !== before.message.text);
    const phrases = view.trouble && (isAReply || view.trouble !== before.trouble) ? [phraseOf(view.trouble, root)] : [];
    if (view.question_id !== before.question_id && tone === "plain") phrases.push(...readingOf(view, root));
    else if (hasNewWords || isRepeated) phrases.push(phraseOf(view.question_id === undefined ? view.reading : text, root));
    const nextToSort = isAReply && wasAGroupTapped && root.querySelector(ITEM_TO_SORT);
    if (nextToSort) phrases.push({ ...nameOf(nextToSort), lit: nextToSort });
    // A child with switches must hear where the focus has been taken, as their next press acts there.
    const focused = root.querySelector("[data-scanning] :focus");
    if (isAReply && focused && focused !== focusedAtTheTap) phrases.push(nameOf(focused));
    if (phrases.length && !wasTapped) hush();
    if (isAReply) wasTapped = false;
    speak(phrases);
  };
}
