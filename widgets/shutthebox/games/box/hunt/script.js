/** A question pane with a picture of each way that has been found. */

import { createChoices } from "../../../lesson/choices.js";
import { createQuestionPane } from "../../../lesson/question-pane.js";
import { listIn, make } from "../../../ui/dom.js";
import { createPicture } from "../../../ui/picture.js";

/** @param {StageOf<"all-ways">} stage */
function createHunt(stage) {
  const found = make("div", "found");
  const drawPane = createQuestionPane(stage, { choices: createChoices(stage), atEnd: [found] });
  const drawFound = listIn(found, createPicture);
  return (/** @type {ViewOf<"all-ways">} */ view) => {
    drawPane(view);
    drawFound(view.found);
  };
}

/** @type {Script<"all-ways">} */
export default { kinds: ["all-ways"], classes: "activity hunt", create: createHunt };
