/** The table of strategies, and two of them playing side by side. */

import { createLiveControl } from "../../games/common/bench.js";
import { createButton } from "../../ui/buttons.js";
import { listIn, make, setText, whenChanged } from "../../ui/dom.js";
import { createPicture } from "../../ui/picture.js";

/** @param {string} svg */
function pictureOf(svg) {
  const picture = createPicture();
  picture.draw(svg);
  return picture.element;
}

/** @param {string[]} columns @param {HTMLElement[]} rows */
function tableParts(columns, rows) {
  const headings = columns.map((heading) => make("th", "", { scope: "col", dir: "auto" }, heading));
  return [make("thead", "", {}, make("tr", "", {}, ...headings)), make("tbody", "", {}, ...rows)];
}

/** @param {RankedRowView} row */
function rankedRow({ cells: [rank, name, ...figures], is_built_in }) {
  const heading = make("th", "", { scope: "row" }, make("bdi", "", {}, name));
  return make("tr", "", { "data-built-in": is_built_in }, make("td", "", {}, rank), heading, ...figures.map((text) => make("td", "", {}, text)));
}

/** @param {SharedRollView} roll */
function rollRow({ dice, sides }) {
  const cells = sides.map(({ text, picture }) => make("td", "", {}, make("div", "one-side", {}, pictureOf(picture), text)));
  return make("tr", "", {}, make("td", "", {}, pictureOf(dice)), ...cells);
}

/** @param {StageOf<"class-work">["send"]} send */
export function createTournament(send) {
  const [title, note, matchTitle] = [make("h2", ""), make("p", "pile-note"), make("h2", "")];
  const [controls, menus, leftOut] = [make("div", "row-of-buttons"), make("div", "row-of-buttons"), make("ul", "left-out")];
  const [ranking, rolls] = [make("table", "ranking"), make("table", "shared-rolls")];
  const roll = createButton("primary", (view) => send(view.action));
  const projector = createButton("", (view) => {
    // Where the browser refuses, the table still fills the window.
    if (document.fullscreenElement) document.exitFullscreen();
    else if (!element.hasAttribute("data-projected")) element.requestFullscreen?.().catch(() => {});
    send(view.action);
  });
  const table = make("section", "", {}, make("div", "pile-head", {}, title, controls, projector.element), note, leftOut, ranking);
  const match = make("section", "", {}, matchTitle, make("div", "pile-head", {}, menus, roll.element), make("div", "", { "aria-live": "polite" }, rolls));
  const element = make("div", "class-pane tournament", {}, table, match);
  const drawControls = listIn(controls, () => createLiveControl(send));
  const drawMenus = listIn(menus, () => createLiveControl(send));
  const drawTables = whenChanged((/** @type {TournamentView} */ view) => {
    leftOut.replaceChildren(...view.left_out.map((line) => make("li", "", {}, line)));
    ranking.replaceChildren(...tableParts(view.columns, view.rows.map(rankedRow)));
    rolls.replaceChildren(...tableParts(view.match_columns, view.rolls.map(rollRow)));
    rolls.hidden = !view.rolls.length;
  });
  return {
    element,
    /** @param {TournamentView | null} view */
    draw(view) {
      element.hidden = !view;
      if (!view) return;
      element.toggleAttribute("data-projected", view.is_projected);
      setText(title, view.title);
      setText(note, view.note);
      setText(matchTitle, view.match_title);
      drawControls(view.controls);
      drawMenus(view.menus);
      projector.draw(view.projector);
      roll.draw(view.roll);
      drawTables(view);
    },
  };
}
