/** Shrinks a step's activities a little, if that lets it fit the screen without scrolling. */

// The scales to try, largest first.
const SIZES = [1, 0.95, 0.9, 0.85, 0.8, 0.76];
// On a phone, everything is as small as it should be already.
const NARROWEST_PX = 620;

/** @param {HTMLElement} lesson */
export function keepFitting(lesson) {
  let size = 1;
  const overflows = () => document.documentElement.scrollHeight > innerHeight;

  /** Applies a scale, and says whether the step then fits. @param {number} tried */
  function fitsAt(tried) {
    lesson.style.setProperty("--stb-fit", String(tried));
    return !overflows();
  }

  /** Shrinks the step until it fits. It never grows again, so that buttons stay under a child's finger. */
  function fit() {
    if (innerWidth < NARROWEST_PX || !overflows()) return;
    size = SIZES.filter((smaller) => smaller < size).find(fitsAt) ?? size;
    fitsAt(size);
  }

  function startAfresh() {
    size = 1;
    fitsAt(size);
    fit();
  }

  new ResizeObserver(() => requestAnimationFrame(fit)).observe(lesson);
  // An on-screen keyboard also resizes the window, and that is no reason to change the scale.
  addEventListener("resize", () => document.activeElement?.matches("input, textarea") || startAfresh());
}
