/** Lets styles follow an element's width. Container queries would do it, but need Safari 16. */

import { make } from "./dom.js";

// Growth of less than this is ignored. Otherwise a scrollbar could come and go for ever.
const SCROLLBAR_PX = 20;
/** The widths at which an activity's layout changes. */
export const ROOT_WIDTHS = [420, 620, 760, 940];

/**
 * Sets --stb-NAME-unit on the holder to 1% of the element's width, and lists in its
 * data-NAME-from each of the `breakpoints` that the width has reached.
 * @param {HTMLElement} element It must be positioned.
 * @param {{ holder: HTMLElement, signal?: AbortSignal }} stage
 * @param {string} name
 * @param {number[]} breakpoints
 */
export function shareWidth(element, { holder, signal }, name, breakpoints = []) {
  // The ruler has no height, so a new layout's change of height does not call the observer again.
  const ruler = element.appendChild(make("span", "ruler"));
  let shared = 0;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width } = contentRect;
    const onlyAScrollbar = breakpoints.length > 0 && width > shared && width - shared < SCROLLBAR_PX;
    if (!width || onlyAScrollbar) return;
    shared = width;
    holder.style.setProperty(`--stb-${name}-unit`, `${width / 100}px`);
    holder.setAttribute(`data-${name}-from`, breakpoints.filter((least) => width >= least).join(" "));
  });
  observer.observe(ruler);
  signal?.addEventListener("abort", () => observer.disconnect());
}
