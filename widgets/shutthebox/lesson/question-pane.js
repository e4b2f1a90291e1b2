/** The card that most lesson activities are on: a question, a picture, and ways to answer. */

import { createAnswerBox } from "../ui/answer.js";
import { buttonsIn, createButton } from "../ui/buttons.js";
import { listIn, make, setAttributes, setText } from "../ui/dom.js";
import { createPicture } from "../ui/picture.js";
import { createPane } from "../ui/pane.js";
import { showReadiness } from "../ui/taps.js";

/** @param {Send<Untyped>} send */
function createOption(send) {
  const element = make("button", "choice-button", { type: "button" });
  /** @type {unknown} */
  let value;
  element.addEventListener("click", () => send({ type: "pick", value }));
  return {
    element,
    /** @param {CardSheetView["options"][number]} option */
    draw(option) {
      value = option.value;
      setText(element, option.over ? "" : option.text);
      setAttributes(element, {
        "aria-label": option.label,
        "aria-pressed": String(option.chosen),
        "data-card": option.card,
        "data-unready": option.over,
      });
      showReadiness(element);
    },
  };
}

/**
 * @param {Stage<Untyped>} stage
 * @param {{ underPicture?: Element[], atEnd?: Element[], typed?: () => object }} own The activity's own parts.
 */
export function createCard(stage, { underPicture = [], atEnd = [], typed = () => ({}) } = {}) {
  const { root, send } = stage;
  const press = (/** @type {ButtonView} */ view) =>
    send({ ...view.action, values: { answer: answer.input.value, ...typed() } });
  const picture = createPicture();
  const options = make("div", "choices");
  const sentence = make("p", "working");
  const primary = createButton("primary", press);
  const answer = createAnswerBox(stage, () => primary.element.click());
  const message = make("p", "message");
  const extras = make("div", "activity-extras");
  const actions = make("div", "activity-actions", {}, primary.element, extras);
  const parts = [picture.element, ...underPicture, options, sentence, answer.element, message, actions, ...atEnd];
  const drawPane = createPane(stage, parts);

  const drawOptions = listIn(options, () => createOption(send));
  const drawExtras = buttonsIn(extras, "", press);
  return (/** @type {CardSheetView} */ view) => {
    root.toggleAttribute("data-done", view.done);
    root.toggleAttribute("data-ticked", view.done && view.marked);
    drawPane(view);
    setText(sentence, view.sentence);
    setText(message, view.message.text);
    message.dataset.tone = view.message.tone;
    picture.draw(view.picture);
    // Before the options, one of which may have the focus and be about to go.
    answer.draw(view.answer, String(view.asked), view.keyboard);
    drawOptions(view.options);
    // Numbers keep their order, as the pictures above them do.
    options.toggleAttribute("data-numbers", view.options.every(({ text }) => !/\p{L}/u.test(text)));
    primary.draw(view.primary);
    drawExtras(view.extras);
  };
}
