/** Back, Next, where you are, and the list of steps that opens from there. */

import { listIn, make, setAttributes, setText } from "../../../ui/dom.js";
import { guardTaps, showReadiness } from "../../../ui/taps.js";

/** @typedef {{ step: Step, name: string, isOpen: boolean, finished: boolean | null, isCurrent: boolean }} Stop */

/** @param {HTMLElement} around @param {StepWords} words @param {(step: Step) => void} go */
export function createBar(around, words, go) {
  const find = (/** @type {string} */ name) => /** @type {HTMLElement} */ (around.querySelector(`.stb-${name}`));
  const [back, next, where, said, wait] = ["step-back", "step-next", "step-where", "step-said", "step-wait"].map(find);
  const list = /** @type {HTMLDialogElement} */ (find("step-list"));
  /** @type {Stop[]} */
  let stops = [];

  /** @param {number} by */
  function move(by) {
    const stop = stops[stops.findIndex(({ isCurrent }) => isCurrent) + by];
    if (stop?.isOpen) go(stop.step);
    else setText(wait, words.wait);
  }

  /** @param {Step} step */
  function choose(step) {
    list.close();
    go(step);
  }

  guardTaps(around);
  back.addEventListener("click", () => move(-1));
  next.addEventListener("click", () => move(1));
  where.addEventListener("click", () => list.showModal());
  const drawDots = listIn(find("step-dots"), createDot);
  const drawChoices = listIn(find("step-choices"), () => createChoice(words, choose));

  /** @param {Stop[]} all */
  return (all) => {
    stops = all;
    const place = stops.findIndex(({ isCurrent }) => isCurrent);
    const { step, finished } = stops[place];
    const [before, after] = [stops[place - 1], stops[place + 1]];
    const count = words.where.replace("{number}", String(place + 1)).replace("{count}", String(stops.length - 1));
    setText(said, step.isTheEnding ? words.end : count);
    setText(wait, after && !after.isOpen && finished !== false ? words.wait : "");
    setAttributes(back, { "data-absent": !before?.isOpen });
    // Until the step is finished, the one obvious thing to press is in the step.
    setAttributes(next, { "data-absent": !after, "data-unready": !after?.isOpen, "data-urged": finished !== false });
    showReadiness(next);
    drawDots(stops.slice(0, -1));
    drawChoices(stops.filter(({ isOpen }) => isOpen));
  };
}

function createDot() {
  const element = make("span", "step-dot");
  /** @param {Stop} stop */
  const draw = (stop) => setAttributes(element, { "data-current": stop.isCurrent, "data-finished": stop.finished });
  return { element, draw };
}

/** @param {StepWords} words @param {(step: Step) => void} choose */
export function createChoice(words, choose) {
  const [name, note] = [make("span", ""), make("span", "step-note")];
  const element = make("button", "step-choice", { type: "button" }, name, " ", note);
  return {
    element,
    /** @param {Stop} stop */
    draw(stop) {
      setText(name, stop.name);
      setText(note, stop.finished ? words.finished : "");
      setAttributes(element, { "aria-current": stop.isCurrent && "step" });
      element.onclick = () => choose(stop.step);
    },
  };
}
