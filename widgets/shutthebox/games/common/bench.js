/** The bench: a pane with controls, panels of figures and charts. */

import { buttonsIn } from "../../ui/buttons.js";
import { createControl } from "../../ui/controls.js";
import { listIn, make, motionAllowed, setText, whenChanged } from "../../ui/dom.js";
import { createPicture } from "../../ui/picture.js";
import { createPane } from "../../ui/pane.js";

/** @typedef {{ type: "change", values: Record<string, unknown> }} ChangeAction */

// This allows for the thousands separator of each language.
const VERY_LONG_NUMBER = /[\d,.’\u00a0\u202f]{21}/;

/** Makes a control that sends its value as soon as it is changed. @param {Send<ChangeAction>} send */
export function createLiveControl(send) {
  const element = make("div", "");
  /** @type {import("../../ui/controls.js").Control | null} */
  let control = null;
  const build = whenChanged((/** @type {ControlView} */ view) => {
    const { read } = (control = createControl(view, () => {}, element));
    element.replaceChildren(control.element);
    element.onchange = () => send({ type: "change", values: { [view.name]: read?.() } });
  });
  return {
    element,
    /** @param {ControlView} view */
    draw(view) {
      // A change of value alone does not rebuild the control, so that it keeps the focus.
      build(/** @type {ControlView} */ ({ ...view, value: undefined }));
      if ("value" in view) control?.write?.(view.value);
      control?.follow?.({});
    },
  };
}

/** @param {(view: ButtonView) => void} press */
export function createPanel(press) {
  const title = make("p", "panel-title");
  const note = make("p", "panel-note");
  const facts = make("dl", "facts-list");
  const buttons = make("div", "activity-extras");
  const drawButtons = buttonsIn(buttons, "", press);
  const drawFacts = whenChanged((/** @type {[string, string][]} */ pairs) =>
    facts.replaceChildren(
      ...pairs.map(([name, value]) => make("div", "", {}, make("dt", "", {}, name), make("dd", "", { "data-long": VERY_LONG_NUMBER.test(value) }, value))),
    ),
  );
  return {
    element: make("div", "panel", {}, title, note, facts, buttons),
    /** @param {PanelView} view */
    draw(view) {
      setText(title, view.title);
      setText(note, view.note);
      drawFacts(view.facts);
      drawButtons(view.buttons);
    },
  };
}

export function createChart() {
  const title = make("p", "panel-title");
  const picture = createPicture();
  const summary = make("summary", "");
  const table = make("table", "table");
  const drawTable = whenChanged((/** @type {ChartTableView} */ { columns, rows }) => {
    const head = make("tr", "", {}, ...columns.map((column) => make("th", "", { scope: "col" }, column)));
    const lines = rows.map(([name, ...cells]) =>
      make("tr", "", {}, make("th", "", { scope: "row" }, name), ...cells.map((cell) => make("td", "", {}, cell))),
    );
    table.replaceChildren(make("thead", "", {}, head), make("tbody", "", {}, ...lines));
  });
  return {
    element: make("div", "chart", {}, title, picture.element, make("details", "", {}, summary, table)),
    /** @param {ChartView} view */
    draw(view) {
      setText(title, view.title);
      setText(summary, view.open);
      table.ariaLabel = view.title;
      picture.draw(view.svg);
      drawTable(view.table);
    },
  };
}

/** @param {Stage<ChangeAction>} stage */
export function createBench(stage) {
  // `moving` tells the lab whether it may animate a run.
  const press = (/** @type {ButtonView} */ view) => stage.send({ ...view.action, moving: motionAllowed() });
  const controls = make("div", "fields");
  const runs = make("div", "runs");
  const message = make("p", "message");
  const panels = make("div", "panels");
  const charts = make("div", "charts");
  const extras = make("div", "activity-extras");
  const drawPane = createPane(stage, [controls, runs, message, charts, panels, extras]);
  const drawControls = listIn(controls, () => createLiveControl(stage.send));
  const drawRuns = buttonsIn(runs, "primary", press);
  const drawPanels = listIn(panels, () => createPanel(press));
  const drawCharts = listIn(charts, createChart);
  const drawExtras = buttonsIn(extras, "", press);

  return {
    controls,
    runs,
    message,
    extras,
    /** @param {BenchView} view */
    draw(view) {
      drawPane(view);
      setText(message, view.message.text);
      message.dataset.tone = view.message.tone;
      drawControls(view.controls);
      drawRuns(view.runs);
      drawPanels(view.panels);
      drawCharts(view.charts);
      drawExtras(view.extras);
    },
  };
}
