/** What leads to other steps: the one that this step waits for, and at the end those still to do. */

import { listIn, make, setText } from "../../../ui/dom.js";
import { createChoice } from "./bar.js";

// More would push Hand in off the screen.
const MOST_TO_DO = 3;

/** @param {StepWords} words @param {(step: Step) => void} go */
export function createWaitingSign(words, go) {
  const text = make("p", "");
  const button = make("button", "step-choice", { type: "button" });
  const element = make("div", "step-sign", {}, text, button);

  /** @param {Step} current @param {import("./bar.js").Stop | undefined} awaited @param {number} number */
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

/** @param {HTMLElement} ending @param {StepWords} words @param {(step: Step) => void} go */
export function createEnding(ending, words, go) {
  const choices = /** @type {HTMLElement} */ (ending.querySelector(".stb-step-choices"));
  const drawChoices = listIn(choices, () => createChoice(words, go));

  /** @param {import("./bar.js").Stop[]} stops */
  return (stops) => {
    const toDo = stops.filter((stop) => stop.finished === false && stop.isOpen);
    ending.toggleAttribute("data-unfinished", toDo.length > 0);
    drawChoices(toDo.slice(0, MOST_TO_DO));
  };
}
