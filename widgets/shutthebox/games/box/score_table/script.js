/** A pane with a table of scores, in which the lowest of each column has a star. */

import { createQuestionPane } from "../../../lesson/question-pane.js";
import { make, whenChanged } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";

function createTable() {
  const element = make("table", "table");
  const draw = whenChanged((/** @type {ScoringsView | null} */ view) => {
    element.hidden = !view;
    if (!view) return;
    const heads = view.columns.map((column) => make("th", "", { scope: "col" }, column));
    const rows = view.rows.map(({ name, scores }) => {
      const cells = scores.map(({ text, best }) => {
        const star = best ? [icon("star"), make("span", "unseen", {}, view.best, " ")] : [];
        return make("td", "", { "data-best": best }, ...star, text);
      });
      return make("tr", "", {}, make("th", "", { scope: "row" }, make("bdi", "", {}, name)), ...cells);
    });
    element.replaceChildren(make("thead", "", {}, make("tr", "", {}, ...heads)), make("tbody", "", {}, ...rows));
  });
  return { element, draw };
}

/** @param {StageOf<"score-table">} stage */
function createScoreTable(stage) {
  const table = createTable();
  const drawPane = createQuestionPane(stage, { underPicture: [table.element] });
  return (/** @type {ViewOf<"score-table">} */ view) => {
    drawPane(view);
    table.draw(view.table);
  };
}

/** @type {Script<"score-table">} */
export default { kinds: ["score-table"], classes: "activity", create: createScoreTable };
