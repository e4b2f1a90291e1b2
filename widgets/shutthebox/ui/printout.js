/** A game's rules, cards and score table on paper. While their dialog is open, the page prints only these. */

import { createButton, localButton } from "./buttons.js";
import { make } from "./dom.js";
import { languageAt } from "./language.js";
import { pictureOf } from "./picture.js";

const CARDS_ON_A_PAGE = 12;
const ROWS_ON_HALF_A_PAGE = 7;

/** @param {PrintoutControl} view */
function rulesPage(view) {
  const rules = make("ol", "", {}, ...view.sentences.map((sentence) => make("li", "", {}, sentence)));
  const ownRule = view.own_rule ? [make("p", "paper-own-rule", {}, view.own_rule)] : [];
  const title = make("p", "paper-title", {}, make("bdi", "", {}, view.title));
  return make("div", "paper", {}, title, rules, pictureOf(view.example), ...ownRule, make("small", "", {}, view.credit));
}

/** @param {PrintoutControl} view */
function cardsToCutOut({ cards }) {
  const drawn = cards.map(({ number, underlined, dots }) =>
    make("div", "", {}, make(underlined ? "u" : "span", "", {}, String(number)), pictureOf(dots)),
  );
  const pages = [];
  while (drawn.length) pages.push(make("div", "paper paper-cards", {}, ...drawn.splice(0, CARDS_ON_A_PAGE)));
  return pages;
}

/** @param {PrintoutControl} view */
function scoresPage(view) {
  const blanks = () => Array.from({ length: view.players }, () => make("td", ""));
  const table = () => make("table", "", {}, ...view.rows.map((row) => make("tr", "", {}, make("th", "", {}, row), ...blanks())));
  const title = make("p", "paper-title", {}, make("bdi", "", {}, view.title));
  const scoring = make("p", "", {}, view.scoring);
  if (view.rows.length > ROWS_ON_HALF_A_PAGE) return make("div", "paper paper-long", {}, title, scoring, table());
  return make("div", "paper", {}, title, scoring, table(), table());
}

/** @param {PrintoutControl} view @param {Element} root The activity's root, which gives the language. */
export function createPrintout(view, root) {
  const pages = { rules: [rulesPage(view)], cards: cardsToCutOut(view), scores: [scoresPage(view)] };
  // The paper is outside the widget, so that none of a notebook's own layout can reach it.
  document.querySelector(".stb-printout")?.remove();
  const paper = document.body.appendChild(make("div", "printout", languageAt(root), ...Object.values(pages).flat()));
  const boxes = Object.entries(pages).map(([name, papers]) => {
    const box = make("input", "cover", { type: "checkbox", checked: true });
    box.addEventListener("change", () => {
      const isTheLast = !box.checked && !ticks.querySelector(":checked");
      if (isTheLast) box.checked = true;
      paper.replaceChildren(...boxes.flatMap((choice) => (choice.box.checked ? choice.papers : [])));
    });
    const label = view.pages[/** @type {keyof typeof pages} */ (name)];
    return { box, papers, element: make("label", "tick", {}, box, make("span", "tick-track"), label) };
  });
  const button = createButton("primary", () => print());
  button.draw(localButton(view.label));
  /** @type {HTMLElement} */
  const ticks = make("div", "print-choices", {}, ...boxes.map(({ element }) => element), button.element);
  return make("div", "wide print-preview", {}, ticks, rulesPage(view));
}
