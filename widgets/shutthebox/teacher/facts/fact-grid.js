/** The grid of facts, its findings, and the sheets to print. */

import { createLiveControl } from "../../games/common/bench.js";
import { buttonsIn, createButton, localButton } from "../../ui/buttons.js";
import { listIn, make, setAttributes, setText, whenChanged } from "../../ui/dom.js";
import { languageAt } from "../../ui/language.js";
import { pictureOf } from "../../ui/picture.js";
import { drawShape, keyEntry } from "../states.js";

/** @param {FactTableView} view @param {LabelledShapeView[]} key @param {(view: ButtonView) => void} press */
function tableOf({ title, headings, rows }, key, press) {
  /** @param {FactCellView} cell */
  function cellOf({ symbol, text, label }) {
    if (symbol === null) return make("td", "", {}, make("bdi", "", {}, text));
    const shape = make("span", "state", { role: "img", "aria-label": label });
    drawShape(shape, key[symbol].shape);
    return make("td", "", { title: label }, shape, make("span", "fact-change", {}, text));
  }

  /** @param {FactRowView} row */
  function rowOf({ name, opens, cells }) {
    const button = createButton("quiet", press);
    button.draw(opens);
    const heading = name ? [make("th", "", { scope: "row" }, opens ? button.element : name)] : [];
    return make("tr", "", {}, ...heading, ...cells.map(cellOf));
  }

  const corner = rows[0].name ? [make("td", "")] : [];
  const head = make("tr", "", {}, ...corner, ...headings.map((heading) => make("th", "", { scope: "col" }, make("bdi", "", {}, heading))));
  const table = make("table", "fact-table", {}, make("caption", "", {}, title), make("thead", "", {}, head), make("tbody", "", {}, ...rows.map(rowOf)));
  return make("div", "fact-scroll", { tabindex: 0 }, table);
}

/** @param {FactSheetsView} view */
function sheetsOf({ sheets, puzzles, advice }) {
  /** @param {PaperPuzzleView} puzzle */
  const puzzleOf = ({ prompt, question, picture }) => make("div", "", {}, make("p", "", {}, prompt), make("strong", "", { dir: "ltr" }, question), pictureOf(picture));
  return sheets.map(({ name, puzzles: own }) =>
    make("div", "fact-sheet", {}, make("h3", "", {}, make("bdi", "", {}, name)), make("p", "", {}, advice), ...own.map((index) => puzzleOf(puzzles[index]))),
  );
}

/** @param {Stage<import("../../games/common/bench.js").ChangeAction>} stage */
export function createFactGrid({ send, signal }) {
  const press = (/** @type {ButtonView} */ view) => send(view.action);
  const [title, controls, buttons] = [make("h2", "", { tabindex: -1 }), make("div", "row-of-buttons"), make("div", "row-of-buttons")];
  const printButton = createButton("primary", () => print());
  const contents = make("div", "fact-contents");
  const element = make("div", "class-pane fact-pane", {}, make("div", "step-head", {}, title, controls, buttons, printButton.element), contents);
  // While the sheets are on show, the browser prints nothing else.
  const onPaper = make("div", "root on-paper");
  signal.addEventListener("abort", () => onPaper.remove());
  const drawControls = listIn(controls, () => createLiveControl(send));
  const drawButtons = buttonsIn(buttons, "", press);
  const drawContents = whenChanged((/** @type {Omit<FactGridView, "controls">} */ { tables, key, note, findings, sheets }) => {
    const lists = findings.map(({ title, lines }) => make("div", "task", {}, make("h3", "", {}, title), make("ul", "", {}, ...lines.map((line) => make("li", "", {}, line)))));
    const legend = make("ul", "grid-key", {}, ...key.map(keyEntry), make("li", "", {}, note));
    contents.replaceChildren(...(sheets ? sheetsOf(sheets) : [legend, ...tables.map((table) => tableOf(table, key, press)), make("div", "spreads", {}, ...lists)]));
    onPaper.replaceChildren(...(sheets ? sheetsOf(sheets) : []));
  });

  return {
    element,
    /** @param {FactGridView | null} view */
    draw(view) {
      element.hidden = !view;
      if (view?.sheets) setAttributes(document.body.appendChild(onPaper), languageAt(element));
      else onPaper.remove();
      if (!view) return;
      const { controls: menus, ...rest } = view;
      const isAnotherScreen = title.textContent && title.textContent !== view.title;
      setText(title, view.title);
      drawControls(menus);
      drawButtons(view.buttons);
      printButton.draw(view.sheets && localButton(view.sheets.print, "print"));
      drawContents(rest);
      if (isAnotherScreen) title.focus();
    },
  };
}
