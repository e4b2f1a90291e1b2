/** The answers that a pupil taps, and the trays that an order or a sort puts them in. */

import { setWords, withoutBold } from "../ui/bold.js";
import { listIn, make, setAttributes, setText } from "../ui/dom.js";
import { createPicture } from "../ui/picture.js";
import { showReadiness } from "../ui/taps.js";

/** @typedef {{ type: "pick", value: ChoiceView["value"] }} PickAction */

/** @param {Send<PickAction>} send @param {boolean} canBeChosen */
function createChoice(send, canBeChosen) {
  const [words, picture, sign] = [make("span", ""), createPicture(), createPicture()];
  sign.element.className = "stb-sign";
  const element = make("button", "choice-button", { type: "button" }, picture.element, sign.element, words);
  return {
    element,
    /** @param {ChoiceView} choice */
    draw(choice) {
      element.onclick = () => send({ type: "pick", value: choice.value });
      setWords(words, choice.picture || (choice.over && choice.card) ? "" : choice.text);
      picture.draw(choice.picture);
      sign.draw(choice.sign);
      setAttributes(element, {
        "aria-label": withoutBold(choice.label),
        "aria-pressed": canBeChosen && String(choice.chosen),
        "data-card": choice.card,
        "data-unready": choice.over,
        "data-pointed-at": choice.pointed_at,
        tabindex: choice.value === "" && -1,
      });
      showReadiness(element);
    },
  };
}

/** Numbers run left to right in every language, as the pictures above them do. @param {ChoiceView[]} choices */
function areNumbers(choices) {
  return choices.every(({ text, picture }) => picture || !/\p{L}/u.test(text) || (/\d/.test(text) && !/[\u0590-\u08ff]/.test(text)));
}

/** @param {Send<PickAction>} send */
function createTray(send) {
  const button = createChoice(send, false);
  const [first, last, things] = [make("span", "tray-end"), make("span", "tray-end"), make("div", "tray-things")];
  const element = make("div", "answer-tray", { role: "group" }, button.element, first, things, last);
  const drawThings = listIn(things, () => createChoice(send, false));
  // The whole tray is the obvious thing to tap.
  element.addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest("button")) && !button.element.hidden) button.element.click();
  });
  return {
    element,
    /** @param {AnswerTrayView} view */
    draw(view) {
      setAttributes(element, { "aria-label": withoutBold(view.label), "data-group": Boolean(view.button) });
      button.element.hidden = !view.button;
      if (view.button) button.draw(view.button);
      setText(first, view.ends[0] ?? "");
      setText(last, view.ends[1] ?? "");
      drawThings(view.things);
    },
  };
}

/** Makes the answers to tap, for an activity that handles "pick". @param {Stage<PickAction>} stage */
export function createChoices({ send }) {
  const [row, trays] = [make("div", "choices"), make("div", "answer-trays")];
  const drawEach = listIn(row, () => createChoice(send, true));
  const drawTrays = listIn(trays, () => createTray(send));
  return {
    elements: [row, trays],
    /** @param {QuestionPaneView} view */
    draw(view) {
      drawEach(view.options);
      drawTrays(view.trays);
      row.toggleAttribute("data-numbers", areNumbers(view.options));
      row.toggleAttribute("data-pictures", view.options.some(({ picture }) => picture));
      row.toggleAttribute("data-with-trays", view.trays.length > 0);
      const isAnOrder = view.trays.length === 1;
      trays.toggleAttribute("data-numbers", isAnOrder && areNumbers([...view.options, ...view.trays[0].things]));
    },
  };
}
