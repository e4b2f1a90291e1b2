import { createCard } from "../card.js";

/** @type {Script} */
export default { kinds: ["predict", "reveal"], classes: "activity", create: createCard };
