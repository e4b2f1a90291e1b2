/** The button that makes a game fill the screen. */

import { createButton, localButton } from "../../ui/buttons.js";

/** @param {Stage} stage */
export function createFullScreen({ root, signal }) {
  let words = { enter: "", leave: "" };
  const isFull = () => root.hasAttribute("data-full");
  const button = createButton("quiet compact", () => {
    if (document.fullscreenElement === root) document.exitFullscreen();
    // Where the browser refuses, as an iPhone does, the board still fills the window.
    else if (!isFull()) root.requestFullscreen?.().catch(() => {});
    setFull(!isFull());
  });

  /** @param {boolean} full */
  function setFull(full) {
    root.toggleAttribute("data-full", full);
    button.draw(full ? localButton(words.leave, "leave") : localButton(words.enter, "enter"));
  }

  const follow = () => setFull(document.fullscreenElement === root);
  document.addEventListener("fullscreenchange", follow, { signal });
  return {
    element: button.element,
    /** @param {FullScreenView} labels */
    draw(labels) {
      words = labels;
      setFull(isFull());
    },
  };
}
