/** A bench where results are added and removed. */

import { createBench } from "../shared/browser/bench.js";
import { createEntries, createIntake } from "./intake.js";

/** @param {Stage} stage */
function createResults(stage) {
  const bench = createBench(stage);
  const intake = createIntake(stage.send);
  const entries = createEntries((view) => stage.send(view.action));
  bench.extras.after(entries.element);
  return (/** @type {ResultsView} */ view) => {
    // On the teacher's page results come in by themselves, so typing them comes last.
    if (!intake.element.parentNode) (view.intake?.first ? bench.controls : bench.extras).after(intake.element);
    bench.draw(view);
    intake.draw(view.intake);
    entries.draw(view.entries);
  };
}

/** @type {Script} */
export default { kinds: ["class-results"], classes: "activity bench", create: createResults };
