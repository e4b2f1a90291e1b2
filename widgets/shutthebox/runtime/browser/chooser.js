/** The dialog that asks whose work to open. It shows when each was left and how far it got, and no more. */

import { make, setAttributes, uniqueId } from "../../ui/dom.js";
import { languageOf } from "../../ui/language.js";
import { guardTaps, ignoreSecondTap } from "../../ui/taps.js";

/**
 * @typedef {{ picture: string, label: (Node | string)[], record: WorkRecord | null, choose(): void }} Choice
 * @typedef {{ title: string, choices: Choice[], fresh: string, startAfresh(): void, foot?: Node }} Offer
 */

/** @param {HTMLElement} lesson */
export function createChooser(lesson) {
  const titleId = uniqueId();
  const dialog = make("dialog", "dialog", { "aria-labelledby": titleId, tabindex: -1 });
  const root = make("div", "root saved-work chooser", {}, dialog);
  guardTaps(root);
  dialog.addEventListener("click", (event) => dialog.open || ignoreSecondTap(event));
  let drawn = "";

  /** @param {() => void} choose */
  function answer(choose) {
    dialog.close();
    root.remove();
    choose();
    // Otherwise Tab would go on from the dialog, at the foot of the page.
    lesson.tabIndex = -1;
    lesson.style.outline = "none";
    lesson.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {Node} picture @param {(Node | string)[]} label @param {string} note @param {() => void} choose */
  function createChoice(picture, label, note, choose) {
    const [name, small] = [make("span", "", { id: uniqueId() }, ...label), make("small", "", { id: uniqueId() }, note)];
    const button = make("button", "animal-button", { type: "button", "aria-labelledby": name.id, "aria-describedby": small.id }, picture, name, small);
    button.addEventListener("click", () => answer(choose));
    return button;
  }

  return {
    /** @param {Frame} frame Gives the language. @param {SavedWorkWords} words @param {Offer} offer */
    ask(frame, words, { title, choices, fresh, startAfresh, foot }) {
      if (drawn === frame.language.code) return;
      drawn = frame.language.code;
      const animal = (/** @type {string} */ classes, picture = "") => make("span", classes, { "aria-hidden": "true" }, picture);
      const buttons = choices.map(({ picture, label, record, choose }) =>
        createChoice(animal("animal", picture), label, record ? describe(record, words, drawn) : "", choose),
      );
      // "I'm new" comes second, so that it is never scrolled out of sight.
      buttons.splice(1, 0, createChoice(animal("animal newcomer"), [fresh], "", startAfresh));
      const content = make("div", "dialog-content", {}, make("div", "animal-list", {}, ...buttons), foot ?? "");
      dialog.replaceChildren(make("h2", "", { id: titleId }, title), content);
      dialog.oncancel = () => answer(startAfresh);
      setAttributes(root, languageOf(frame));
      if (dialog.open) return;
      lesson.append(root);
      dialog.showModal();
      // No animal is the usual answer, so none has the focus.
      dialog.focus();
    },
  };
}

/** @param {WorkRecord} record @param {SavedWorkWords} words @param {string} language */
function describe({ left, work }, words, language) {
  const furthest = Object.values(work).map(({ progress }) => progress).filter(Boolean).at(-1);
  return `${whenLeft(new Date(left), words, language)} ${furthest ?? ""}`;
}

/** @param {Date} left @param {SavedWorkWords} words @param {string} language */
function whenLeft(left, words, language) {
  const [today, yesterday] = [new Date(), new Date()];
  yesterday.setDate(today.getDate() - 1);
  let sentence = words.before;
  if (left.toDateString() === today.toDateString()) sentence = words.today;
  if (left.toDateString() === yesterday.toDateString()) sentence = words.yesterday;
  return sentence
    .replace("{day}", formatDate(left, language, { weekday: "long", day: "numeric", month: "long" }))
    .replace("{time}", formatDate(left, language, { hour: "numeric", minute: "2-digit" }));
}

/** Formats a date with the digits 0 to 9, as on the cards. @param {Date} date @param {string} language @param {Intl.DateTimeFormatOptions} parts */
function formatDate(date, language, parts) {
  const options = { ...parts, numberingSystem: "latn" };
  try {
    return date.toLocaleString(language, options);
  } catch {
    // Someone's own catalogue may have a name that is no language's code.
    return date.toLocaleString(undefined, options);
  }
}
