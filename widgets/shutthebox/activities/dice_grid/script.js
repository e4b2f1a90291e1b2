/** An activity with a square for every roll. Tab reaches the grid once, and arrows move in it. */

import { createCard } from "../shared/browser/card.js";
import { createDie } from "../shared/browser/dice.js";
import { make, setAttributes, whenChanged } from "../shared/browser/dom.js";
import { icon } from "../shared/browser/icons.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {FaceView} face @param {string} scope */
function heading(face, scope) {
  const die = createDie();
  die.draw(face);
  die.element.ariaHidden = "true";
  return make("th", "", { scope }, die.element, make("span", "unseen", {}, String(face.number)));
}

/** @param {Stage} stage */
function createGrid(stage) {
  const table = make("table", "grid");
  const drawCard = createCard(stage, { underPicture: [make("div", "grid-scroll", {}, table)] });
  /** @type {HTMLButtonElement[][]} */
  let squares = [];

  /** @param {number[]} roll @param {number} row @param {number} column */
  function createSquare(roll, row, column) {
    const first = { type: "button", tabindex: row || column ? -1 : 0 };
    const square = make("button", "square", first, icon("tick"), make("span", ""));
    square.addEventListener("click", () => stage.send({ type: "mark", roll }));
    square.addEventListener("focus", () => squares.flat().forEach((one) => (one.tabIndex = one === square ? 0 : -1)));
    square.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [down, across] = ARROWS[event.key];
      squares[row + down]?.[column + across]?.focus();
    });
    return square;
  }

  const build = whenChanged((/** @type {{ faces: FaceView[], rolls: number[][][] }} */ { faces, rolls }) => {
    squares = rolls.map((line, row) => line.map((roll, column) => createSquare(roll, row, column)));
    const twoDice = rolls.length > 1;
    const top = make("tr", "", {}, ...(twoDice ? [make("td", "")] : []), ...faces.map((face) => heading(face, "col")));
    const rows = squares.map((line, row) => {
      const side = twoDice ? [heading(faces[row], "row")] : [];
      return make("tr", "", {}, ...side, ...line.map((square) => make("td", "", {}, square)));
    });
    table.replaceChildren(make("thead", "", {}, top), make("tbody", "", {}, ...rows));
  });

  return (/** @type {GridView} */ view) => {
    const { faces, rows, label } = view.grid;
    build({ faces, rolls: rows.map((line) => line.map(({ roll }) => roll)) });
    table.ariaLabel = label;
    rows.forEach((line, row) =>
      line.forEach((cell, column) => {
        const square = squares[row][column];
        setAttributes(square, { "aria-label": cell.label, "aria-pressed": String(cell.marked), "data-queried": cell.queried });
        square.children[1].textContent = cell.text;
      }),
    );
    drawCard(view);
  };
}

/** @type {Script} */
export default { kinds: ["dice-grid"], classes: "activity dice-grid", create: createGrid };
