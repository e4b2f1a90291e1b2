import { createCard } from "../card.js";

/** @type {Script<"quiz">} */
export default { kinds: ["quiz"], classes: "activity", create: createCard };
