/** All that a page with no class shows of its saved work: the pupil's animal, the choice of animals, and erasing. */

import { createButton, localButton } from "../../ui/buttons.js";
import { make, setAttributes, setText, uniqueId } from "../../ui/dom.js";
import { languageOf } from "../../ui/language.js";
import { eraseEverything } from "../../ui/storage.js";
import { guardTaps } from "../../ui/taps.js";
import { lookOf } from "./animals.js";
import { createChooser } from "./chooser.js";
import { createOwnTabNotice, isInAnotherSite } from "./own-tab.js";
import { deviceHasWork, hasProgress } from "./records.js";

/**
 * @typedef {{ pupil: DevicePupil, work: Work, isKept: boolean, offers: WorkRecord[] | null }} Standing
 * @typedef {{ choose(pupil: DevicePupil | null): void, handOn(): void, leave(): void }} Answers
 */

/** @param {HTMLElement} lesson @param {string} route @param {Answers} answers */
export function createSavedWork(lesson, route, answers) {
  const drawOwnTabNotice = isInAnotherSite() ? createOwnTabNotice(lesson) : null;
  const [chooser, drawPupil] = [createChooser(lesson), createPupilBar(lesson, answers.handOn)];
  const titleId = uniqueId();
  const dialog = make("dialog", "dialog", { "aria-labelledby": titleId });
  const opener = createButton("quiet", showTheTerms);
  const root = make("div", "root saved-work", {}, opener.element, dialog);
  guardTaps(root);
  /** @type {{ frame: Frame, policy: SavedWorkPolicy }} */
  let latest;
  /** Null until an activity that has a save has come. @type {Standing | null} */
  let standing = null;

  /** @param {string} title @param {Node[]} parts @param {HTMLElement[]} buttons */
  function open(title, parts, buttons) {
    const content = make("div", "dialog-content", {}, ...parts, make("div", "answers", {}, ...buttons));
    dialog.replaceChildren(make("h2", "", { id: titleId }, title), content);
    if (!dialog.open) dialog.showModal();
    buttons.at(-1)?.focus({ preventScroll: true });
  }

  function createTerms() {
    const { words } = latest.policy;
    const terms = make("p", "", {}, isInAnotherSite() ? words.in_a_frame : words.expiry);
    return make("div", "terms", {}, terms, button("quiet", words.erase, askAboutErasing));
  }

  function showTheTerms() {
    const { words } = latest.policy;
    const news = standing?.isKept && !isInAnotherSite() ? [make("p", "", {}, words.own)] : [];
    open(words.saved_work, [...news, createTerms()], [button("primary", words.close, () => dialog.close())]);
  }

  function askAboutErasing() {
    const { words } = latest.policy;
    const erase = button("", words.erase_for_good, () => {
      eraseEverything();
      answers.leave();
    });
    open(words.erase, [make("p", "", {}, words.erase_warning)], [erase, button("primary", words.keep, () => dialog.close())]);
  }

  function draw() {
    if (!latest) return;
    const { frame, policy } = latest;
    const { words, animals } = policy;
    setAttributes(root, languageOf(frame));
    opener.draw(localButton(words.saved_work));
    if (deviceHasWork() && !root.isConnected) lesson.append(root);
    if (!standing) return;
    drawPupil(words, standing.offers ? null : lookOf(animals, standing.pupil.animal));
    if (hasProgress(standing.work)) drawOwnTabNotice?.(frame, words, standing.work);
    if (!standing.offers) return;
    const choices = standing.offers.map((record) => {
      const { picture, nickname } = lookOf(animals, record.animal);
      const label = withNickname(words.carry_on_as, nickname);
      return { picture, label, record: record.route === route ? record : null, choose: () => answers.choose(record) };
    });
    chooser.ask(frame, words, { title: words.who, choices, fresh: words.new, startAfresh: () => answers.choose(null), foot: createTerms() });
  }

  return {
    /** @param {Standing} now */
    draw(now) {
      standing = now;
      draw();
    },
    /** @param {Frame} frame @param {SavedWorkPolicy} policy */
    follow(frame, policy) {
      latest = { frame, policy };
      draw();
    },
  };
}

/** Puts the pupil's animal in the page's header, as pupil.html does in a class. @param {HTMLElement} lesson @param {() => void} handOn */
function createPupilBar(lesson, handOn) {
  const [picture, youAre, label] = [make("span", "animal", { "aria-hidden": "true" }), make("span", "you-are"), make("span", "")];
  const nickname = make("p", "nickname", {}, picture, " ", youAre);
  const turn = make("button", "turn", { type: "button" }, label);
  turn.addEventListener("click", handOn);
  let drawn = "";

  /** @param {SavedWorkWords} words @param {{ picture: string, nickname: string } | null} look */
  return (words, look) => {
    if (!look || drawn === words.turn + look.nickname) return;
    drawn = words.turn + look.nickname;
    setText(picture, look.picture);
    youAre.replaceChildren(...withNickname(words.you_are, look.nickname));
    setText(label, (turn.title = words.turn));
    // Voila's own templates have no header.
    if (!turn.isConnected) (document.querySelector(".stb-header > .stb-languages") ?? lesson.firstChild)?.before(nickname, turn);
  };
}

/** @param {string} sentence @param {string} nickname */
function withNickname(sentence, nickname) {
  const [before, after] = sentence.split("{nickname}");
  return [before, make("strong", "", {}, make("bdi", "", {}, nickname)), after];
}

/** @param {string} classes @param {string} label @param {() => void} press */
function button(classes, label, press) {
  const { element, draw } = createButton(classes, press);
  draw(localButton(label));
  return element;
}
