/** The Shut the Box board: hinged cards above a felt tray. */

import { createAnswerBox } from "../../../ui/answer.js";
import { createButton } from "../../../ui/buttons.js";
import { createDie, tumble } from "../../../ui/dice.js";
import { isForTheYoung, leadFocus, listIn, make, setAttributes, setText, whenChanged } from "../../../ui/dom.js";
import { pupilsAnimal } from "../../common/confetti.js";
import { createSurroundings, isShortcut } from "../../common/game.js";
import { icon } from "../../../ui/icons.js";
import { numberForKey } from "../../../ui/keys.js";
import { withoutBidiControls } from "../../../ui/language.js";
import { createPicture } from "../../../ui/picture.js";
import { showReadiness } from "../../../ui/taps.js";
import { createTicker } from "../../../ui/ticker.js";
import { shareWidth } from "../../../ui/width.js";

// A longer score is drawn smaller. "Digital" scoring reads the cards left as one number, so
// a full box of twelve scores 123456789101112, which has this many digits.
const MOST_DIGITS_AT_FULL_SIZE = 15;
const ARROWS = /** @type {Record<string, number>} */ ({ ArrowLeft: -1, ArrowRight: 1 });

/** @param {StageOf<"board">} stage */
function createCard(stage) {
  const numeral = make("span", "numeral");
  const dots = createPicture();
  dots.element.ariaHidden = "true";
  const tile = make("span", "tile", {}, icon("star"), numeral, dots.element);
  const element = make("button", "card", { type: "button" }, tile);
  element.addEventListener("click", () => stage.send({ type: "choose", card: Number(element.value) }));
  return {
    element,
    /** @param {CardView} card */
    draw(card) {
      setText(numeral, String(card.number));
      dots.draw(card.dots);
      setAttributes(element, {
        value: card.number,
        tabindex: card.over ? -1 : null,
        "aria-label": card.label,
        "aria-description": card.note || null,
        "aria-pressed": String(card.chosen),
        "data-unready": card.over,
        "data-hinted": card.hinted,
      });
      showReadiness(element);
    },
  };
}

/** @param {StageOf<"board">} stage @param {() => void} pressPrimary */
function createFelt(stage, pressPrimary) {
  const { root, send } = stage;
  const dice = make("div", "dice", { role: "img", "data-tap": true });
  const count = make("span", "roll-count");
  const heading = make("p", "felt-heading");
  const sentence = make("p", "sentence");
  const choice = make("p", "choice");
  const answer = createAnswerBox(stage, pressPrimary);
  const words = make("div", "felt-words", {}, heading, sentence, choice, answer.element);
  const element = make("div", "felt", {}, make("div", "throw", {}, dice, count), words, answer.pad);
  // Small children tap the dice themselves. The Roll button does the same for everyone else.
  dice.addEventListener("click", () => root.dataset.phase === "roll" && send({ type: "roll" }));

  const drawDice = listIn(dice, createDie);
  const drawSentence = whenChanged((/** @type {FeltView} */ felt) => {
    setText(heading, felt.heading);
    const isTooLong = felt.is_long && isForTheYoung(root);
    sentence.replaceChildren(isTooLong ? "" : felt.sentence);
    if (felt.score) sentence.append(" ", make("strong", "score", {}, felt.score));
    sentence.toggleAttribute("data-many-digits", felt.score.length > MOST_DIGITS_AT_FULL_SIZE);
    sentence.dataset.length = lengthClass(sentence.textContent ?? "");
  });
  const drawChoice = whenChanged((/** @type {ChosenCardsView | null} */ chosen) => {
    choice.replaceChildren();
    if (!chosen) return;
    choice.append(make("small", "", {}, chosen.label, " "), make("span", "chosen", {}, chosen.text));
    if (chosen.works) choice.append(icon("tick"));
    setAttributes(choice, { "data-works": chosen.works, "data-length": lengthClass(chosen.text) });
  });
  /** @type {string | null} The id of the roll that was drawn last. Null before the first view. */
  let lastRollId = null;
  return {
    element,
    answer,
    /** @param {BoardView} view */
    draw(view) {
      drawDice(view.dice.faces);
      setAttributes(dice, { "aria-label": view.dice.label, "data-used": view.dice.used, "data-count": view.dice.faces.length });
      setText(count, view.dice.count);
      const isNewRoll = view.dice.roll_id && view.dice.roll_id !== lastRollId;
      if (isNewRoll && lastRollId !== null) {
        tumble(dice.children);
        stage.sound("dice");
      }
      lastRollId = view.dice.roll_id;
      drawSentence(view.felt);
      drawChoice(view.choice);
      // A half-typed score is stored under the id of its roll, so that it survives a reload.
      // Translation to a right-to-left language takes that id for a sum, and wraps it in controls.
      answer.draw(view.answer, withoutBidiControls(view.dice.roll_id), view.typing, view.message);
    },
  };
}

/** @param {string} text */
function lengthClass(text) {
  const { length } = withoutBidiControls(text);
  return length > 30 ? "long" : length > 13 ? "medium" : "short";
}

/** How many cards go in each row, if the rows are as even as can be. @param {number} count @param {number} most */
function cardsPerRow(count, most) {
  return Math.ceil(count / Math.ceil(count / most));
}

