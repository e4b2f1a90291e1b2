/** A short list of pupils. Each opens that pupil's work. */

import { createButton } from "../../ui/buttons.js";
import { listIn, make, setText } from "../../ui/dom.js";

/** @typedef {ButtonView & { kind: string }} NeedView */

/** @param {Stage<Untyped>} stage */
function createList({ body, send }) {
  const [title, list, note] = [make("h2", ""), make("ul", "needs"), make("p", "needs-note")];
  body.append(make("div", "desk-card", {}, title, list, note));
  const drawNeeds = listIn(list, () => {
    const button = createButton("need", (view) => send(view.action));
    const shape = make("span", "state");
    button.element.prepend(shape);
    return {
      element: make("li", "", {}, button.element),
      /** @param {NeedView} view */
      draw(view) {
        shape.dataset.state = view.kind;
        button.draw(view);
      },
    };
  });
  return (/** @type {View & { needs: NeedView[], note: string }} */ view) => {
    setText(title, view.label);
    setText(note, view.note);
    drawNeeds(view.needs);
  };
}

/** @type {Script<"who-needs-me">} */
export default { kinds: ["who-needs-me"], classes: "who-needs-me", create: createList };
