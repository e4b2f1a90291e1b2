/** The question pane: a question, a picture and ways to answer. */

import { createAnswerBox } from "../ui/answer.js";
import { setWords } from "../ui/bold.js";
import { buttonsIn, createButton } from "../ui/buttons.js";
import { focusedElement, leadFocus, make, setText } from "../ui/dom.js";
import { keepInSight } from "../ui/keep-in-sight.js";
import { createPicture } from "../ui/picture.js";
import { createPane } from "../ui/pane.js";

/**
 * Makes the pane around an activity's own parts, and returns the function that draws it.
 * @param {Stage} stage
 * @param {object} parts
 * @param {ReturnType<typeof import("./choices.js").createChoices>} [parts.choices]
 * @param {Element[]} [parts.underPicture]
 * @param {Element[]} [parts.atEnd]
 * @param {() => Record<string, string>} [parts.typed] Reads the activity's own text boxes, for a button to send.
 */
export function createQuestionPane(stage, { choices, underPicture = [], atEnd = [], typed = () => ({}) }) {
  const { root, send } = stage;
  const press = (/** @type {ButtonView} */ view) =>
    send({ ...view.action, values: { ...answer.typed(), ...typed() } });
  const picture = createPicture();
  const sentence = make("p", "working");
  const primary = createButton("primary", press);
  const answer = createAnswerBox(stage, () => primary.element.click());
  const message = make("p", "message");
  const extras = make("div", "activity-extras");
  const actions = make("div", "activity-actions", {}, primary.element, extras);
  const waysToAnswer = [...(choices?.elements ?? []), sentence, answer.element];
  const drawPane = createPane(stage, [picture.element, ...underPicture, ...waysToAnswer, message, actions, ...atEnd]);
  const question = /** @type {Element} */ (root.querySelector(".stb-question"));
  const drawExtras = buttonsIn(extras, "", press);

  /** @type {QuestionPaneView | null} */
  let before = null;

  function showTheNewQuestion() {
    leadFocus(root, root.querySelector(".stb-choice-button:not([data-unready])"));
    keepInSight(actions, question);
  }

  return (/** @type {QuestionPaneView} */ view) => {
    // This is asked first, as the button that has the focus may be about to go.
    const isInUse = root.contains(focusedElement());
    root.toggleAttribute("data-done", view.done);
    root.toggleAttribute("data-ticked", view.done && view.earns_a_tick);
    drawPane(view);
    setText(sentence, view.sentence);
    setWords(message, view.message.text);
    message.dataset.tone = view.message.tone;
    picture.draw(view.picture);
    // The box is drawn first, so that it can take the focus from a choice that is about to go.
    answer.draw(view.answer, String(view.question_id), view.typing, view.message);
    choices?.draw(view);
    primary.draw(view.primary);
    drawExtras(view.extras);
    // The hand points to the main button when there is nothing else to do.
    const hasOneChoice = view.options.some(({ chosen, card }) => chosen && !card) && !view.trays.length;
    const isOnlyOnwards = ["next", "reveal"].includes(view.primary?.action.type ?? "") && view.primary?.ready;
    primary.element.toggleAttribute("data-pointed", Boolean(isOnlyOnwards || (hasOneChoice && view.message.tone === "plain")));
    if (view.message.tone === "good" && view.message.text !== before?.message.text) stage.sound("right");
    if (before && isInUse) {
      if (view.question_id !== before.question_id) showTheNewQuestion();
      else if (view.message.text && view.message.text !== before.message.text) keepInSight(question, actions, message);
    }
    before = view;
  };
}
