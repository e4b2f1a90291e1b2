/** The card that an activity is set on: what kind it is, how far along, and its question. */

import { make, setText } from "./dom.js";
import { icon } from "./icons.js";
import { createReadAloud } from "./speech.js";

/** @param {Stage} stage @param {Element[]} parts */
export function createPane({ body, signal }, parts) {
  const kind = make("span", "kind");
  const progress = make("span", "progress");
  const readAloud = createReadAloud(signal);
  const head = make("div", "activity-head", {}, icon("tick"), kind, progress, readAloud.element);
  const text = make("p", "question");
  body.append(make("div", "pane", { tabindex: -1 }, head, text, ...parts));
  return (/** @type {PaneView} */ view) => {
    setText(kind, view.heading);
    setText(progress, view.progress);
    setText(text, view.text);
    readAloud.draw(view);
  };
}
