/** A question pane with a square for every roll. The grid is one tab stop, and the arrow keys move within it. */

import { createQuestionPane } from "../../../lesson/question-pane.js";
import { createDie } from "../../../ui/dice.js";
import { make, setAttributes, whenChanged } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {FaceView} face @param {string} scope */
function heading(face, scope) {
  const die = createDie();
  die.draw(face);
  die.element.ariaHidden = "true";
  return make("th", "", { scope }, die.element, make("span", "unseen", {}, String(face.number)));
}

/** @param {StageOf<"dice-grid">} stage */
function createGrid(stage) {
  const tables = make("div", "grid-scroll");
  const drawPane = createQuestionPane(stage, { underPicture: [tables] });
  /** @type {HTMLButtonElement[][]} */
  let squares = [];

  /** @param {number[]} roll @param {number} row @param {number} column */
  function createSquare(roll, row, column) {
    const first = { type: "button", tabindex: row || column ? -1 : 0 };
    const square = make("button", "square", first, icon("tick"), make("span", ""));
    square.addEventListener("click", () => stage.send({ type: "toggle", roll }));
    square.addEventListener("focus", () => squares.flat().forEach((other) => (other.tabIndex = other === square ? 0 : -1)));
    square.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [down, across] = ARROWS[event.key];
      squares[row + down]?.[column + across]?.focus();
    });
    return square;
  }

  const build = whenChanged((/** @type {Omit<RollsView, "rows"> & { rolls: number[][][] }} */ grid) => {
    const { faces, rolls, labels } = grid;
    squares = rolls.map((line, row) => line.map((roll, column) => createSquare(roll, row, column)));
    const twoDice = rolls.length > 1;
    const top = () => make("tr", "", {}, ...(twoDice ? [make("td", "")] : []), ...faces.map((face) => heading(face, "col")));
    const rows = squares.map((line, row) => {
      const side = twoDice ? [heading(faces[row % faces.length], "row")] : [];
      return make("tr", "", {}, ...side, ...line.map((square) => make("td", "", {}, square)));
    });
    const drawn = labels.map((label, index) => {
      const body = make("tbody", "", {}, ...rows.splice(0, faces.length));
      const table = make("table", "grid", { "aria-label": label }, make("thead", "", {}, top()), body);
      if (labels.length > 1) table.prepend(make("caption", "", {}, grid.first_die, ...heading(faces[index], "").children));
      return table;
    });
    tables.replaceChildren(...drawn);
  });

  return (/** @type {ViewOf<"dice-grid">} */ view) => {
    const { rows, ...grid } = view.grid;
    build({ ...grid, rolls: rows.map((line) => line.map(({ roll }) => roll)) });
    rows.forEach((line, row) =>
      line.forEach(({ label, marked, wrong, text }, column) => {
        const square = squares[row][column];
        setAttributes(square, { "aria-label": label, "aria-pressed": String(marked), "data-wrong": wrong });
        square.children[1].textContent = text;
      }),
    );
    drawPane(view);
  };
}

/** @type {Script<"dice-grid">} */
export default { kinds: ["dice-grid"], classes: "activity dice-grid", create: createGrid };
