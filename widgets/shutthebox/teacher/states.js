/** Draws the symbols that states.py describes. */

import { make } from "../ui/dom.js";

/** @param {HTMLElement} element A span with the class "state". @param {ShapeView} shape */
export function drawShape(element, { svg, colour }) {
  // The SVG is used as a mask, so that the theme and forced colours can set its colour.
  element.style.setProperty("--stb-shape", `url("data:image/svg+xml,${encodeURIComponent(svg)}")`);
  element.style.setProperty("--stb-shape-colour", `var(--stb-${colour})`);
}

/** Makes one entry of a key: a symbol and its label. @param {LabelledShapeView} view */
export function keyEntry({ label, shape }) {
  const symbol = make("span", "state");
  drawShape(symbol, shape);
  return make("li", "", {}, symbol, label);
}
