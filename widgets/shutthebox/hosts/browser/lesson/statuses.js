/** How each of a page's activities stands. activity.js writes that on its root. */

import { parse } from "../../../ui/storage.js";
import { stepWith } from "./dividing.js";

/** @typedef {StepStatus & { step: Step | undefined }} PlacedStanding */

/** @param {HTMLElement} lesson @param {Step[]} steps @returns {PlacedStanding[]} */
export function standingsIn(lesson, steps) {
  const roots = [...lesson.querySelectorAll("[data-step-status]")];
  return roots.map((root) => ({ ...parse(root.getAttribute("data-step-status")), step: stepWith(steps, root) }));
}

/** @param {HTMLElement} lesson @param {() => void} changed */
export function watchStandings(lesson, changed) {
  const observer = new MutationObserver(changed);
  observer.observe(lesson, { subtree: true, attributeFilter: ["data-step-status"] });
  // Voila may draw an activity before it puts it on the page.
  observer.observe(document.body, { attributeFilter: ["data-alive"] });
}

/** Null for a step with nothing in it to finish. @param {PlacedStanding[]} standings @param {Step} step */
export function isFinished(standings, step) {
  const toFinish = standings.filter((one) => one.step === step && one.finished !== null);
  return toFinish.length ? toFinish.every((one) => one.finished) : null;
}

/** The other steps that this one is waiting for. @param {PlacedStanding[]} standings @param {Step} step */
export function awaitedBy(standings, step) {
  const places = standings.filter((one) => one.step === step).flatMap((one) => one.waits_for);
  const awaited = standings.filter((one) => places.includes(one.place)).flatMap((one) => one.step ?? []);
  return [...new Set(awaited)].filter((other) => other !== step);
}
