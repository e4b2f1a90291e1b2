/** A bench whose charts fill over a few frames. */

import { createBench } from "../bench.js";
import { createTicker } from "../../../ui/ticker.js";

/** @param {Stage<Untyped>} stage */
function createLab(stage) {
  const bench = createBench(stage);
  const tick = createTicker(stage);
  return (/** @type {BenchView & { tick: number | null }} */ view) => {
    bench.draw(view);
    stage.root.toggleAttribute("data-playing", view.tick !== null);
    tick(view.tick, view.progress);
  };
}

/** @type {Script<"lab">} */
export default { kinds: ["lab"], classes: "activity bench", create: createLab };
