/** Lets styles follow an element's width. Container queries would do it, but need Safari 16. */

import { make } from "./dom.js";

// A layout that makes a scrollbar come must not make it go again, or the page would flicker.
const SCROLLBAR_PX = 20;
/** The widths at which an activity's layout changes. */
export const ROOT_WIDTHS = [420, 620, 760, 940];

/**
 * Sets --stb-NAME-unit on the holder to 1% of the element's width, and lists in its
 * data-NAME-from each of the `steps` that the width has reached.
 * @param {HTMLElement} element It must be positioned.
 * @param {{ holder: HTMLElement, signal?: AbortSignal }} stage
 * @param {string} name
 * @param {number[]} steps
 */
export function shareWidth(element, { holder, signal }, name, steps = []) {
  // It has no height, so nothing that the styles then do is heard of here again.
  const ruler = element.appendChild(make("span", "ruler"));
  let shared = 0;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const { width } = contentRect;
    const onlyAScrollbar = steps.length > 0 && width > shared && width - shared < SCROLLBAR_PX;
    if (!width || onlyAScrollbar) return;
    shared = width;
    holder.style.setProperty(`--stb-${name}-unit`, `${width / 100}px`);
    holder.setAttribute(`data-${name}-from`, steps.filter((step) => width >= step).join(" "));
  });
  observer.observe(ruler);
  signal?.addEventListener("abort", () => observer.disconnect());
}
