/** The grid: its tabs, and whichever is open of the table, a step and what to reteach. Class work has one too. */

import { buttonsIn, createButton } from "../../ui/buttons.js";
import { focusedElement, listIn, make, setAttributes, setText } from "../../ui/dom.js";
import { createTable } from "./table.js";
import { createStep } from "./step.js";
import { createReteach } from "./reteach.js";

/** @param {Stage<{ type: "open_pupil", name: string, step: number | null } | { type: "change", values: Record<string, unknown> }>} stage */
export function createGrid(stage) {
  const press = (/** @type {ButtonView} */ view) => stage.send(view.action);
  const [tabs, tools, message] = [make("div", "step-tabs"), make("div", "desk-tools"), make("p", "message")];
  const [table, step, reteach] = [createTable(stage.send), createStep(stage), createReteach(stage.signal)];
  const element = make("div", "class-pane", {}, tabs, message, table.element, step.element, reteach.element, tools);
  const drawTools = buttonsIn(tools, "quiet", press);
  const drawTabs = listIn(tabs, () => {
    const tab = createButton("step-tab", press);
    return {
      element: tab.element,
      /** @param {GridTabView} view */
      draw(view) {
        tab.draw(view);
        setAttributes(tab.element, { "aria-pressed": String(view.current) });
      },
    };
  });
  let lastOpened = "";

  return {
    element,
    /** @param {ClassGridView | null} view @param {MessageView} said */
    draw(view, said) {
      const wasInTheTable = table.element.contains(focusedElement());
      element.hidden = !view;
      setText(message, said.text);
      message.dataset.tone = said.tone;
      drawTabs(view?.tabs ?? []);
      drawTools(view?.tools ?? []);
      table.draw(view?.table ?? null);
      step.draw(view?.step ?? null);
      reteach.draw(view?.reteach ?? null);
      const opened = view?.reteach?.title ?? view?.step?.works[0]?.title ?? "";
      if (wasInTheTable && view?.step) step.title.focus({ preventScroll: true });
      // The teacher may have pressed a button at the foot of a long page.
      if (opened && opened !== lastOpened) tabs.scrollIntoView({ block: "nearest" });
      lastOpened = opened;
    },
  };
}
