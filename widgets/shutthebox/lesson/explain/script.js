/** A question pane with the start of a sentence to finish, or a box to write in. */

import { createChoices } from "../choices.js";
import { createQuestionPane } from "../question-pane.js";
import { setWords } from "../../ui/bold.js";
import { focusedElement, make, setAttributes, setText } from "../../ui/dom.js";
import { keepDraftOf } from "../../ui/drafts.js";

const AFTER_TYPING_MS = 800;

/** @param {StageOf<"explain">} stage */
function createExplain(stage) {
  const start = make("p", "sentence-start");
  const label = make("span", "");
  // Spell checking is off, as a browser may send the words to its maker's server.
  const box = make("textarea", "input", { rows: 4, dir: "auto", spellcheck: "false", autocomplete: "off" });
  const count = make("span", "letter-count", { "aria-hidden": "true" });
  const writing = make("label", "writing", { hidden: true }, label, box, count);
  const drafted = keepDraftOf(box, stage.draft);
  const drawPane = createQuestionPane(stage, {
    choices: createChoices(stage),
    underPicture: [start, writing],
    typed: () => ({ words: box.value }),
  });
  /** @type {ViewOf<"explain"> | null} */
  let last = null;
  let timer = 0;

  const isUnsent = () => Boolean(last?.writing) && box.value.trim() !== last?.writing?.words;

  function sendTheWords() {
    clearTimeout(timer);
    if (isUnsent()) stage.send({ type: "write", values: { words: box.value } });
  }

  function showTheCount() {
    setText(count, box.value.length > 0.8 * box.maxLength ? `${box.value.length}/${box.maxLength}` : "");
  }

  box.addEventListener("blur", sendTheWords);
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(sendTheWords, AFTER_TYPING_MS);
    showTheCount();
  });

  return (/** @type {ViewOf<"explain">} */ view) => {
    const isOtherWork = view.revision !== last?.revision || !last.writing;
    const wasRefused = last?.trouble && !view.trouble;
    // A notebook can show this activity twice. A copy that is not being typed in follows the other.
    const isIdle = !isUnsent() && focusedElement() !== box;
    last = view;
    setWords(start, view.start);
    writing.hidden = !view.writing;
    drawPane(view);
    if (!view.writing) return;
    setWords(label, view.writing.label);
    setAttributes(box, { maxlength: view.writing.most });
    if (isOtherWork || isIdle) drafted.begin(String(view.question_id), view.writing.words);
    if (!isUnsent()) drafted.discard();
    else if (isOtherWork || wasRefused) timer = setTimeout(sendTheWords, AFTER_TYPING_MS);
    showTheCount();
  };
}

/** @type {Script<"explain">} */
export default { kinds: ["explain"], classes: "activity explain", create: createExplain };
