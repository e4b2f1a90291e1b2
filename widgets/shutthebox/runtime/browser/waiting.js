/** Says why a tap has had no answer, beside what was tapped. The top of a board is often out of sight. */

import { make, setText } from "../../ui/dom.js";

/** @param {HTMLElement} root */
export function createWaitingNotice(root) {
  const element = make("p", "waiting-notice", { "aria-live": "polite" });
  /** @param {Event} event */
  function moveBeside({ target }) {
    const used = /** @type {Element} */ (target);
    const { top, bottom } = (used.closest("button") ?? used).getBoundingClientRect();
    const goesAbove = top > innerHeight / 2;
    element.style.top = `${(goesAbove ? top : bottom) - root.getBoundingClientRect().top + root.scrollTop}px`;
    element.toggleAttribute("data-above", goesAbove);
  }
  for (const type of ["click", "keydown"]) root.addEventListener(type, moveBeside, { capture: true });
  root.append(element);
  return (/** @type {string} */ text) => setText(element, text);
}
