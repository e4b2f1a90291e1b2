/** How a page was reached, which is the only clue to whether the same child still has the device. */

import { bookOnThePage } from "./book.js";

export function arrivalType() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type ?? "navigate";
}

export function wasReloaded() {
  return arrivalType() === "reload";
}

/** Leaves a class's page for the one that asks who is there. The work is hidden at once. */
export function goToTheDoor() {
  document.documentElement.style.display = "none";
  location.replace(`${bookOnThePage()?.base}shutthebox/who?then=${encodeURIComponent(location.pathname + location.search)}`);
}
