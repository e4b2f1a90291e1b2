import { createCard } from "../shared/browser/card.js";

/** @type {Script} */
export default { kinds: ["quiz"], classes: "activity", create: createCard };
