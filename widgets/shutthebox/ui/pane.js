/** The bordered box that a question is drawn in, with its heading, its progress and its text. */

import { setWords } from "./bold.js";
import { make, setText } from "./dom.js";
import { icon } from "./icons.js";
import { createListening } from "./listening.js";

/** @param {Stage} stage @param {Element[]} parts These go under the text. */
export function createPane(stage, parts) {
  const kind = make("span", "kind");
  const progress = make("span", "progress");
  const listening = createListening(stage);
  const head = make("div", "activity-head", {}, icon("tick"), kind, progress, ...listening.elements);
  const text = make("p", "question");
  stage.body.append(make("div", "pane", { tabindex: -1 }, head, text, ...parts));
  return (/** @type {PaneView} */ view) => {
    setText(kind, view.heading);
    setText(progress, view.progress);
    setWords(text, view.text);
    listening.draw(view);
  };
}
