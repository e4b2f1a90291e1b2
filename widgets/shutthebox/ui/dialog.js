import { createButton, localButton } from "./buttons.js";
import { createControl } from "./controls.js";
import { make, setText, uniqueId } from "./dom.js";
import { languageAt } from "./language.js";

/** Makes an activity's modal dialog, which is open while its view has one. @param {Stage<{ type: "close" }>} stage */
export function createDialog({ root, send, signal }) {
  const titleId = uniqueId();
  const element = make("dialog", "dialog", { "aria-labelledby": titleId });
  const error = make("p", "dialog-error", { role: "alert" });
  /** @type {[string, import("./controls.js").Control][]} */
  let controls = [];
  /** The name and language of the dialog that is built. */
  let built = "";
  // A board can be on a page twice, and only the one that was touched should open its dialog.
  let touched = false;
  // Frames that were already on their way still show a dialog that has just been closed.
  let dismissed = "";
  const notice = (/** @type {Event} */ event) => {
    touched = event.composedPath().includes(root);
    dismissed = "";
  };
  for (const type of ["click", "keydown"]) {
    document.addEventListener(type, notice, { capture: true, signal });
  }

  const values = () => Object.fromEntries(controls.flatMap(([name, { read }]) => (read ? [[name, read()]] : [])));
  const follow = () => controls.forEach(([, control]) => control.follow?.(values()));
  const submit = (/** @type {ButtonView} */ button) => send({ ...button.action, values: values() });
  const dismiss = () => {
    dismissed = element.dataset.name ?? "";
    element.close();
    send({ type: "close" });
  };
  element.addEventListener("change", follow);
  element.addEventListener("cancel", dismiss);

  /** @param {DialogView} view */
  function build(view) {
    controls = [];
    const sections = view.sections.map(({ title, controls: views, fold }) => {
      const grid = make("div", "fields");
      for (const controlView of views) {
        const control = createControl(controlView, submit, root);
        // A locked control may show something that cannot be sent back, such as a function's name.
        controls.push([controlView.name, controlView.locked ? { ...control, read: undefined } : control]);
        grid.append(control.element);
      }
      if (fold) {
        const text = make("p", "fold-text", {}, fold.text);
        return make("details", "fold", { open: fold.open }, make("summary", "", {}, title), grid, text);
      }
      return make("div", "section", {}, ...(title ? [make("h3", "", {}, title)] : []), grid);
    });
    const close = createButton(view.submit ? "" : "primary", dismiss);
    const done = createButton("primary", submit);
    close.draw(localButton(view.close));
    done.draw(view.submit);
    const content = make("div", "dialog-content", {}, make("p", "", {}, view.text), ...sections);
    content.addEventListener("keydown", (event) => {
      const inField = event.target instanceof HTMLInputElement;
      if (event.key !== "Enter" || event.isComposing || event.repeat || !inField) return;
      event.preventDefault();
      done.element.click();
    });
    const buttons = make("div", "dialog-buttons", {}, close.element, done.element);
    element.replaceChildren(make("h2", "", { id: titleId }, view.title), content, error, buttons);
    element.dataset.name = view.name;
    follow();
  }

  return {
    element,
    /** @param {DialogView | null} view */
    draw(view) {
      const wanted = view && touched && view.name !== dismissed ? `${view.name} ${languageAt(root).lang}` : "";
      if (wanted !== built) element.close();
      if (view && wanted) {
        if (wanted !== built) build(view);
        setText(error, view.error);
        if (!element.open) element.showModal();
      }
      if (built && !wanted) element.replaceChildren();
      built = wanted;
    },
  };
}
