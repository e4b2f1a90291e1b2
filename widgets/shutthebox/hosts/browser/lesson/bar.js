/** The bar under a lesson: Back, Next, the current step's number, and the list of steps that it opens. */

import { listIn, make, setAttributes, setText } from "../../../ui/dom.js";
import { guardTaps, showReadiness } from "../../../ui/taps.js";

/** Wires the bar up, and returns the function that draws it. @param {HTMLElement} holder @param {StepWords} words @param {(step: Step) => void} go */
export function createBar(holder, words, go) {
  const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (holder.querySelector(`.stb-${name}`));
  const [back, next, where, said, wait] = ["step-back", "step-next", "step-where", "step-said", "step-wait"].map(find);
  const list = /** @type {HTMLDialogElement} */ (find("step-list"));
  /** @type {StepState[]} */
  let states = [];

  /** @param {number} by 1 for the next step, and -1 for the one before. */
  function move(by) {
    const target = states[states.findIndex(({ isCurrent }) => isCurrent) + by];
    if (target?.isOpen) go(target.step);
    else setText(wait, words.wait);
  }

  /** @param {Step} step */
  function choose(step) {
    list.close();
    go(step);
  }

  guardTaps(holder);
  back.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  where.addEventListener("click", () => list.showModal());
  const drawDots = listIn(find("step-dots"), createDot);
  const drawChoices = listIn(find("step-choices"), () => createChoice(words, choose));

  /** @param {StepState[]} all */
  return (all) => {
    states = all;
    const index = states.findIndex(({ isCurrent }) => isCurrent);
    const { step, finished } = states[index];
    const [before, after] = [states[index - 1], states[index + 1]];
    const count = words.where.replace("{number}", String(index + 1)).replace("{count}", String(states.length - 1));
    setText(said, step.isTheEnding ? words.end : count);
    setText(wait, after && !after.isOpen && finished !== false ? words.wait : "");
    setAttributes(back, { "data-absent": !before?.isOpen });
    // Next stands out only once the step is finished. Until then, the thing to press is in the step.
    setAttributes(next, { "data-absent": !after, "data-unready": !after?.isOpen, "data-urged": finished !== false });
    showReadiness(next);
    drawDots(states.slice(0, -1));
    drawChoices(states.filter(({ isOpen }) => isOpen));
  };
}

function createDot() {
  const element = make("span", "step-dot");
  /** @param {StepState} state */
  const draw = (state) => setAttributes(element, { "data-current": state.isCurrent, "data-finished": state.finished });
  return { element, draw };
}

/** Makes a button that goes to one step. @param {StepWords} words @param {(step: Step) => void} choose */
export function createChoice(words, choose) {
  const [name, note] = [make("span", ""), make("span", "step-note")];
  const element = make("button", "step-choice", { type: "button" }, name, " ", note);
  return {
    element,
    /** @param {StepState} state */
    draw(state) {
      setText(name, state.name);
      setText(note, state.finished ? words.finished : "");
      setAttributes(element, { "aria-current": state.isCurrent && "step" });
      element.onclick = () => choose(state.step);
    },
  };
}
