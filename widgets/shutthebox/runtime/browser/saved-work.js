/** The Saved work dialog, which offers to carry on, and the button at a page's foot that opens it. */

import { createButton, localButton } from "../../ui/buttons.js";
import { make, setAttributes, uniqueId } from "../../ui/dom.js";
import { languageOf } from "../../ui/language.js";
import { eraseEverything } from "../../ui/storage.js";
import { guardTaps, ignoreSecondTap } from "../../ui/taps.js";
import { createOwnTabNotice, isInAnotherSite } from "./own-tab.js";
import { deviceHasWork } from "./records.js";

const MOST_SENTENCES = 3;

/**
 * @param {import("./work-store.js").WorkStore} store
 * @param {HTMLElement} lesson
 * @param {Frame} first
 * @returns {(frame: Frame) => void} Switches the dialog to a later frame's language.
 */
export function showSavedWork(store, lesson, first) {
  let { words } = first.saved_work;
  let languageFrame = first;
  const drawOwnTabNotice = isInAnotherSite() ? createOwnTabNotice(lesson) : null;
  const [titleId, newsId] = [uniqueId(), uniqueId()];
  const dialog = make("dialog", "dialog", { "aria-labelledby": titleId, "aria-describedby": newsId });
  const opener = createButton("quiet", open);
  const root = make("div", "root saved-work", {}, opener.element, dialog);
  guardTaps(root);
  dialog.addEventListener("click", (event) => dialog.open || ignoreSecondTap(event));
  /** Set while an erasure can be undone. @type {(() => void) | null} */
  let unerase = null;

  function open() {
    if (!dialog.open) dialog.showModal();
    draw();
  }

  function close() {
    unerase = null;
    dialog.close();
    dialog.replaceChildren();
    if (store.isAsking) goToTheTop();
    store.stopAsking();
    showOpener();
  }

  /** Moves the focus to the lesson. Otherwise Tab would go on from the dialog, at the foot of the page. */
  function goToTheTop() {
    lesson.tabIndex = -1;
    lesson.style.outline = "none";
    lesson.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {WorkRecord} record */
  function carryOn(record) {
    store.carryOn(record);
    close();
    goToTheTop();
  }

  function toggleErased() {
    if (unerase) unerase();
    unerase = unerase ? null : eraseEverything();
    draw();
  }

  function draw() {
    const [newest, ...older] = store.others();
    const closer = button("primary", words.close, close);
    const erase = button("quiet", words.erase, toggleErased);
    const terms = make("div", "terms", {}, make("p", "", {}, isInAnotherSite() ? words.in_a_frame : words.expiry), erase);
    if (unerase) {
      fill(words.saved_work, [make("p", "", {}, words.erased)], [button("", words.unerase, toggleErased), closer], []);
    } else if (store.isAsking && newest) {
      const answers = [button("", words.start_again, close), button("primary", words.carry_on, () => carryOn(newest))];
      const others = make("details", "", {}, make("summary", "", {}, words.others), ...older.map(createChoice));
      fill(words.offer, describe(newest, words, root.lang), answers, older.length ? [others, terms] : [terms]);
    } else {
      const news = store.isOnTheDevice() && !isInAnotherSite() ? [make("p", "", {}, words.own)] : [];
      const others = newest ? [make("h3", "", {}, words.others), ...[newest, ...older].map(createChoice)] : [];
      fill(words.saved_work, news, [], [...others, terms, make("div", "answers", {}, closer)]);
    }
    /** @type {HTMLElement | null} */ (dialog.querySelector(".stb-primary"))?.focus({ preventScroll: true });
  }

  /** @param {string} title @param {Node[]} news @param {Node[]} answers @param {Node[]} rest */
  function fill(title, news, answers, rest) {
    const parts = [make("div", "news", { id: newsId }, ...news), make("div", "answers", {}, ...answers), ...rest];
    dialog.replaceChildren(make("h2", "", { id: titleId }, title), make("div", "dialog-content", {}, ...parts));
  }

  /** @param {WorkRecord} record */
  function createChoice(record) {
    const news = make("div", "news", { id: uniqueId() }, ...describe(record, words, root.lang));
    const choose = button("", words.open, () => carryOn(record));
    choose.setAttribute("aria-describedby", news.id);
    return make("div", "other-work", {}, news, choose);
  }

  /** Shows the button only while the device has saved work. */
  function showOpener() {
    if (dialog.open) return;
    if (!deviceHasWork()) root.remove();
    else if (!root.isConnected) lesson.append(root);
  }

  // Escape is as safe as Start again, which leaves the saved work where it is.
  dialog.addEventListener("close", () => dialog.open || close());
  let offered = "";
  store.onChange = () => {
    showOpener();
    const work = store.work();
    if (work) drawOwnTabNotice?.(languageFrame, work);
    // Activities arrive one by one, and a later one may have newer work.
    const ids = store.isAsking && !unerase ? store.others().map(({ id }) => id).join() : "";
    if (ids && ids !== offered) open();
    offered = ids;
  };

  /** @param {Frame} frame */
  function followLanguage(frame) {
    if (root.lang === frame.language.code) return;
    [languageFrame, words] = [frame, frame.saved_work.words];
    setAttributes(root, languageOf(frame));
    opener.draw(localButton(words.saved_work));
    if (dialog.open) draw();
  }
  followLanguage(first);
  return followLanguage;
}

/** @param {string} classes @param {string} label @param {() => void} press */
function button(classes, label, press) {
  const { element, draw } = createButton(classes, press);
  draw(localButton(label));
  return element;
}

/**
 * Says when a record was left, and how far its last few activities had got, in the language they were in.
 * @param {WorkRecord} record @param {SavedWorkWords} words @param {string} language
 */
function describe({ left, work }, words, language) {
  const sentences = new Set(Object.values(work).map(({ progress }) => progress).filter(Boolean));
  const furthest = [...sentences].slice(-MOST_SENTENCES).map((sentence) => make("p", "how-far", {}, sentence));
  return [make("p", "when", {}, whenLeft(new Date(left), words, language)), ...furthest];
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
