/** The teacher's controls for a live class, and who has joined it. */

import { buttonsIn, createButton } from "../../ui/buttons.js";
import { createDialog } from "../../ui/dialog.js";
import { listIn, make, setText } from "../../ui/dom.js";

function createPupil() {
  const name = make("bdi", "");
  const note = make("span", "pupil-note");
  const element = make("li", "pupil", {}, name, " ", note);
  return {
    element,
    /** @param {DeskPupilView} view */
    draw(view) {
      setText(name, view.name);
      setText(note, view.note);
      element.toggleAttribute("data-away", !view.here);
    },
  };
}

/** @param {StageOf<"desk">} stage */
function createDesk(stage) {
  const press = (/** @type {ButtonView} */ view) => stage.send(view.action);
  const title = make("h2", "");
  const primary = createButton("primary", press);
  const text = make("p", "");
  const message = make("p", "message");
  const joined = make("h2", "");
  const pupils = make("ul", "pupils");
  const key = make("p", "desk-key");
  const tools = make("div", "desk-tools");
  const dialog = createDialog(stage);
  const head = make("div", "desk-head", {}, title, primary.element);
  stage.body.append(make("div", "desk-pane", {}, head, text, message, joined, pupils, key, tools), dialog.element);
  const drawPupils = listIn(pupils, createPupil);
  const drawTools = buttonsIn(tools, "quiet", press);

  return (/** @type {ViewOf<"desk">} */ view) => {
    head.hidden = !view.primary;
    setText(title, view.title);
    setText(text, view.text);
    setText(message, view.message.text);
    message.dataset.tone = view.message.tone;
    setText(joined, view.joined);
    setText(key, view.key);
    primary.draw(view.primary);
    drawPupils(view.pupils);
    drawTools(view.tools);
    dialog.draw(view.dialog);
  };
}

/** @type {Script<"desk">} */
export default { kinds: ["desk"], classes: "desk", create: createDesk };
