import { make, setText } from "./dom.js";

/** A labelled box for a number. @param {() => void} enter Called for the Enter key. */
export function createAnswerBox(enter) {
  const label = make("span", "");
  const typing = { type: "text", inputmode: "numeric", autocomplete: "off", maxlength: 40 };
  const input = make("input", "input", typing);
  const element = make("label", "answer", { hidden: true }, label, input);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.repeat) enter();
  });
  return {
    element,
    input,
    /** @param {string | null} text The label, or null for no box. @param {boolean} takeFocus */
    draw(text, takeFocus) {
      const appearing = element.hidden && text !== null;
      element.hidden = text === null;
      setText(label, text ?? "");
      if (!appearing) return;
      input.value = "";
      if (takeFocus) input.focus();
    },
  };
}
