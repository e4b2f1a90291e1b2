/** Asks Python for the next step after a pause. A pupil's kernel has no timers of its own. */

/** @param {Stage<Untyped>} stage @returns {(milliseconds: number | null, moment: unknown) => void} */
export function createTicker({ root, send, signal }) {
  let timer = 0;
  /** @type {unknown} */
  let timing = null;
  let due = false;
  let inSight = false;

  // A computer further down a lesson should not play its turn before anyone is watching.
  function tickIfSeen() {
    if (!(due && inSight)) return;
    [due, timing] = [false, null];
    send({ type: "tick" });
  }
  const watcher = new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
    tickIfSeen();
  });
  watcher.observe(root);
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    watcher.disconnect();
  });

  // Drawing the same moment again, as any tap does, must not restart the wait.
  return (milliseconds, moment) => {
    if (milliseconds !== null && moment === timing) return;
    clearTimeout(timer);
    [due, timing] = [false, milliseconds === null ? null : moment];
    if (milliseconds === null) return;
    timer = setTimeout(() => {
      due = true;
      tickIfSeen();
    }, milliseconds);
  };
}
