/** The grid on the teacher's page. */

import { createGrid } from "./grid.js";

/** @param {StageOf<"class-view">} stage */
function createPeriodGrid(stage) {
  const grid = createGrid(stage);
  stage.body.append(grid.element);
  return (/** @type {ViewOf<"class-view">} */ view) => grid.draw(view.grid, view.message);
}

/** @type {Script<"class-view">} */
export default { kinds: ["class-view"], classes: "class-view", holdsOthers: true, create: createPeriodGrid };
