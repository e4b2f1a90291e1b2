/** Shows a lesson one step at a time. It needs no Python, so it is the same on every host. */

import { createBar } from "./bar.js";
import { stepsOf, stepWith } from "./dividing.js";
import { keepFitting } from "./fitting.js";
import { anchoredPlace, linkedPlace, namedPlace, query, rememberedPlace, rememberPlace } from "./opening.js";
import { createEnding, createWaitingSign } from "./signposts.js";
import { awaitedBy, isFinished, standingsIn, watchStandings } from "./statuses.js";

// As links.py reads them.
const NO = ["no", "false", "off", "0"];

/** Null if the lesson has no headings. @param {HTMLElement} around The holder of the bar. */
export function showSteps(around) {
  const lesson = /** @type {HTMLElement} */ (around.parentElement);
  const ending = /** @type {HTMLElement} */ (lesson.querySelector(".stb-ending"));
  /** @type {StepWords} */
  const words = JSON.parse(around.dataset.words ?? "");
  const steps = stepsOf(lesson, ending, words);
  if (steps.length < 3) return null;

  const isWhole = NO.includes(query.get("steps") ?? "");
  const opening = rememberedPlace(steps) ?? namedPlace(steps);
  let current = opening ?? steps[0];
  // A link's game is known only once the activities have come.
  let mayFollowTheLink = !opening && !isWhole;
  /** @type {Guidance["open"]} */
  let open = null;
  const isOpen = (/** @type {Step} */ { part }) => !open || (open[0] <= part && part <= open[1]);
  const drawBar = createBar(around, words, go);
  const drawWaitingSign = createWaitingSign(words, go);
  const drawEnding = createEnding(ending, words, go);

  const shown = {
    onMove() {},
    part: () => (isWhole ? null : current.part),
    /** @param {Guidance["open"]} parts */
    keepWithin(parts) {
      open = parts;
      const allowed = steps.filter(isOpen);
      const nearest = allowed.find(({ part }) => part >= current.part) ?? allowed.at(-1) ?? current;
      if (nearest === current) draw();
      else go(nearest);
    },
    /** For when the step has changed behind a cover. */
    takeBackTheFocus() {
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
    const standings = standingsIn(lesson, steps);
    const stops = steps.map((step, place) => ({
      step,
      name: step.isTheEnding ? step.title : words.numbered.replace("{number}", String(place + 1)).replace("{title}", () => step.title),
      isOpen: isOpen(step),
      finished: isFinished(standings, step),
      isCurrent: step === current,
    }));
    const awaited = steps.indexOf(awaitedBy(standings, current)[0]);
    drawBar(stops);
    drawWaitingSign(current, stops[awaited], awaited + 1);
    drawEnding(stops);
  }

  /** @param {Step} step */
  function go(step) {
    if (!isOpen(step)) return;
    leave(current);
    [current, mayFollowTheLink] = [step, false];
    rememberPlace(step);
    draw();
    focusOn(step, isWhole);
    if (!isWhole) scrollTo(0, 0);
    // It makes stock widgets measure themselves, and fitting.js start afresh.
    dispatchEvent(new Event("resize"));
    shown.onMove();
  }

  watchStandings(lesson, () => {
    const linked = mayFollowTheLink && linkedPlace(standingsIn(lesson, steps));
    if (linked && linked !== current) go(linked);
    else draw();
  });
  addEventListener("hashchange", () => go(anchoredPlace(steps) ?? current));
  lesson.addEventListener("stb-carried-on", () => {
    const begun = standingsIn(lesson, steps).filter((one) => one.begun && one.finished !== null);
    if (!isWhole) go(begun.at(-1)?.step ?? current);
  });
  around.hidden = ending.hidden = isWhole;
  document.body.toggleAttribute("data-in-steps", !isWhole);
  if (!isWhole) keepFitting(lesson);
  draw();
  return shown;
}

/** A screen reader then says its heading. @param {Step} step @param {boolean} scrolls */
function focusOn({ elements: [first] }, scrolls) {
  const start = /** @type {HTMLElement} */ (first.querySelector(":scope > :is(h1, h2)") ?? first);
  start.tabIndex = -1;
  start.focus({ preventScroll: !scrolls });
}

/** A hidden dialog, or a hidden board on the full screen, would block the whole page. @param {Step} step */
function leave({ elements }) {
  for (const element of elements) {
    for (const dialog of element.querySelectorAll("dialog[open]")) dialog.dispatchEvent(new Event("cancel"));
    if (element.contains(document.fullscreenElement)) document.exitFullscreen();
  }
}

/** @typedef {ReturnType<typeof showSteps>} Steps */
