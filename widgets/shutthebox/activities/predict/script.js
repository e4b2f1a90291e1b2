import { createCard } from "../shared/browser/card.js";

/** @type {Script} */
export default { kinds: ["predict", "reveal"], classes: "activity", create: createCard };
