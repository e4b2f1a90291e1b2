import { createCard } from "../card.js";

/** @type {Script} */
export default { kinds: ["quiz"], classes: "activity", create: createCard };
