/** The bar at the top of the teacher's page. */

import { createLiveControl } from "../../games/common/bench.js";
import { buttonsIn, createButton, localButton, openWindow } from "../../ui/buttons.js";
import { createDialog } from "../../ui/dialog.js";
import { listIn, make, setAttributes, setText } from "../../ui/dom.js";

function createLink() {
  const element = make("a", "", { target: "_blank" });
  return {
    element,
    /** @param {SteeringLinkView} view */
    draw({ label, address, is_a_window }) {
      setText(element, label);
      element.href = address;
      element.onclick = (event) => {
        if (is_a_window && openWindow(address)) event.preventDefault();
      };
    },
  };
}

/** @param {(view: ButtonView) => void} press */
function createNotice(press) {
  const text = make("span", "");
  const element = make("div", "in-force", {}, text);
  const drawButtons = buttonsIn(element, "quiet", press);
  return {
    element,
    /** @param {SteeringNoticeView} view */
    draw(view) {
      setText(text, view.text);
      text.title = view.text;
      drawButtons(view.buttons);
    },
  };
}

/**
 * Makes the Lesson menu. An arrow key changes a closed menu at once, so then it waits for Enter or its button.
 * @param {StageOf<"steering">["send"]} send
 */
function createLessonMenu(send) {
  let isKeyDown = false;
  /** The choice that is waiting. @type {Parameters<typeof send>[0] | null} */
  let waiting = null;
  const menu = createLiveControl((action) => {
    waiting = action;
    if (isKeyDown) redraw();
    else confirm();
  });
  const move = createButton("primary", confirm);
  const element = make("div", "lesson-menu", {}, menu.element, move.element);
  /** @type {ViewOf<"steering">} */
  let latest;

  function confirm() {
    if (waiting) send(waiting);
    waiting = null;
    move.draw(null);
  }

  function redraw() {
    move.draw(waiting && localButton(latest.move));
    if (!waiting) menu.draw(latest.menu);
  }

  function cancel() {
    waiting = null;
    redraw();
  }

  menu.element.addEventListener("keydown", ({ key }) => {
    isKeyDown = key !== "Enter";
    if (key === "Enter") confirm();
    if (key === "Escape") cancel();
  });
  for (const type of ["keyup", "pointerdown"]) menu.element.addEventListener(type, () => (isKeyDown = false));
  return {
    element,
    /** @param {ViewOf<"steering">} view */
    draw(view) {
      latest = view;
      redraw();
    },
  };
}

/** @param {(view: ButtonView) => void} press */
function createPeriod(press) {
  const [name, started] = [make("bdi", ""), make("small", "", { dir: "ltr" })];
  const link = make("a", "", { target: "_blank" }, name, " ", started);
  const next = createButton("", press);
  return {
    element: make("div", "period", {}, link, next.element),
    /** @param {PeriodView} view */
    draw(view) {
      setText(name, view.class_name);
      setText(started, view.started);
      link.href = view.address;
      next.draw(view.next_class);
    },
  };
}

/** @param {StageOf<"steering">} stage */
function createSteering(stage) {
  const press = (/** @type {ButtonView} */ view) => stage.send(view.action);
  const title = make("h1", "unseen");
  const [period, menu] = [createPeriod(press), createLessonMenu(stage.send)];
  const [buttons, notices, message] = [make("div", "steering-buttons"), make("div", "all-in-force"), make("p", "message")];
  const links = make("nav", "");
  const dialog = createDialog(stage);
  stage.body.append(make("div", "steering-bar", {}, title, menu.element, buttons, links, period.element), notices, message, dialog.element);
  const drawButtons = buttonsIn(buttons, "", press);
  const drawLinks = listIn(links, createLink);
  const drawNotices = listIn(notices, () => createNotice(press));

  return (/** @type {ViewOf<"steering">} */ view) => {
    setAttributes(document.body, Object.fromEntries(Object.entries(view.page).map(([name, isSet]) => [`data-${name}`, isSet])));
    document.title = view.title;
    setText(title, view.title);
    setText(message, view.message.text);
    message.dataset.tone = view.message.tone;
    period.draw(view.period);
    menu.draw(view);
    drawButtons(view.buttons);
    drawLinks(view.links);
    drawNotices(view.notices);
    dialog.draw(view.dialog);
  };
}

/** @type {Script<"steering">} */
export default { kinds: ["steering"], classes: "steering", create: createSteering };
