/** How a page came to be open. */

import { parse, tab } from "../../ui/storage.js";

const LED = "led-to";
const LONGEST_LEAD_MS = 2 * 60 * 1000;

/** Back, Forward and a duplicated tab count too, and so does being led here by the teacher. */
export function wasReloaded() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const { path, at } = parse(tab.read(LED)) ?? {};
  const wasLed = path === location.pathname && Date.now() - at < LONGEST_LEAD_MS;
  return arrival?.type !== "navigate" || wasLed;
}

/** It is the same child who arrives, so any work there is theirs. @param {string} path */
export function leadTo(path) {
  tab.write(LED, JSON.stringify({ path, at: Date.now() }));
  location.replace(path);
}
