/** Pupils by steps. It is cut into short tables, which stand side by side where there is room. */

import { listIn, make, setAttributes, setText, whenChanged } from "../../ui/dom.js";

const ROWS_IN_A_TABLE = 10;

/** Its shape and its colour come from styles.css. @param {string} state */
export function stateShape(state) {
  return make("span", "state", { "data-state": state });
}

/** @param {Send<Untyped>} send */
function createRow(send) {
  const [name, note] = [make("bdi", ""), make("span", "pupil-away")];
  const opener = make("button", "pupil-name", { type: "button" }, name, " ", note);
  const element = make("tr", "", {}, make("th", "", { scope: "row" }, opener));
  /** The pupil's name as Python knows it, in whatever language it is shown. */
  let pupil = "";
  // A mark is a short cut for the mouse. The name, and then the step's tab, lead to the same.
  element.addEventListener("click", ({ target }) => {
    const cell = /** @type {Element} */ (target).closest("td");
    send({ type: "open_pupil", name: pupil, place: cell && cell.cellIndex - 1 });
  });
  const drawCells = listIn(element, () => {
    const shape = make("span", "state", { role: "img" });
    const cell = make("td", "", {}, shape);
    return {
      element: cell,
      /** @param {{ state: string, label: string, isHere: boolean }} view */
      draw({ state, label, isHere }) {
        setAttributes(shape, { "data-state": state, "aria-label": label, title: label });
        setAttributes(cell, { "aria-current": isHere && "step" });
      },
    };
  });
  const draw = whenChanged((/** @type {{ row: PupilRowView, key: PupilGridView["key"] }} */ { row, key }) => {
    pupil = row.value;
    setText(name, row.name);
    setText(note, row.note);
    drawCells(row.states.map((state, place) => ({ state, label: key[state], isHere: place === row.at && !row.note })));
  });
  return { element, draw };
}

/** @param {Send<Untyped>} send */
function createTable(send) {
  const [head, rows] = [make("tr", ""), make("tbody", "")];
  const element = make("table", "pupil-grid", {}, make("thead", "", {}, head), rows);
  const drawRows = listIn(rows, () => createRow(send));
  const drawHead = whenChanged((/** @type {[string, string[]]} */ [pupil, columns]) => {
    const steps = columns.map((title, place) => make("th", "", { scope: "col", title }, String(place + 1), make("span", "unseen", {}, ` ${title}`)));
    head.replaceChildren(make("th", "", { scope: "col" }, pupil), ...steps);
  });
  return {
    element,
    /** @param {PupilGridView} view */
    draw(view) {
      setAttributes(element, { "aria-label": view.label });
      drawHead([view.pupil, view.columns]);
      drawRows(view.rows.map((row) => ({ row, key: view.key })));
    },
  };
}

/** @param {Send<Untyped>} send */
export function createGrid(send) {
  const [tables, key] = [make("div", "pupil-grids"), make("ul", "grid-key")];
  const element = make("div", "everyone", {}, tables, key);
  const drawTables = listIn(tables, () => createTable(send));
  const drawKey = whenChanged((/** @type {[PupilGridView["key"], string]} */ [states, here]) => {
    const entries = [...Object.entries(states), ...(here ? [["here", here]] : [])];
    key.replaceChildren(...entries.map(([state, label]) => make("li", "", {}, stateShape(state), label)));
  });
  return {
    element,
    /** @param {PupilGridView | null} view */
    draw(view) {
      element.hidden = !view;
      if (!view) return;
      const parts = [];
      for (let first = 0; first < view.rows.length; first += ROWS_IN_A_TABLE) {
        parts.push({ ...view, rows: view.rows.slice(first, first + ROWS_IN_A_TABLE) });
      }
      tables.style.setProperty("--stb-steps", String(view.columns.length));
      drawTables(parts);
      drawKey([view.key, view.here]);
    },
  };
}
