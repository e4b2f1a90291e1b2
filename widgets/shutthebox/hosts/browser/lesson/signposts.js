/** Buttons that lead to other steps: to one that this step waits for, and from the ending to unfinished ones. */

import { listIn, make, setText } from "../../../ui/dom.js";
import { createChoice } from "./bar.js";

// More buttons than this would push Hand in off the screen.
const MOST_TO_DO = 3;

/** Returns a function that draws "First finish step 2" in a step. @param {StepWords} words @param {(step: Step) => void} go */
export function createWaitingSign(words, go) {
  const text = make("p", "");
  const button = make("button", "step-choice", { type: "button", "data-pointed": true });
  const element = make("div", "step-sign", {}, text, button);

  /** @param {Step} current @param {StepState | undefined} awaited @param {number} number The awaited step's. */
  return (current, awaited, number) => {
    if (!awaited) return element.remove();
    const sentence = awaited.isOpen ? words.first : words.later;
    setText(text, sentence.replace("{number}", String(number)).replace("{title}", () => awaited.step.title));
    setText(button, words.go.replace("{number}", String(number)));
    button.hidden = !awaited.isOpen;
    button.onclick = () => go(awaited.step);
    const [first] = current.elements;
    if (first.matches(".stb-prose") && first.nextElementSibling !== element) first.after(element);
    else if (!first.matches(".stb-prose") && first.previousElementSibling !== element) first.before(element);
  };
}

/** Returns a function that lists the unfinished steps in the ending. @param {HTMLElement} ending @param {StepWords} words @param {(step: Step) => void} go */
export function createEnding(ending, words, go) {
  const choices = /** @type {HTMLElement} */ (ending.querySelector(".stb-step-choices"));
  const drawChoices = listIn(choices, () => createChoice(words, go));

  /** @param {StepState[]} states */
  return (states) => {
    const toDo = states.filter((state) => state.finished === false && state.isOpen);
    ending.toggleAttribute("data-unfinished", toDo.length > 0);
    drawChoices(toDo.slice(0, MOST_TO_DO));
  };
}
