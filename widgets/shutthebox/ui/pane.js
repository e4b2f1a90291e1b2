/** The bordered box that a question is drawn in, with its heading, its progress and its text. */

import { setWords } from "./bold.js";
import { make, setText } from "./dom.js";
import { icon } from "./icons.js";
import { createReadAloud } from "./speech.js";

/** @param {Stage} stage @param {Element[]} parts These go under the text. */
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
    setWords(text, view.text);
    readAloud.draw(view);
  };
}
