/** Shrinks a step's activities a little, if that lets it fit the screen, or at least shows its main button. */

// The scales to try, largest first.
const SIZES = [1, 0.95, 0.9, 0.85, 0.8, 0.76];
// On a phone, everything is as small as it should be already.
const NARROWEST_PX = 620;

/** @param {HTMLElement} lesson */
export function keepFitting(lesson) {
  let size = 1;
  const overflows = () => document.documentElement.scrollHeight > innerHeight;

  const scaleTo = (/** @type {number} */ tried) => lesson.style.setProperty("--stb-fit", String(tried));

  /** Applies a scale, and says whether the step then fits. @param {number} tried */
  function fitsAt(tried) {
    scaleTo(tried);
    return !overflows();
  }

  /** Applies a scale, and says whether the main button is then above the bar of steps, with no scrolling. @param {number} tried */
  function showsTheButtonAt(tried) {
    scaleTo(tried);
    const button = [...lesson.querySelectorAll(".stb-primary")].find((one) => one.clientHeight > 0);
    const barTop = lesson.querySelector(".stb-steps")?.getBoundingClientRect().top ?? innerHeight;
    return !button || button.getBoundingClientRect().bottom + scrollY <= barTop;
  }

  /** Shrinks the step until it fits. It never grows again, so that buttons stay under a child's finger. */
  function fit() {
    if (innerWidth < NARROWEST_PX || !overflows()) return;
    const smaller = SIZES.filter((other) => other < size);
    size = smaller.find(fitsAt) ?? [size, ...smaller].find(showsTheButtonAt) ?? size;
    scaleTo(size);
  }

  function startAfresh() {
    size = 1;
    scaleTo(size);
    fit();
  }

  new ResizeObserver(() => requestAnimationFrame(fit)).observe(lesson);
  // An on-screen keyboard also resizes the window, and that is no reason to change the scale.
  addEventListener("resize", () => document.activeElement?.matches("input, textarea") || startAfresh());
}
