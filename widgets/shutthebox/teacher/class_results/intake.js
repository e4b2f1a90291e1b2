/** The controls that add results (a text box and a file chooser), and the list that removes them. */

import { buttonsIn, createButton, localButton } from "../../ui/buttons.js";
import { listIn, make, setText, uniqueId } from "../../ui/dom.js";
import { keepDraftOf } from "../../ui/drafts.js";
import { encoded } from "../../ui/files.js";

/** @param {Stage<{ type: "upload", files: [string, string][] | null }>} stage */
export function createIntake({ send, draft }) {
  const box = make("textarea", "input", { id: uniqueId(), rows: 2, spellcheck: "false", dir: "auto" });
  const drafted = keepDraftOf(box, draft);
  drafted.begin("");
  const label = make("label", "", { for: box.id });
  const chooser = make("input", "", { type: "file", multiple: true, hidden: true });
  let limit = 0;
  let beingAdded = "";
  const add = createButton("primary", ({ action }) => {
    // A tap while Python is still busy must not change which text is emptied afterwards.
    if (!box.closest("[data-waiting]")) beingAdded = box.value;
    // One character past the limit is enough for Python to refuse it.
    send({ ...action, values: { typed: box.value.slice(0, limit + 1) } });
  });
  const choose = createButton("", () => chooser.click());
  const fileTypes = make("span", "review-note", { id: uniqueId() });
  choose.element.setAttribute("aria-describedby", fileTypes.id);
  const element = make("div", "intake", {}, label, box, add.element, choose.element, fileTypes, chooser);
  chooser.addEventListener("change", async () => {
    const chosen = [...(chooser.files ?? [])];
    if (!chosen.length) return;
    const tooBig = chosen.reduce((total, file) => total + file.size, 0) > limit;
    const files = tooBig ? null : await Promise.all(chosen.map(encoded)).catch(() => []);
    chooser.value = "";
    send({ type: "upload", files });
  });
  let additions = 0;
  return {
    element,
    /** @param {IntakeView | null} view */
    draw(view) {
      element.hidden = !view;
      if (!view) return;
      limit = view.limit;
      setText(label, view.label);
      setText(fileTypes, view.workbooks);
      add.draw(view.add);
      choose.draw(localButton(view.files));
      // What was typed stays until it has been accepted, so that a mistake can be corrected.
      if (view.additions !== additions && box.value === beingAdded) {
        box.value = "";
        drafted.discard();
      }
      additions = view.additions;
    },
  };
}

/** @param {(view: ButtonView) => void} press */
function createEntryRow(press) {
  const label = make("span", "entries-label", { id: uniqueId() });
  const element = make("div", "activity-extras", { role: "group", "aria-labelledby": label.id }, label);
  const drawButtons = buttonsIn(element, "", press);
  return {
    element,
    /** @param {EntryRowView} view */
    draw(view) {
      setText(label, view.label);
      drawButtons(view.buttons);
    },
  };
}

/** @param {(view: ButtonView) => void} press */
export function createEntries(press) {
  const summary = make("summary", "");
  const element = make("details", "entries", {}, summary);
  const drawRows = listIn(element, () => createEntryRow(press));
  return {
    element,
    /** @param {EntriesView | null} view */
    draw(view) {
      element.hidden = !view?.rows.length;
      setText(summary, view?.title ?? "");
      drawRows(view?.rows ?? []);
    },
  };
}
