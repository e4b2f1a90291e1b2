import { listIn, make, setAttributes, setText, whenChanged } from "./dom.js";
import { icon } from "./icons.js";
import { showReadiness } from "./taps.js";

/**
 * A button drawn from a view. It is never `disabled`, since that would throw focus away.
 * @param {string} classes
 * @param {(view: ButtonView) => void} press
 */
export function createButton(classes, press) {
  const picture = make("span", "button-icon");
  const label = make("span", "button-label");
  const note = make("span", "button-note");
  const element = make("button", `button ${classes}`, { type: "button" }, picture, label, note);
  const drawIcon = whenChanged((/** @type {string} */ name) =>
    picture.replaceChildren(...(name ? [icon(name)] : [])),
  );
  /** @type {ButtonView | null} */
  let current = null;
  element.addEventListener("click", () => {
    if (current?.opens) openWindow(current.opens);
    if (current) press(current);
  });
  return {
    element,
    /** @param {ButtonView | null} view */
    draw(view) {
      current = view;
      element.hidden = !view;
      if (!view) return;
      drawIcon(view.icon);
      setText(label, view.label);
      setText(note, view.note ?? "");
      setAttributes(element, { "data-unready": !view.ready, "data-action": view.action.type });
      showReadiness(element);
    },
  };
}

/**
 * @param {Element} parent
 * @param {string} classes
 * @param {(view: ButtonView) => void} press
 * @returns {(views: ButtonView[]) => void}
 */
export function buttonsIn(parent, classes, press) {
  return listIn(parent, () => createButton(classes, press));
}

/** The view of a button that the browser answers by itself. @param {string} label */
export function localButton(label, iconName = "") {
  return { label, icon: iconName, ready: true, action: /** @type {ButtonAction} */ ({ type: iconName }) };
}

/** One of its own, that can be dragged to another screen. Null if the browser forbids it. @param {string} address */
export function openWindow(address) {
  return open(address, address, "popup,width=1280,height=720");
}
