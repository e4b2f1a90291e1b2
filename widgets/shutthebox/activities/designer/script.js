import { createBench } from "../shared/browser/bench.js";

/** @type {Script} */
export default { kinds: ["designer"], classes: "activity bench", create: (stage) => createBench(stage).draw };
