/** A bench where results are added and removed. */

import { createBench } from "../../games/common/bench.js";
import { createEntries, createIntake } from "./intake.js";
import { createReview } from "./review.js";

/** @param {StageOf<"class-results">} stage */
function createResults(stage) {
  const bench = createBench(stage);
  const intake = createIntake(stage);
  const entries = createEntries((view) => stage.send(view.action));
  const review = createReview(stage.send);
  bench.extras.after(entries.element);
  return (/** @type {ViewOf<"class-results">} */ view) => {
    if (!intake.element.parentNode) (view.intake?.first ? bench.controls : bench.extras).after(intake.element, review.element);
    bench.draw(view);
    intake.draw(view.intake);
    intake.element.hidden ||= Boolean(view.review);
    review.draw(view.review);
    entries.draw(view.entries);
  };
}

/** @type {Script<"class-results">} */
export default { kinds: ["class-results"], classes: "activity bench", create: createResults };
