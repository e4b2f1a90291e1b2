import { make, setAttributes, setText } from "./dom.js";
import { keepDraftOf } from "./drafts.js";

/** Makes a labelled box to type a number in. @param {Stage} stage @param {() => void} enter Called for the Enter key. */
export function createAnswerBox({ root, draft }, enter) {
  const label = make("span", "");
  const typing = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 40, dir: "auto" };
  const input = make("input", "input", typing);
  const element = make("label", "answer", { hidden: true }, label, input);
  const drafted = keepDraftOf(input, draft);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.repeat) enter();
  });
  return {
    element,
    input,
    /**
     * @param {string | null} text The label, or null for no box.
     * @param {string} question Tells one question from another.
     * @param {string} keyboard The `inputmode`. A fraction needs "text", as a pad of digits has no stroke.
     */
    draw(text, question, keyboard = "numeric") {
      const appearing = element.hidden && text !== null;
      if (!element.hidden && text === null) drafted.discard();
      element.hidden = text === null;
      setText(label, text ?? "");
      setAttributes(input, { inputmode: keyboard });
      if (!appearing) return;
      drafted.begin(question);
      if (root.contains(document.activeElement)) input.focus();
    },
  };
}
