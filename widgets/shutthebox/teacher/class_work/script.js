/** Class work: a button that adds hand-ins, notices about them, the grid, and a chart of their games. */

import { createFactGrid } from "../facts/fact-grid.js";
import { createGrid } from "../grid/grid.js";
import { createTournament } from "../tournament/tournament.js";
import { createChart, createLiveControl, createPanel } from "../../games/common/bench.js";
import { buttonsIn } from "../../ui/buttons.js";
import { listIn, make, setText, whenChanged } from "../../ui/dom.js";
import { createPileIntake } from "./intake.js";
import { keepBackup } from "./backup.js";

const LINES_THAT_START_OPEN = 6;

/** @param {(view: ButtonView) => void} press */
function createNotice(press) {
  const [words, buttons] = [make("div", ""), make("div", "row-of-buttons")];
  const drawButtons = buttonsIn(buttons, "", press);
  const drawWords = whenChanged((/** @type {[string, string[]]} */ [text, lines]) => {
    const list = make("ul", "", {}, ...lines.map((line) => make("li", "", {}, line)));
    const open = lines.length <= LINES_THAT_START_OPEN;
    words.replaceChildren(lines.length ? make("details", "", { open }, make("summary", "", {}, text), list) : make("p", "", {}, text));
  });
  return {
    element: make("div", "pile-notice", {}, words, buttons),
    /** @param {PileNoticeView} view */
    draw(view) {
      drawWords([view.text, view.lines]);
      drawButtons(view.buttons);
    },
  };
}

/** @param {StageOf<"class-work">["send"]} send */
function createPooled(send) {
  const [title, note] = [make("h2", ""), make("p", "")];
  const [controls, charts, panels, buttons] = ["fields", "charts", "panels", "activity-extras"].map((name) => make("div", name));
  const element = make("div", "class-pane pooled bench", {}, title, note, controls, charts, panels, buttons);
  const drawControls = listIn(controls, () => createLiveControl(send));
  const drawCharts = listIn(charts, createChart);
  const drawPanels = listIn(panels, () => createPanel(() => {}));
  const drawButtons = buttonsIn(buttons, "", (view) => send(view.action));
  return {
    element,
    /** @param {PooledView | null} view */
    draw(view) {
      element.hidden = !view;
      if (!view) return;
      setText(title, view.title);
      setText(note, view.note);
      drawControls(view.controls);
      drawCharts(view.charts);
      drawPanels(view.panels);
      drawButtons(view.buttons);
    },
  };
}

/** @param {StageOf<"class-work">} stage */
function createClassWork(stage) {
  const press = (/** @type {ButtonView} */ view) => stage.send(view.action);
  const [text, note, message] = [make("h2", ""), make("p", "pile-note"), make("p", "message")];
  const [controls, buttons, notices] = [make("div", "row-of-buttons"), make("div", "row-of-buttons"), make("div", "pile-notices")];
  const [intake, grid, pooled] = [createPileIntake(stage), createGrid(stage), createPooled(stage.send)];
  const [tournament, facts] = [createTournament(stage.send), createFactGrid(stage)];
  const head = make("div", "pile-head", {}, text, controls, ...intake.elements, buttons, note);
  stage.body.append(make("div", "handed-in", {}, head, message, notices, facts.element, grid.element, tournament.element, pooled.element));
  const drawControls = listIn(controls, () => createLiveControl(stage.send));
  const drawButtons = buttonsIn(buttons, "quiet", press);
  const drawNotices = listIn(notices, () => createNotice(press));
  const keep = keepBackup(stage);

  return (/** @type {ViewOf<"class-work">} */ view) => {
    head.toggleAttribute("data-empty", Boolean(view.note));
    setText(text, view.text);
    setText(note, view.note);
    setText(message, view.message.text);
    message.dataset.tone = view.message.tone;
    intake.draw(view.intake);
    drawControls(view.controls);
    drawButtons(view.buttons);
    drawNotices(view.notices);
    grid.draw(view.grid, { text: "", tone: "plain" });
    facts.draw(view.facts);
    tournament.draw(view.tournament);
    pooled.draw(view.pooled);
    keep(view.backup);
  };
}

/** @type {Script<"class-work">} */
export default { kinds: ["class-work"], classes: "class-work", holdsOthers: true, create: createClassWork };
