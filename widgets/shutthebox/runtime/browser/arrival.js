/** Decides whether this is the same child coming back to the page, or someone opening it anew. */

import { parse, tab } from "../../ui/storage.js";

// The tab notes under this key where the teacher has just sent it.
const LED = "led-to";
const LONGEST_LEAD_MS = 2 * 60 * 1000;

/** Whether the page was reloaded. Back, Forward, a duplicated tab and being sent here by the teacher all count. */
export function wasReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const { path, at } = parse(tab.read(LED));
  const wasLed = path === location.pathname && Date.now() - Number(at) < LONGEST_LEAD_MS;
  return arrival?.type !== "navigate" || wasLed;
}

/** Goes to another lesson as the same child, so that any work there resumes without an offer. @param {string} path */
export function leadTo(path) {
  tab.write(LED, JSON.stringify({ path, at: Date.now() }));
  location.replace(path);
}
