/** A class's grid of facts, on a page of its own. */

import { createFactGrid } from "./fact-grid.js";

/** @param {StageOf<"class-facts">} stage */
function createClassFacts(stage) {
  const grid = createFactGrid(stage);
  stage.body.append(grid.element);
  return (/** @type {ViewOf<"class-facts">} */ view) => grid.draw(view.facts);
}

/** @type {Script<"class-facts">} */
export default { kinds: ["class-facts"], classes: "class-facts", create: createClassFacts };
