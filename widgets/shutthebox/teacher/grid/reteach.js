/** The summary of what to reteach. While it is open, the browser prints nothing else. */

import { createButton, localButton } from "../../ui/buttons.js";
import { make, setAttributes, whenChanged } from "../../ui/dom.js";
import { languageAt } from "../../ui/language.js";

/** @param {ReteachView} view */
function pageOf(view) {
  const items = view.items.map(({ title, about, points, who }) => {
    const list = make("ul", "", {}, ...points.map((point) => make("li", "", {}, point)));
    return make("li", "", {}, make("h3", "", {}, title), make("p", "", {}, about), list, make("p", "bar-who", {}, who));
  });
  const notes = view.notes.map((note) => make("p", "", {}, note));
  return make("div", "reteach", {}, make("h2", "", {}, view.title), make("p", "", {}, view.about), make("ol", "", {}, ...items), ...notes);
}

/** @param {AbortSignal} signal */
export function createReteach(signal) {
  const button = createButton("primary", () => print());
  const onScreen = make("div", "");
  const element = make("div", "summary", {}, button.element, onScreen);
  const onPaper = make("div", "root on-paper");
  signal.addEventListener("abort", () => onPaper.remove());
  const draw = whenChanged((/** @type {ReteachView | null} */ view) => {
    element.hidden = !view;
    if (!view) return onPaper.remove();
    button.draw(localButton(view.print));
    onScreen.replaceChildren(pageOf(view));
    setAttributes(onPaper, languageAt(element));
    onPaper.replaceChildren(pageOf(view));
    document.body.append(onPaper);
  });
  return { element, draw };
}
