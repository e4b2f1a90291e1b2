import { createCard } from "../question-pane.js";

/** @type {Script<"quiz">} */
export default { kinds: ["quiz"], classes: "activity", create: createCard };
