/** The table of players and their scores. */

import { make, makeSvg, whenChanged } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

// The theme has this many seat colours.
const COLOURS = 30;
// A total with more digits than this gets the smallest type.
const MOST_DIGITS_IN_A_LONG_ROW = 17;

/** @param {number | null} seat */
export function seatColour(seat) {
  return `--stb-seat: ${seat === null ? "transparent" : `var(--stb-seat-${seat % COLOURS})`}`;
}

/** Draws a number's ups and downs. Every row has the same scale. @param {TraceView} trace */
function tracePicture({ path, length, now, most, label }) {
  const box = { viewBox: `0 0 ${length} ${most}`, preserveAspectRatio: "none" };
  const outline = makeSvg("path", { d: `M0 0${path}H${now}V0z`, transform: `translate(0 ${most}) scale(1 -1)` });
  return makeSvg("svg", { ...box, role: "img", "aria-label": label }, outline);
}

export function createScores() {
  const element = make("table", "scores");
  const draw = whenChanged((/** @type {ScoresView | null} */ view) => {
    element.hidden = !view;
    if (!view) return;
    const rows = view.rows.map((row, seat) => {
      const name = make("th", "", { scope: "row" }, make("bdi", "name", {}, row.name));
      if (row.aside) name.append(make("small", "aside", {}, row.aside));
      if (row.badge) name.append(make("span", "badge", {}, icon("star"), row.badge));
      const cells = [name, make("td", "turns", {}, row.turns), make("td", "total", {}, row.total)];
      if (row.trace) cells.splice(1, 0, make("td", "trace", {}, tracePicture(row.trace)));
      const state = { style: seatColour(seat), "aria-current": row.playing && "true" };
      if (row.total.length > MOST_DIGITS_IN_A_LONG_ROW) return make("tr", "long longest", state, ...cells);
      return make("tr", row.total.length > 6 || row.turns.length > 18 ? "long" : "", state, ...cells);
    });
    const caption = make("caption", "", {}, view.title, make("small", "", {}, view.note));
    element.replaceChildren(caption, make("tbody", "", {}, ...rows));
  });
  return { element, draw };
}
