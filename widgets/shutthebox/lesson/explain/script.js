/** A card with the start of a sentence to finish, or a box to write in. */

import { createCard } from "../question-pane.js";
import { make, setAttributes, setText } from "../../ui/dom.js";
import { keepDraftOf } from "../../ui/drafts.js";

const AFTER_TYPING_MS = 800;

/** @typedef {CardSheetView & { start: string, writing: { label: string, words: string, most: number } | null }} ExplainView */

/** @param {Stage<Untyped>} stage */
function createExplain(stage) {
  const start = make("p", "sentence-start");
  const label = make("span", "");
  // A browser's spelling check may send the words to its maker.
  const box = make("textarea", "input", { rows: 4, dir: "auto", spellcheck: "false", autocomplete: "off" });
  const count = make("span", "letter-count", { "aria-hidden": "true" });
  const writing = make("label", "writing", { hidden: true }, label, box, count);
  const drafted = keepDraftOf(box, stage.draft);
  const drawCard = createCard(stage, { underPicture: [start, writing], typed: () => ({ words: box.value }) });
  /** @type {ExplainView | null} */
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

  return (/** @type {ExplainView} */ view) => {
    const isOtherWork = view.revision !== last?.revision || !last.writing;
    const wasRefused = last?.trouble && !view.trouble;
    // Another copy of this card may be the one that is being typed in.
    const follows = !isUnsent() && document.activeElement !== box;
    last = view;
    setText(start, view.start);
    writing.hidden = !view.writing;
    drawCard(view);
    if (!view.writing) return;
    setText(label, view.writing.label);
    setAttributes(box, { maxlength: view.writing.most });
    if (isOtherWork || follows) drafted.begin(String(view.asked), view.writing.words);
    if (!isUnsent()) drafted.discard();
    else if (isOtherWork || wasRefused) timer = setTimeout(sendTheWords, AFTER_TYPING_MS);
    showTheCount();
  };
}

/** @type {Script<"explain">} */
export default { kinds: ["explain"], classes: "activity explain", create: createExplain };
