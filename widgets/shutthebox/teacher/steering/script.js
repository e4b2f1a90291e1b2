/** The bar at the top of the teacher's page. */

import { createLiveControl } from "../../games/common/bench.js";
import { buttonsIn, openWindow } from "../../ui/buttons.js";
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
      drawButtons(view.buttons);
    },
  };
}

/** @param {StageOf<"steering">} stage */
function createSteering(stage) {
  const press = (/** @type {ButtonView} */ view) => stage.send(view.action);
  const title = make("h1", "unseen");
  const menu = createLiveControl(stage.send);
  const [buttons, notices, message] = [make("div", "steering-buttons"), make("div", "all-in-force"), make("p", "message")];
  const links = make("nav", "");
  const dialog = createDialog(stage);
  stage.body.append(make("div", "steering-bar", {}, title, menu.element, buttons, links), notices, message, dialog.element);
  const drawButtons = buttonsIn(buttons, "", press);
  const drawLinks = listIn(links, createLink);
  const drawNotices = listIn(notices, () => createNotice(press));

  return (/** @type {ViewOf<"steering">} */ view) => {
    setAttributes(document.body, Object.fromEntries(Object.entries(view.page).map(([name, isSet]) => [`data-${name}`, isSet])));
    document.title = view.title;
    setText(title, view.title);
    setText(message, view.message.text);
    message.dataset.tone = view.message.tone;
    menu.draw(view.menu);
    drawButtons(view.buttons);
    drawLinks(view.links);
    drawNotices(view.notices);
    dialog.draw(view.dialog);
  };
}

/** @type {Script<"steering">} */
export default { kinds: ["steering"], classes: "steering", create: createSteering };
