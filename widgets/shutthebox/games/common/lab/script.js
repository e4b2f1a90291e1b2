/** A bench whose charts fill over a few ticks. */

import { createBench } from "../bench.js";
import { createTicker } from "../../../ui/ticker.js";

/** @param {StageOf<"lab">} stage */
function createLab(stage) {
  const bench = createBench(stage);
  const tick = createTicker(stage);
  return (/** @type {ViewOf<"lab">} */ view) => {
    bench.draw(view);
    stage.root.toggleAttribute("data-playing", view.tick !== null);
    tick(view.tick, view.progress);
  };
}

/** @type {Script<"lab">} */
export default { kinds: ["lab"], classes: "activity bench", create: createLab };