/** @param {StageOf<"board">} stage */
export function createBoard(stage) {
  const { root, send } = stage;
  const cards = make("div", "cards");
  const felt = createFelt(stage, () => surroundings.primary.click());
  const animal = make("span", "cheering-animal");
  const cheer = make("div", "cheer", { "aria-hidden": "true" }, icon("star"), animal, icon("star"));
  const box = make("div", "box", {}, cards, cheer, felt.element);
  const surroundings = createSurroundings(stage, box, felt.answer.typed);
  const [wondering, warningText] = [make("summary", ""), make("p", "")];
  const makeWinnable = createButton("offer", (view) => send(view.action));
  const warning = make("div", "warning", {}, make("details", "", {}, wondering, warningText), makeWinnable.element);
  surroundings.main.append(warning);
  const picture = createPicture();
  const waiting = make("p", "");
  const pictureBox = make("div", "roll-picture", {}, picture.element, waiting);
  const coach = make("div", "coach");
  const drawCoach = whenChanged((/** @type {BoardNoteView | null} */ view) => {
    coach.hidden = !view;
    const lines = view?.lines.map((line) => make("p", "", {}, line)) ?? [];
    coach.replaceChildren(make("strong", "", {}, view?.title ?? ""), ...lines);
  });
  const rules = make("details", "rules-in-force", { open: true });
  const drawRules = whenChanged((/** @type {BoardNoteView | null} */ view) => {
    rules.hidden = !view;
    rules.replaceChildren(...(view ? [make("summary", "", {}, view.title), make("p", "", {}, view.lines.join(" "))] : []));
  });
  surroundings.side.prepend(pictureBox, coach);
  surroundings.side.insertBefore(rules, surroundings.side.lastElementChild);
  const scheduleTick = createTicker(stage);
  const drawCards = listIn(cards, () => createCard(stage));

  root.addEventListener("keydown", (event) => {
    const card = numberForKey(event);
    if (!isShortcut(event) || !cards.querySelector(`[value="${card}"]`)) return;
    event.preventDefault();
    send({ type: "choose", card });
    // The focus moves, so that Enter then turns the cards over.
    surroundings.primary.focus({ preventScroll: true });
  });
  cards.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const stops = [...cards.querySelectorAll("button")].filter(
      (card) => card.tabIndex === 0 || card === event.target,
    );
    const here = stops.findIndex((card) => card === event.target);
    stops.at((here + ARROWS[event.key]) % stops.length)?.focus();
  });

  /** Makes the sound of a card, and takes the focus to the next thing to do. @param {ViewOf<"board">} view @param {ViewOf<"board">} last */
  function followOn(view, last) {
    const countOver = (/** @type {BoardView} */ { cards }) => cards.filter(({ over }) => over).length;
    if (view.dice.roll_id === last.dice.roll_id && countOver(view) > countOver(last)) stage.sound("card");
    const mustChoose = view.dice.roll_id !== last.dice.roll_id || (view.message.tone === "again" && view.revision !== last.revision);
    if (view.phase === "choose" && mustChoose && view.tick === null) leadFocus(root, cards.querySelector("button:not([data-unready])"));
    else if (view.phase !== last.phase && view.phase !== "score") leadFocus(root, surroundings.primary);
  }

  /** @type {ViewOf<"board"> | null} */
  let before = null;
  return (/** @type {ViewOf<"board">} */ view) => {
    const count = view.cards.length;
    cards.style.cssText = `--stb-per-wide-row: ${cardsPerRow(count, 12)}; --stb-per-narrow-row: ${cardsPerRow(count, 6)}`;
    cards.toggleAttribute("data-compact", count > 12 && !view.cards[0].dots);
    const isFirstDraw = cards.children.length === 0;
    drawCards(view.cards);
    // The styles size a card's contents by its width. All are equally wide, so one is measured.
    if (isFirstDraw) shareWidth(/** @type {HTMLElement} */ (cards.firstElementChild), stage, "card");
    // The felt may grow, so it is drawn before the surroundings scroll it into sight.
    felt.draw(view);
    surroundings.draw(view);
    drawCoach(view.coach);
    drawRules(view.rules);
    // The computer plays on a timer, which waits while a dialog is open.
    scheduleTick(view.dialog ? null : view.tick, view.revision);
    pictureBox.hidden = !view.picture;
    picture.draw(view.picture?.svg ?? "");
    setText(waiting, view.picture?.waiting ?? "");
    warning.hidden = !view.warning;
    setText(wondering, view.warning?.wonder ?? "");
    setText(warningText, view.warning?.text ?? "");
    makeWinnable.draw(view.warning?.offer ?? null);
    cheer.hidden = !view.celebrate;
    setText(animal, pupilsAnimal());
    surroundings.primary.toggleAttribute("data-pointed", view.pointed_at === "primary");
    for (const extra of stage.body.querySelectorAll(".stb-extras > button")) extra.toggleAttribute("data-pointed", extra.getAttribute("data-action") === (view.pointed_at ?? ""));
    view.cards.forEach(({ number }, index) => cards.children[index].toggleAttribute("data-pointed", number === view.pointed_at));
    if (before) followOn(view, before);
    before = view;
  };
}

/** @type {Script<"board">} */
export default { kinds: ["board"], classes: "board", create: createBoard };
