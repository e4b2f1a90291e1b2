/** Sends a "tick" after a pause, for autoplay and the like. Python has no timers of its own. */

/**
 * @param {Stage<{ type: "tick" }>} stage
 * @returns {(milliseconds: number | null, moment: unknown) => void} Schedules a tick, or with null
 *   cancels it. `moment` is any value that changes when the wait should start again.
 */
export function createTicker({ root, send, signal }) {
  let timer = 0;
  /** @type {unknown} */
  let timedMoment = null;
  let due = false;
  let inSight = false;

  // A computer further down a lesson should not play its turn before anyone is watching.
  function tickIfSeen() {
    if (!(due && inSight)) return;
    [due, timedMoment] = [false, null];
    send({ type: "tick" });
  }
  const observer = new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
    tickIfSeen();
  });
  observer.observe(root);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    observer.disconnect();
  });

  // Drawing the same moment again, as any tap does, must not restart the wait.
  return (milliseconds, moment) => {
    if (milliseconds !== null && moment === timedMoment) return;
    clearTimeout(timer);
    [due, timedMoment] = [false, milliseconds === null ? null : moment];
    if (milliseconds === null) return;
    timer = setTimeout(() => {
      due = true;
      tickIfSeen();
    }, milliseconds);
  };
}
