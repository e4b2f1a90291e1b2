import { createChoices } from "../choices.js";
import { createQuestionPane } from "../question-pane.js";

/** @type {Script<"quiz">} */
export default {
  kinds: ["quiz"],
  classes: "activity",
  create: (stage) => createQuestionPane(stage, { choices: createChoices(stage) }),
};
