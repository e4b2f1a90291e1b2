/** The tabs, and whichever of the grid, a step and the summary is open. Class work has them too. */

import { buttonsIn, createButton } from "../../ui/buttons.js";
import { listIn, make, setAttributes, setText } from "../../ui/dom.js";
import { createGrid } from "./table.js";
import { createStep } from "./step.js";
import { createSummary } from "./reteach.js";

/** @param {Stage<Untyped>} stage */
export function createClassParts(stage) {
  const press = (/** @type {ButtonView} */ view) => stage.send(view.action);
  const [tabs, tools, message] = [make("div", "step-tabs"), make("div", "desk-tools"), make("p", "message")];
  const [grid, step, summary] = [createGrid(stage.send), createStep(stage), createSummary(stage.signal)];
  const element = make("div", "class-card", {}, tabs, message, grid.element, step.element, summary.element, tools);
  const drawTools = buttonsIn(tools, "quiet", press);
  const drawTabs = listIn(tabs, () => {
    const tab = createButton("step-tab", press);
    return {
      element: tab.element,
      /** @param {ClassPartsView["tabs"][number]} view */
      draw(view) {
        tab.draw(view);
        setAttributes(tab.element, { "aria-pressed": String(view.current) });
      },
    };
  });
  let lastOpened = "";

  return {
    element,
    /** @param {ClassPartsView | null} view @param {MessageView} said */
    draw(view, said) {
      const wasInTheGrid = grid.element.contains(document.activeElement);
      element.hidden = !view;
      setText(message, said.text);
      message.dataset.tone = said.tone;
      drawTabs(view?.tabs ?? []);
      drawTools(view?.tools ?? []);
      grid.draw(view?.grid ?? null);
      step.draw(view?.step ?? null);
      summary.draw(view?.summary ?? null);
      const opened = view?.summary?.title ?? view?.step?.works[0]?.title ?? "";
      if (wasInTheGrid && view?.step) step.title.focus({ preventScroll: true });
      // It may have been opened from the foot of a long list.
      if (opened && opened !== lastOpened) tabs.scrollIntoView({ block: "nearest" });
      lastOpened = opened;
    },
  };
}
