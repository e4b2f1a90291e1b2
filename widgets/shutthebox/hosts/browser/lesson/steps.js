/** Shows a lesson one step at a time. It needs no Python, so it is the same on every host. */

import { tellTheNarrator } from "../../../ui/listening-event.js";
import { createBar } from "./bar.js";
import { stepsOf, stepWith } from "./dividing.js";
import { keepFitting } from "./fitting.js";
import { anchoredStep, linkedStep, namedStep, query, rememberedStep, rememberStep } from "./opening.js";
import { createEnding, createWaitingSign } from "./signposts.js";
import { awaitedBy, isFinished, statusesIn, watchStatuses } from "./statuses.js";

// These are the ways in which links.py lets a link say no.
const NO = ["no", "false", "off", "0"];

/** Shows the first step, and returns what guide.js steers by. Null if there is only one. @param {HTMLElement} barHolder */
export function showSteps(barHolder) {
  const lesson = /** @type {HTMLElement} */ (barHolder.parentElement);
  const ending = /** @type {HTMLElement} */ (lesson.querySelector(".stb-ending"));
  /** @type {StepWords} */
  const words = JSON.parse(barHolder.dataset.words ?? "");
  const steps = stepsOf(lesson, ending, words);
  // The ending counts as a step here.
  if (steps.length < 3) return null;

  // With `steps=no`, the lesson is one long page.
  const isWhole = NO.includes(query.get("steps") ?? "");
  const opening = rememberedStep(steps) ?? namedStep(steps);
  let current = opening ?? steps[0];
  // A link's game, and how far a pupil has got, are known only once the activities have come.
  let mayMove = !opening && !isWhole;
  /** @type {Guidance["open"]} */
  let open = null;
  const isOpen = (/** @type {Step} */ { part }) => !open || (open[0] <= part && part <= open[1]);
  const drawBar = createBar(barHolder, words, visit);
  const drawWaitingSign = createWaitingSign(words, visit);
  const drawEnding = createEnding(ending, words, visit);

  const controls = {
    onMove() {},
    part: () => (isWhole ? null : current.part),
    /** Closes the steps outside a range, and moves to the nearest open one. @param {Guidance["open"]} parts */
    keepWithin(parts) {
      open = parts;
      const allowed = steps.filter(isOpen);
      const nearest = allowed.find(({ part }) => part >= current.part) ?? allowed.at(-1) ?? current;
      if (nearest === current) draw();
      else go(nearest);
    },
    /** Moves the focus to the current step, which may have changed during a pause. */
    focusOnCurrent() {
      if (!isWhole && stepWith(steps, document.activeElement) !== current) focusOn(current, false);
    },
    /** @param {number} part */
    goToPart: (part) => go(steps.find((step) => step.part === part) ?? current),
  };

  function draw() {
    for (const step of steps) {
      const isAway = isWhole ? !isOpen(step) : step !== current;
      for (const element of step.elements) element.toggleAttribute("data-away", isAway);
    }
    if (isWhole) return;
    const statuses = statusesIn(lesson, steps);
    const states = steps.map((step, index) => ({
      step,
      name: step.isTheEnding ? step.title : words.numbered.replace("{number}", String(index + 1)).replace("{title}", () => step.title),
      isOpen: isOpen(step),
      finished: isFinished(statuses, step),
      isCurrent: step === current,
    }));
    const awaited = steps.indexOf(awaitedBy(statuses, current)[0]);
    drawBar(states);
    drawWaitingSign(current, states[awaited], awaited + 1);
    drawEnding(states);
  }

  /** Goes where the pupil has chosen, so that the browser's Back button returns from there. @param {Step} step */
  function visit(step) {
    if (isOpen(step) && step !== current) history.pushState(null, "");
    go(step);
  }

  /** @param {Step} step */
  function go(step) {
    if (!isOpen(step)) return;
    leave(current);
    [current, mayMove] = [step, false];
    rememberStep(step);
    history.replaceState({ part: step.part }, "");
    draw();
    focusOn(step, isWhole);
    if (!isWhole) scrollTo(0, 0);
    // This event makes stock widgets measure themselves, and fitting.js start afresh.
    dispatchEvent(new Event("resize"));
    controls.onMove();
    tellTheNarrator();
  }

  watchStatuses(lesson, () => {
    const linked = mayMove && linkedStep(statusesIn(lesson, steps));
    if (linked && linked !== current) go(linked);
    else draw();
  });
  history.replaceState({ part: current.part }, "");
  addEventListener("popstate", ({ state }) => {
    const earlier = steps.find(({ part }) => part === state?.part);
    if (earlier && !isWhole) go(earlier);
  });
  addEventListener("hashchange", () => go(anchoredStep(steps) ?? current));
  // A pupil who carries on with saved work goes to the last step that they had begun, unless sent elsewhere.
  lesson.addEventListener("stb-carried-on", () => {
    const begun = statusesIn(lesson, steps).filter((status) => status.begun && status.finished !== null);
    if (mayMove) go(begun.at(-1)?.step ?? current);
  });
  barHolder.hidden = ending.hidden = isWhole;
  document.body.toggleAttribute("data-in-steps", !isWhole);
  if (!isWhole) keepFitting(lesson);
  draw();
  return controls;
}

/** Focuses a step's heading, which a screen reader then reads. @param {Step} step @param {boolean} scrolls */
function focusOn({ elements: [first] }, scrolls) {
  const start = /** @type {HTMLElement} */ (first.querySelector(":scope > :is(h1, h2)") ?? first);
  start.tabIndex = -1;
  start.focus({ preventScroll: !scrolls });
}

/** Closes a step's dialogs and full screen, which would block the page once hidden. @param {Step} step */
function leave({ elements }) {
  for (const element of elements) {
    for (const dialog of element.querySelectorAll("dialog[open]")) dialog.dispatchEvent(new Event("cancel"));
    if (element.contains(document.fullscreenElement)) document.exitFullscreen();
  }
}

/** @typedef {ReturnType<typeof showSteps>} Steps */
