/** A card with a picture of each way that has been found. */

import { createCard } from "../../../lesson/question-pane.js";
import { listIn, make } from "../../../ui/dom.js";
import { createPicture } from "../../../ui/picture.js";

/** @param {Stage<Untyped>} stage */
function createHunt(stage) {
  const found = make("div", "found");
  const drawCard = createCard(stage, { atEnd: [found] });
  const drawFound = listIn(found, createPicture);
  return (/** @type {CardSheetView & { found: string[] }} */ view) => {
    drawCard(view);
    drawFound(view.found);
  };
}

/** @type {Script<"all-ways">} */
export default { kinds: ["all-ways"], classes: "activity hunt", create: createHunt };
