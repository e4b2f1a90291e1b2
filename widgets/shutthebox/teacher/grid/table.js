/** The table of pupils by steps. It is cut into short tables, which stand side by side where there is room. */

import { listIn, make, setAttributes, setText, whenChanged } from "../../ui/dom.js";
import { drawShape, keyEntry } from "../states.js";

const ROWS_IN_A_TABLE = 10;

/** @typedef {Send<{ type: "open_pupil", name: string, step: number | null }>} OpenPupil */

/** @param {OpenPupil} send */
function createRow(send) {
  const [name, note] = [make("bdi", ""), make("span", "pupil-away")];
  const picture = make("span", "pupil-picture", { "aria-hidden": "true" });
  const opener = make("button", "pupil-name", { type: "button" }, picture, name, " ", note);
  const element = make("tr", "", {}, make("th", "", { scope: "row" }, opener));
  /** The pupil's untranslated name. */
  let pupil = "";
  // Clicking a cell is a short cut for the mouse. By keyboard, press the name and then the step's tab.
  element.addEventListener("click", ({ target }) => {
    const cell = /** @type {Element} */ (target).closest("td");
    send({ type: "open_pupil", name: pupil, step: cell && cell.cellIndex - 1 });
  });
  const drawCells = listIn(element, () => {
    const symbol = make("span", "state", { role: "img" });
    const cell = make("td", "", {}, symbol);
    return {
      element: cell,
      /** @param {LabelledShapeView & { state: string, isHere: boolean, joint: string }} view */
      draw({ state, label, shape, isHere, joint }) {
        const words = joint ? `${label}, ${joint}` : label;
        if (symbol.dataset.state !== state) drawShape(symbol, shape);
        setAttributes(symbol, { "data-state": state, "aria-label": words, title: words });
        setAttributes(cell, { "aria-current": isHere && "step", "data-joint": Boolean(joint) });
      },
    };
  });
  /** @type {PupilTableView["key"]} */
  let key;
  const drawRow = whenChanged((/** @type {PupilRowView} */ row) => {
    pupil = row.value;
    setText(name, row.name);
    setText(picture, row.picture);
    setText(note, row.note);
    drawCells(row.states.map((state, index) => ({ ...key[state], state, isHere: index === row.at, joint: row.joint[index] })));
  });
  return {
    element,
    /** @param {{ row: PupilRowView, key: PupilTableView["key"] }} view */
    draw(view) {
      key = view.key;
      drawRow(view.row);
    },
  };
}

/** @param {OpenPupil} send */
function createShortTable(send) {
  const [head, rows] = [make("tr", ""), make("tbody", "")];
  const element = make("table", "pupil-grid", {}, make("thead", "", {}, head), rows);
  const drawRows = listIn(rows, () => createRow(send));
  const drawHead = whenChanged((/** @type {[string, string[]]} */ [pupil, columns]) => {
    const steps = columns.map((title, index) => make("th", "", { scope: "col", title }, String(index + 1), make("span", "unseen", {}, ` ${title}`)));
    head.replaceChildren(make("th", "", { scope: "col" }, pupil), ...steps);
  });
  return {
    element,
    /** @param {PupilTableView} view */
    draw(view) {
      setAttributes(element, { "aria-label": view.label });
      drawHead([view.pupil, view.columns]);
      drawRows(view.rows.map((row) => ({ row, key: view.key })));
    },
  };
}

/** @param {OpenPupil} send */
export function createTable(send) {
  const [tables, key] = [make("div", "pupil-grids"), make("ul", "grid-key")];
  const element = make("div", "everyone", {}, tables, key);
  const drawTables = listIn(tables, () => createShortTable(send));
  const drawKey = whenChanged((/** @type {[PupilTableView["key"], string, string]} */ [states, here, joint]) => {
    key.replaceChildren(...Object.values(states).map(keyEntry));
    if (here) key.append(make("li", "", {}, make("span", "here-now"), here));
    if (joint) key.append(make("li", "", {}, make("span", "joint-line"), joint));
  });
  return {
    element,
    /** @param {PupilTableView | null} view */
    draw(view) {
      element.hidden = !view;
      if (!view) return;
      // Python sorts the nicknames in English, and the teacher may be reading another language.
      const rows = [...view.rows].sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
      const parts = [];
      for (let first = 0; first < rows.length; first += ROWS_IN_A_TABLE) {
        parts.push({ ...view, rows: rows.slice(first, first + ROWS_IN_A_TABLE) });
      }
      tables.style.setProperty("--stb-steps", String(view.columns.length));
      drawTables(parts);
      drawKey([view.key, view.here, view.joint]);
    },
  };
}
