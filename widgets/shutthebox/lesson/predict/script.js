import { createChoices } from "../choices.js";
import { createQuestionPane } from "../question-pane.js";

/** @type {Script<"predict" | "reveal">} */
export default {
  kinds: ["predict", "reveal"],
  classes: "activity",
  create: (stage) => createQuestionPane(stage, { choices: createChoices(stage) }),
};
