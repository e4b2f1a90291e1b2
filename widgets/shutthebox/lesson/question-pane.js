/** The question pane: a question, a picture and ways to answer. */

import { createAnswerBox } from "../ui/answer.js";
import { buttonsIn, createButton } from "../ui/buttons.js";
import { listIn, make, setAttributes, setText } from "../ui/dom.js";
import { createPicture } from "../ui/picture.js";
import { createPane } from "../ui/pane.js";
import { showReadiness } from "../ui/taps.js";

/** @typedef {{ type: "pick", value: ChoiceView["value"] }} PickAction */

/** @param {Send<PickAction>} send */
function createChoice(send) {
  const element = make("button", "choice-button", { type: "button" });
  return {
    element,
    /** @param {ChoiceView} choice */
    draw(choice) {
      element.onclick = () => send({ type: "pick", value: choice.value });
      setText(element, choice.over ? "" : choice.text);
      setAttributes(element, {
        "aria-label": choice.label,
        "aria-pressed": String(choice.chosen),
        "data-card": choice.card,
        "data-unready": choice.over,
      });
      showReadiness(element);
    },
  };
}

/** Makes the row of answers to tap, for an activity that handles "pick". @param {Stage<PickAction>} stage */
export function createChoices({ send }) {
  const element = make("div", "choices");
  const drawEach = listIn(element, () => createChoice(send));
  return {
    element,
    /** @param {ChoiceView[]} choices */
    draw(choices) {
      drawEach(choices);
      // Numbers run left to right in every language, as the pictures above them do.
      element.toggleAttribute("data-numbers", choices.every(({ text }) => !/\p{L}/u.test(text)));
    },
  };
}

/**
 * Makes the pane around an activity's own parts, and returns the function that draws it.
 * @param {Stage} stage
 * @param {object} parts
 * @param {ReturnType<typeof createChoices>} [parts.choices]
 * @param {Element[]} [parts.underPicture]
 * @param {Element[]} [parts.atEnd]
 * @param {() => Record<string, string>} [parts.typed] Reads the activity's own text boxes, for a button to send.
 */
export function createQuestionPane(stage, { choices, underPicture = [], atEnd = [], typed = () => ({}) }) {
  const { root, send } = stage;
  const press = (/** @type {ButtonView} */ view) =>
    send({ ...view.action, values: { answer: answer.input.value, ...typed() } });
  const picture = createPicture();
  const sentence = make("p", "working");
  const primary = createButton("primary", press);
  const answer = createAnswerBox(stage, () => primary.element.click());
  const message = make("p", "message");
  const extras = make("div", "activity-extras");
  const actions = make("div", "activity-actions", {}, primary.element, extras);
  const waysToAnswer = [...(choices ? [choices.element] : []), sentence, answer.element];
  const drawPane = createPane(stage, [picture.element, ...underPicture, ...waysToAnswer, message, actions, ...atEnd]);
  const drawExtras = buttonsIn(extras, "", press);

  return (/** @type {QuestionPaneView} */ view) => {
    root.toggleAttribute("data-done", view.done);
    root.toggleAttribute("data-ticked", view.done && view.earns_a_tick);
    drawPane(view);
    setText(sentence, view.sentence);
    setText(message, view.message.text);
    message.dataset.tone = view.message.tone;
    picture.draw(view.picture);
    // The box is drawn first, so that it can take the focus from a choice that is about to go.
    answer.draw(view.answer, String(view.question_id), view.keyboard);
    choices?.draw(view.options);
    primary.draw(view.primary);
    drawExtras(view.extras);
  };
}
