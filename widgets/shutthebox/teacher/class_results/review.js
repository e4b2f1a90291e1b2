/** A sheet that is waiting to be added: its table, any question about it, and what is left out. */

import { buttonsIn, createButton } from "../../ui/buttons.js";
import { listIn, make, setAttributes, setText, uniqueId, whenChanged } from "../../ui/dom.js";
import { moveByArrowKeys } from "./arrow-keys.js";

/** @typedef {(action: ButtonAction) => void} Press */
/** @typedef {(address: string) => void} Select */

/** The number of a row or the letter of a column, which counts it or leaves it out. @param {Press} press */
function createLineButton(press) {
  const element = make("button", "line", { type: "button" });
  /** @type {ButtonAction} */
  let action;
  element.addEventListener("click", () => press(action));
  return {
    element,
    /** @param {SheetLineView} view */
    draw(view) {
      action = view.action;
      setText(element, view.name);
      setAttributes(element, { "aria-label": view.label, "aria-pressed": String(view.used) });
    },
  };
}

/** @param {Press} press */
function createColumnHead(press) {
  const { element, draw } = createLineButton(press);
  return { element: make("th", "", { scope: "col" }, element), draw };
}

/** @param {Select} select */
function createCell(select) {
  const text = make("bdi", "");
  const spoken = make("span", "unseen");
  const button = make("button", "sheet-cell", { type: "button" }, text, spoken);
  const element = make("td", "", {}, button);
  button.addEventListener("click", () => select(element.dataset.cell ?? ""));
  return {
    element,
    /** @param {SheetCellView} view */
    draw(view) {
      setText(text, view.text);
      setText(spoken, ` ${view.address} ${view.spoken}`);
      Object.assign(element.dataset, { use: view.use, cell: view.address });
    },
  };
}

/** @param {Press} press @param {Select} select */
function createRow(press, select) {
  const head = createLineButton(press);
  const element = make("tr", "", {}, make("th", "", { scope: "row" }, head.element));
  const drawCells = listIn(element, () => createCell(select));
  return {
    element,
    /** @param {SheetRowView} view */
    draw(view) {
      head.draw(view);
      drawCells(view.cells);
    },
  };
}

/** @param {Press} press @param {Select} select @param {string} titleId */
function createTable(press, select, titleId) {
  const heads = make("tr", "", {}, make("td", ""));
  const body = make("tbody", "");
  const table = make("table", "", { role: "grid", "aria-labelledby": titleId }, make("thead", "", {}, heads), body);
  const element = make("div", "review-table", {}, table);
  const drawHeads = listIn(heads, () => createColumnHead(press));
  const drawRows = listIn(body, () => createRow(press, select));
  const keepOneTabStop = moveByArrowKeys(table);
  return {
    element,
    /** @param {ReviewView["table"]} view */
    draw(view) {
      element.hidden = !view;
      drawHeads(view?.columns ?? []);
      drawRows(view?.rows ?? []);
      keepOneTabStop();
    },
    /** Scrolls the table, and not the page, to the cell that is being asked about. */
    showTheQuestion() {
      const cell = body.querySelector("[data-use=ask]");
      if (!cell) return;
      const [inner, outer] = [cell.getBoundingClientRect(), element.getBoundingClientRect()];
      element.scrollTop += inner.top - outer.top - outer.height / 2;
      if (inner.right > outer.right) element.scrollLeft += inner.right - outer.right;
      else if (inner.left < outer.left) element.scrollLeft += inner.left - outer.left;
    },
  };
}

/** @param {Send<{ type: "select", sheet: number, cell: string }>} send */
export function createReview(send) {
  let sheet = 0;
  const press = (/** @type {ButtonView} */ view) => send(view.action);
  const title = make("p", "panel-title", { id: uniqueId(), tabindex: -1 });
  const files = make("div", "review-files");
  const question = make("p", "");
  const answers = make("div", "activity-extras");
  const asking = make("div", "review-question", {}, question, answers);
  const help = make("p", "review-note", { "aria-live": "polite" });
  const table = createTable(send, (cell) => send({ type: "select", sheet, cell }), title.id);
  const more = make("p", "review-note");
  const refusal = make("p", "review-refusal");
  const leftOut = make("p", "panel-title");
  const reasons = make("dl", "review-reasons");
  const tools = make("div", "activity-extras");
  const [cancel, accept] = [createButton("", press), createButton("primary", press)];
  const ending = make("div", "activity-extras", {}, cancel.element, accept.element);
  // Everything that a tap on the table can resize is below it, so the table stays under the finger.
  const parts = [files, title, table.element, more, asking, help, leftOut, reasons, refusal, ending, tools];
  const element = make("div", "review", { role: "group", "aria-labelledby": title.id, hidden: true }, ...parts);

  const drawFiles = buttonsIn(files, "", press);
  const drawAnswers = buttonsIn(answers, "", press);
  const drawTools = buttonsIn(tools, "quiet", press);
  const drawReasons = whenChanged((/** @type {[string, string][]} */ pairs) =>
    reasons.replaceChildren(...pairs.flatMap(([cells, why]) => [make("dt", "", {}, cells), make("dd", "", {}, why)])),
  );
  const followTheQuestion = whenChanged(() => table.showTheQuestion());

  return {
    element,
    /** @param {ReviewView | null} view */
    draw(view) {
      const opening = element.hidden && view;
      element.hidden = !view;
      // The table is emptied when the review ends, so that no pupil's name stays in the page.
      table.draw(view?.table ?? null);
      if (!view) return followTheQuestion(null);
      sheet = view.sheet;
      setText(title, view.title);
      drawFiles(view.files);
      view.files.forEach((file, index) => setAttributes(files.children[index], { "aria-current": file.shown && "true" }));
      asking.hidden = !view.question;
      setText(question, view.question);
      drawAnswers(view.answers);
      setText(help, view.help);
      setText(more, view.more);
      setText(refusal, view.refusal);
      setText(leftOut, view.reasons.length ? view.left_out : "");
      drawReasons(view.reasons);
      drawTools(view.tools);
      cancel.draw(view.cancel);
      accept.draw(view.accept);
      followTheQuestion([view.sheet, view.question]);
      if (opening) {
        title.focus({ preventScroll: true });
        element.scrollIntoView({ block: "nearest" });
      }
    },
  };
}
