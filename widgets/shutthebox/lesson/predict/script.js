import { createCard } from "../card.js";

/** @type {Script<"predict" | "reveal">} */
export default { kinds: ["predict", "reveal"], classes: "activity", create: createCard };
