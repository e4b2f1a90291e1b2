/** A page's scripts are separate bundles, so they tell the narrator of a change by an event. */

export const CHANGED = "stb-listening";

/** Call this when the step on show changes, or the choice of speech, sounds or switches. */
export function tellTheNarrator() {
  document.dispatchEvent(new Event(CHANGED));
}
