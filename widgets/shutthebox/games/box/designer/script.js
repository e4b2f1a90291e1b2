/** A bench for designing a game, which gives way to a board while the design is played. */

import board from "../board/script.js";
import { createBench, createLiveControl } from "../../common/bench.js";
import { buttonsIn, createButton } from "../../../ui/buttons.js";
import { createDialog } from "../../../ui/dialog.js";
import { focusedElement, listIn, make, setAttributes, setText } from "../../../ui/dom.js";
import { copyText } from "../../../ui/sharing.js";
import { createTicker } from "../../../ui/ticker.js";

/** @param {StageOf<"designer">} stage */
function createNaming({ send, body }) {
  const words = make("span", "");
  const input = make("input", "input", { type: "text", autocomplete: "off", dir: "auto" });
  const buttons = make("div", "activity-extras");
  const element = make("div", "name-the-game", {}, make("label", "", {}, words, input), buttons);
  input.addEventListener("change", () => send({ type: "name", name: input.value }));
  // Safari may leave the focus in the box when a button is tapped, and the name must be sent first.
  body.addEventListener("click", ({ target }) => target === input || input.blur(), { capture: true });
  const drawButtons = buttonsIn(buttons, "", (view) => {
    if (view.copy) copyText(view.copy, body);
    send(view.action);
  });
  return {
    element,
    /** @param {NameTheGameView | null} view */
    draw(view) {
      element.hidden = !view;
      if (!view) return;
      setText(words, view.label);
      input.maxLength = view.most;
      if (focusedElement() !== input) input.value = view.value;
      drawButtons(view.buttons);
    },
  };
}

/** @param {StageOf<"designer">} stage */
function createLongWork({ send }) {
  const bar = make("progress", "");
  const button = createButton("", (view) => send(view.action));
  const element = make("div", "long-work", {}, bar, button.element);
  return {
    element,
    /** @param {LongWorkView | null} view */
    draw(view) {
      element.hidden = !view;
      // With no value, the bar shows only that work has begun.
      setAttributes(bar, { hidden: view?.share === null, value: view?.share || null, "aria-label": view?.label });
      button.draw(view?.button ?? null);
    },
  };
}

/** Makes the screen for playing. The board has its own root, so that its keys and styles go when it does. @param {StageOf<"designer">} stage */
function createPlaying(stage) {
  const [title, news] = [make("bdi", "game-name"), make("p", "game-news")];
  const chance = make("p", "game-chance", { "aria-live": "polite" });
  const [buttons, boardHolder] = [make("div", "activity-extras"), make("div", "")];
  const element = make("div", "playing", {}, make("div", "playing-head", {}, title, buttons), news, chance, boardHolder);
  const drawButtons = buttonsIn(buttons, "", (view) => stage.send(view.action));
  /** @type {{ life: AbortController, draw: (view: ViewOf<"board">) => void } | null} */
  let open = null;
  stage.signal.addEventListener("abort", () => open?.life.abort());

  function openBoard() {
    const life = new AbortController();
    const root = make("div", `inner-root ${board.classes}`);
    boardHolder.append(root);
    /** @type {StageOf<"board">["send"]} */
    const send = (action) => {
      const { type } = action;
      // The runtime has rules of its own for these four, so it must see their names. The designer passes them on.
      if (type === "tick" || type === "close" || type === "pause" || type === "settings") stage.send({ type });
      else stage.send({ type: "board", carried: action });
    };
    return { life, draw: board.create({ ...stage, root, body: root, send, signal: life.signal }) };
  }

  return {
    element,
    /** @param {ViewOf<"designer">} view */
    draw(view) {
      element.hidden = !view.board;
      if (!(view.board && view.above_the_board)) {
        open?.life.abort();
        open = null;
        return boardHolder.replaceChildren();
      }
      setText(title, view.above_the_board.title);
      setText(news, view.above_the_board.news);
      setText(chance, view.above_the_board.chance);
      drawButtons(view.above_the_board.buttons);
      (open ??= openBoard()).draw(view.board);
    },
  };
}

/** Scrolls to the next action, which a change of screen may have left out of sight. @param {HTMLElement} root */
function bringIntoView(root) {
  if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
  root.querySelector(".stb-playing .stb-actions, .stb-runs")?.scrollIntoView({ block: "nearest" });
}

/** @param {StageOf<"designer">} stage */
function createDesigner(stage) {
  const designing = make("div", "");
  const bench = createBench({ ...stage, body: designing });
  const [summary, fields] = [make("summary", ""), make("div", "fields")];
  const fold = make("details", "fold", {}, summary, fields);
  const drawHouseRules = listIn(fields, () => createLiveControl(stage.send));
  const [long, naming, playing] = [createLongWork(stage), createNaming(stage), createPlaying(stage)];
  const dialog = createDialog(stage);
  const tick = createTicker(stage);
  const settings = make("div", "design-settings");
  bench.controls.replaceWith(settings);
  settings.append(bench.controls, fold);
  // The guesses answer the question in the message, so they come after it.
  bench.message.after(bench.runs, long.element);
  stage.body.append(designing, playing.element, dialog.element);
  /** @type {string | null} */
  let screen = null;

  return (/** @type {ViewOf<"designer">} */ view) => {
    designing.hidden = Boolean(view.board);
    // The bench's classes come off while playing, as their styles would reach into the board.
    for (const name of ["stb-activity", "stb-bench"]) stage.root.classList.toggle(name, !view.board);
    const home = view.board ? playing.element : bench.extras.parentElement;
    if (naming.element.parentElement !== home) home?.insertBefore(naming.element, view.board ? null : bench.extras);
    if (!view.board) bench.draw(view);
    playing.draw(view);
    settings.hidden = !view.house;
    setText(summary, view.house?.title ?? "");
    drawHouseRules(view.house?.controls ?? []);
    long.draw(view.long);
    naming.draw(view.naming);
    dialog.draw(view.dialog);
    tick(view.tick, view.revision);
    const now = view.board ? "playing" : "designing";
    if (screen && screen !== now) bringIntoView(stage.root);
    screen = now;
  };
}

/** @type {Script<"designer">} */
export default { kinds: ["designer"], classes: "designer activity bench", create: createDesigner };
