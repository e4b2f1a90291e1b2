/** A short list of the pupils who need help. Pressing a name opens that pupil's work. */

import { createButton } from "../../ui/buttons.js";
import { listIn, make, setText } from "../../ui/dom.js";
import { drawShape } from "../states.js";

/** @param {StageOf<"who-needs-me">} stage */
function createList({ body, send }) {
  const [title, list, note] = [make("h2", ""), make("ul", "needs"), make("p", "needs-note")];
  body.append(make("div", "desk-pane", {}, title, list, note));
  const drawNeeds = listIn(list, () => {
    const button = createButton("need", (view) => send(view.action));
    const shape = make("span", "state");
    button.element.prepend(shape);
    return {
      element: make("li", "", {}, button.element),
      /** @param {NeedView} view */
      draw(view) {
        drawShape(shape, view.shape);
        button.draw(view);
      },
    };
  });
  return (/** @type {ViewOf<"who-needs-me">} */ view) => {
    setText(title, view.label);
    setText(note, view.note);
    drawNeeds(view.needs);
  };
}

/** @type {Script<"who-needs-me">} */
export default { kinds: ["who-needs-me"], classes: "who-needs-me", create: createList };
