/** Scrolls as little as it can, so that a pupil sees what to look at and what to press. */

/**
 * Does nothing if the pupil has scrolled away from these.
 * @param {Element[]} parts If they do not all fit, the last one is sure to show.
 */
export function keepInSight(...parts) {
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const isNear = boxes.some(({ top }) => top < innerHeight) && boxes.some(({ bottom }) => bottom > 0);
  if (isNear) for (const part of parts) part.scrollIntoView({ block: "nearest" });
}
