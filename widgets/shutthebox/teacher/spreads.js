/** How many pupils gave each answer, as bars. */

import { createButton } from "../ui/buttons.js";
import { listIn, make, setAttributes, setText } from "../ui/dom.js";
import { withoutBidiControls } from "../ui/language.js";
import { drawShape } from "./states.js";

/** @param {(view: ButtonView) => void} press */
function createBar(press) {
  const [label, count, note, who] = ["bar-label", "bar-count", "bar-note", "bar-who"].map((name) => make("span", name));
  const words = make("span", "");
  const right = make("span", "state", { role: "img" });
  const fill = make("span", "bar-fill");
  const button = createButton("bar-button", press);
  label.append(words, right);
  const element = make("li", "spread-bar", {}, label, make("span", "bar-track", {}, fill, count), note, who, button.element);
  return {
    element,
    /** @param {SpreadBarView} view */
    draw(view) {
      setText(words, view.label);
      setText(count, String(view.count));
      setText(note, view.note);
      setText(who, view.who);
      button.draw(view.button);
      setAttributes(right, { hidden: !view.right, "aria-label": view.right?.label });
      if (view.right) drawShape(right, view.right.shape);
      element.toggleAttribute("data-right", Boolean(view.right));
      fill.style.width = `calc(${view.share} * (100% - 2.6em))`;
    },
  };
}

/** @param {(view: ButtonView) => void} press */
export function createSpread(press = () => {}) {
  const [title, bars] = [make("p", "spread-title"), make("ul", "")];
  const drawBars = listIn(bars, () => createBar(press));
  return {
    element: make("div", "spread", {}, title, bars),
    /** @param {SpreadView} view */
    draw(view) {
      setText(title, view.title);
      // Every bar starts level with the others, however long the labels are.
      bars.style.setProperty("--stb-letters", String(Math.max(...view.bars.map(({ label }) => withoutBidiControls(label).length))));
      drawBars(view.bars);
    },
  };
}
