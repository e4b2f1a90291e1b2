/** The projector's window: one thing at a time, large. */

import { createChart, createPanel } from "../../games/common/bench.js";
import { createButton } from "../../ui/buttons.js";
import { listIn, make, setText } from "../../ui/dom.js";
import { createPicture } from "../../ui/picture.js";
import { createSpread } from "../spreads.js";
import { createWork } from "../pupils.js";

function createQuote() {
  const element = make("blockquote", "quote-words", { dir: "auto" });
  return { element, draw: (/** @type {string} */ words) => setText(element, words) };
}

/** @param {StageOf<"projector">} stage */
function createProjector({ root, body, send, signal }) {
  const [title, note, answer] = [make("h1", ""), make("p", "projector-note"), make("p", "the-answer")];
  const picture = createPicture();
  const button = createButton("primary", (view) => send(view.action));
  const [spreads, quotes, works, charts, panels] = ["spreads", "quotes", "works", "charts", "panels"].map((name) => make("div", name));
  const results = make("div", "projected-results bench", {}, charts, panels);
  const foot = make("div", "projector-foot", {}, note, answer, button.element);
  body.append(make("div", "projected", {}, title, picture.element, spreads, quotes, works, results, foot));
  const drawSpreads = listIn(spreads, createSpread);
  const drawQuotes = listIn(quotes, createQuote);
  const drawWorks = listIn(works, () => createWork(signal));
  const drawCharts = listIn(charts, createChart);
  const drawPanels = listIn(panels, () => createPanel(() => {}));

  return (/** @type {ViewOf<"projector">} */ view) => {
    root.toggleAttribute("data-idle", view.is_idle);
    results.hidden = view.charts.length === 0;
    setText(title, view.title);
    setText(note, view.note);
    setText(answer, view.answer);
    picture.draw(view.picture);
    button.draw(view.button);
    drawSpreads(view.spreads);
    drawQuotes(view.quotes);
    drawWorks(view.works);
    drawCharts(view.charts);
    drawPanels(view.panels);
  };
}

/** @type {Script<"projector">} */
export default { kinds: ["projector"], classes: "projector", holdsOthers: true, create: createProjector };
