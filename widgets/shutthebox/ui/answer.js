import { focusedElement, make, setAttributes, setText } from "./dom.js";
import { keepDraftOf } from "./drafts.js";
import { createNumberPad } from "./number-pad.js";

/** Makes a labelled box to type a number in. @param {Stage} stage @param {() => void} enter Called for the Enter key. */
export function createAnswerBox({ root, draft }, enter) {
  const [label, before, after] = [make("span", ""), make("span", "unit"), make("span", "unit")];
  const typing = { type: "text", autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 40, dir: "ltr" };
  const input = make("input", "input", typing);
  const pad = createNumberPad(input, () => wasRefused && isAsSent);
  const box = make("label", "answer", {}, label, make("span", "amount", { dir: "ltr" }, before, input, after));
  const element = make("div", "answer-box", { hidden: true }, make("div", "answer-row", {}, box, pad.rubOut), pad.element);
  const drafted = keepDraftOf(input, draft);
  let point = "";
  // A child who is told to have another go just types the new answer, and rubs nothing out.
  let [wasRefused, isAsSent] = [false, false];
  input.addEventListener("input", () => (isAsSent = false));
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.repeat) enter();
  });
  return {
    element,
    input,
    pad: pad.element,
    typed() {
      isAsSent = true;
      return { answer: input.value, point };
    },
    /**
     * @param {string | null} text The label, or null for no box.
     * @param {string} question Tells one question from another.
     * @param {TypingView | null} view
     * @param {MessageView} message
     */
    draw(text, question, view, message) {
      wasRefused = message.tone === "again";
      const appearing = element.hidden && text !== null;
      if (!element.hidden && text === null) drafted.discard();
      element.hidden = text === null;
      point = view?.point ?? "";
      setText(label, text ?? "");
      setText(before, view?.before ?? "");
      setText(after, view?.after ?? "");
      pad.draw(text === null ? null : view);
      setAttributes(input, { inputmode: pad.element.hidden ? "text" : "none" });
      if (!appearing) return;
      drafted.begin(question);
      if (root.contains(focusedElement())) input.focus();
    },
  };
}
