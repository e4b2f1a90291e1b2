import { createCard } from "../question-pane.js";

/** @type {Script<"predict" | "reveal">} */
export default { kinds: ["predict", "reveal"], classes: "activity", create: createCard };
