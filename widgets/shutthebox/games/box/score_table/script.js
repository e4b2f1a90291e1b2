/** A card with a table of scores, where the lowest of each kind has a star. */

import { createCard } from "../../../lesson/question-pane.js";
import { make, whenChanged } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";

/** @typedef {{ columns: string[], rows: [string, ...{ text: string, best: boolean }[]][], best: string } | null} TableView */

function createTable() {
  const element = make("table", "table");
  const draw = whenChanged((/** @type {TableView} */ view) => {
    element.hidden = !view;
    if (!view) return;
    const heads = view.columns.map((column) => make("th", "", { scope: "col" }, column));
    const rows = view.rows.map(([name, ...scores]) => {
      const cells = scores.map(({ text, best }) => {
        const mark = best ? [icon("star"), make("span", "unseen", {}, view.best, " ")] : [];
        return make("td", "", { "data-best": best }, ...mark, text);
      });
      return make("tr", "", {}, make("th", "", { scope: "row" }, make("bdi", "", {}, name)), ...cells);
    });
    element.replaceChildren(make("thead", "", {}, make("tr", "", {}, ...heads)), make("tbody", "", {}, ...rows));
  });
  return { element, draw };
}

/** @param {Stage<Untyped>} stage */
function createScoreTable(stage) {
  const table = createTable();
  const drawCard = createCard(stage, { underPicture: [table.element] });
  return (/** @type {CardSheetView & { table: TableView }} */ view) => {
    drawCard(view);
    table.draw(view.table);
  };
}

/** @type {Script<"score-table">} */
export default { kinds: ["score-table"], classes: "activity", create: createScoreTable };
