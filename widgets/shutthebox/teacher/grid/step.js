/** One step: what the class has said to each of its tasks, and any pupils' own work. */

import { createLiveControl } from "../../games/common/bench.js";
import { buttonsIn, createButton } from "../../ui/buttons.js";
import { listIn, make, setText, whenChanged } from "../../ui/dom.js";
import { createPicture } from "../../ui/picture.js";
import { keyEntry } from "../states.js";
import { createSpread } from "../spreads.js";
import { createWork } from "../pupils.js";

/** @param {(view: ButtonView) => void} press */
function createQuote(press) {
  const [words, name] = [make("blockquote", "quote-words", { dir: "auto" }), make("bdi", "bar-who")];
  const button = createButton("quiet", press);
  const verdict = make("span", "bar-note");
  const element = make("li", "quote", {}, words, name, verdict, button.element);
  return {
    element,
    /** @param {QuoteView} view */
    draw(view) {
      setText(words, view.words);
      setText(name, view.name);
      setText(verdict, view.verdict ?? "");
      element.toggleAttribute("data-code", view.verdict !== null);
      button.draw(view.button);
    },
  };
}

/** @param {(view: ButtonView) => void} press */
function createTask(press) {
  const [text, about, answer] = [make("h3", ""), make("p", ""), make("p", "the-answer")];
  const picture = createPicture();
  const [tally, quotes] = [make("ul", "grid-key"), make("ul", "quotes")];
  const [buttons, spreads] = [make("div", "row-of-buttons"), make("div", "spreads")];
  const head = make("div", "task-head", {}, make("div", "", {}, text, about, answer, tally), picture.element, buttons);
  const drawButtons = buttonsIn(buttons, "", press);
  const drawSpreads = listIn(spreads, () => createSpread(press));
  const drawQuotes = listIn(quotes, () => createQuote(press));
  const drawTally = whenChanged((/** @type {LabelledShapeView[]} */ counts) => tally.replaceChildren(...counts.map(keyEntry)));
  return {
    element: make("div", "task", {}, head, spreads, quotes),
    /** @param {GridTaskView} view */
    draw(view) {
      setText(text, view.text);
      setText(about, view.about);
      setText(answer, view.answer);
      picture.draw(view.picture);
      drawTally(view.tally);
      drawButtons(view.buttons);
      drawSpreads(view.spreads);
      drawQuotes(view.quotes);
    },
  };
}

/** @param {Stage<{ type: "change", values: Record<string, unknown> }>} stage */
export function createStep({ send, signal }) {
  const press = (/** @type {ButtonView} */ view) => send(view.action);
  const [title, note] = [make("h2", "", { tabindex: -1 }), make("p", "")];
  const [buttons, controls, workButtons] = [1, 2, 3].map(() => make("div", "row-of-buttons"));
  const [works, tasks] = [make("div", "works"), make("div", "tasks")];
  const head = make("div", "step-head", {}, title, buttons);
  const element = make("div", "one-step", {}, head, note, make("div", "step-head", {}, controls, workButtons), works, tasks);
  const drawButtons = buttonsIn(buttons, "", press);
  const drawWorkButtons = buttonsIn(workButtons, "", press);
  const drawControls = listIn(controls, () => createLiveControl(send));
  const drawWorks = listIn(works, () => createWork(signal));
  const drawTasks = listIn(tasks, () => createTask(press));
  return {
    element,
    title,
    /** @param {GridStepView | null} view */
    draw(view) {
      element.hidden = !view;
      drawWorks(view?.works ?? []);
      if (!view) return;
      setText(title, view.title);
      setText(note, view.note);
      drawButtons(view.buttons);
      drawControls(view.controls);
      drawWorkButtons(view.work_buttons);
      drawTasks(view.tasks);
    },
  };
}
