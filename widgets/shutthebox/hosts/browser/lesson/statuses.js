/** Reads each activity's `StepStatus`, which activity.js writes on the activity's root element. */

import { stepWith } from "./dividing.js";

const ATTRIBUTE = "data-step-status";

/** @param {HTMLElement} lesson @param {Step[]} steps @returns {ActivityStatus[]} */
export function statusesIn(lesson, steps) {
  return [...lesson.querySelectorAll(`[${ATTRIBUTE}]`)].map((root) => {
    /** @type {StepStatus} */
    const status = JSON.parse(root.getAttribute(ATTRIBUTE) ?? "");
    return { ...status, step: stepWith(steps, root) };
  });
}

/** @param {HTMLElement} lesson @param {() => void} onChange */
export function watchStatuses(lesson, onChange) {
  const observer = new MutationObserver(onChange);
  observer.observe(lesson, { subtree: true, attributeFilter: [ATTRIBUTE] });
  // Voila may draw an activity before it puts the activity on the page.
  observer.observe(document.body, { attributeFilter: ["data-alive"] });
}

/** Whether a step is finished. Null if it has nothing to finish. @param {ActivityStatus[]} statuses @param {Step} step */
export function isFinished(statuses, step) {
  const toFinish = statuses.filter((status) => status.step === step && status.finished !== null);
  return toFinish.length ? toFinish.every((status) => status.finished) : null;
}

/** Lists the other steps that this one is waiting for. @param {ActivityStatus[]} statuses @param {Step} step */
export function awaitedBy(statuses, step) {
  const places = statuses.filter((status) => status.step === step).flatMap((status) => status.waits_for);
  const awaited = statuses.filter((status) => places.includes(status.place)).flatMap((status) => status.step ?? []);
  return [...new Set(awaited)].filter((other) => other !== step);
}
