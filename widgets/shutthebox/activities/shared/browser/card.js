/** One card for every lesson activity: a question, a picture, ways to answer, and what was found. */

import { createAnswerBox } from "./answer.js";
import { buttonsIn, createButton } from "./buttons.js";
import { listIn, make, setAttributes, setText, whenChanged } from "./dom.js";
import { icon } from "./icons.js";
import { createPicture } from "./picture.js";
import { createSheet } from "./sheet.js";
import { showReadiness } from "./taps.js";

/** @param {Send} send */
function createOption(send) {
  const element = make("button", "choice-button", { type: "button" });
  /** @type {unknown} */
  let value;
  element.addEventListener("click", () => send({ type: "pick", value }));
  return {
    element,
    /** @param {ActivityView["options"][number]} option */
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

function createTable() {
  const element = make("table", "table");
  const draw = whenChanged((/** @type {ActivityView["table"]} */ view) => {
    element.hidden = !view;
    if (!view) return;
    const heads = view.columns.map((column) => make("th", "", { scope: "col" }, column));
    const rows = view.rows.map(([name, ...scores]) => {
      const cells = scores.map(({ text, best }) => {
        const mark = best ? [icon("star"), make("span", "unseen", {}, `${view.best}: `)] : [];
        return make("td", "", { "data-best": best }, ...mark, text);
      });
      return make("tr", "", {}, make("th", "", { scope: "row" }, make("bdi", "", {}, name)), ...cells);
    });
    element.replaceChildren(make("thead", "", {}, make("tr", "", {}, ...heads)), make("tbody", "", {}, ...rows));
  });
  return { element, draw };
}

/** @param {Stage} stage @param {Element[]} own Parts that go under the picture. */
export function createActivity(stage, ...own) {
  const { root, send } = stage;
  const press = (/** @type {ButtonView} */ view) =>
    send({ ...view.action, values: { answer: answer.input.value } });
  const picture = createPicture();
  const options = make("div", "choices");
  const sentence = make("p", "working");
  const primary = createButton("primary", press);
  const answer = createAnswerBox(() => primary.element.click());
  const message = make("p", "message");
  const extras = make("div", "activity-extras");
  const actions = make("div", "activity-actions", {}, primary.element, extras);
  const table = createTable();
  const found = make("div", "found");
  const parts = [picture.element, ...own, options, sentence, answer.element, table.element, message, actions, found];
  const drawSheet = createSheet(stage, parts);

  const drawOptions = listIn(options, () => createOption(send));
  const drawExtras = buttonsIn(extras, "", press);
  const drawFound = listIn(found, createPicture);
  return (/** @type {ActivityView} */ view) => {
    const hasFocus = root.contains(document.activeElement);
    root.toggleAttribute("data-done", view.done);
    root.toggleAttribute("data-ticked", view.done && view.marked);
    drawSheet(view);
    setText(sentence, view.sentence);
    setText(message, view.message.text);
    message.dataset.tone = view.message.tone;
    picture.draw(view.picture);
    drawOptions(view.options);
    answer.draw(view.answer, hasFocus);
    table.draw(view.table);
    primary.draw(view.primary);
    drawExtras(view.extras);
    drawFound(view.found);
  };
}
