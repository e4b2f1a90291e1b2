import { listIn, make, setAttributes, setText, whenChanged } from "./dom.js";
import { icon } from "./icons.js";
import { showReadiness } from "./taps.js";

/**
 * If `press` takes no view then it needs no action, and so the button can draw a `localButton` too.
 * @template {(view: ButtonView) => void} Press
 * @overload
 * @param {string} classes
 * @param {Press} press
 * @returns {{ element: HTMLButtonElement, draw(view: (Press extends () => void ? LocalButton : ButtonView) | null): void }}
 */
/**
 * Makes a button that is drawn from a view. It is never `disabled`, since that would lose the focus.
 * @template {LocalButton} View
 * @param {string} classes
 * @param {(view: View) => void} press
 */
export function createButton(classes, press) {
  const picture = make("span", "button-icon");
  const label = make("span", "button-label");
  const note = make("span", "button-note");
  const element = make("button", `button ${classes}`, { type: "button" }, picture, label, note);
  const drawIcon = whenChanged((/** @type {string} */ name) =>
    picture.replaceChildren(...(name ? [icon(name)] : [])),
  );
  /** @type {View | null} */
  let current = null;
  element.addEventListener("click", () => {
    if (current?.opens) openWindow(current.opens);
    if (current) press(current);
  });
  return {
    element,
    /** @param {View | null} view */
    draw(view) {
      current = view;
      element.hidden = !view;
      if (!view) return;
      drawIcon(view.icon);
      setText(label, view.label);
      setText(note, view.note ?? "");
      setAttributes(element, { "data-unready": !view.ready, "data-action": view.action?.type ?? view.icon });
      showReadiness(element);
    },
  };
}

/**
 * Keeps a row of buttons in step with a list of views.
 * @param {Element} parent
 * @param {string} classes
 * @param {(view: ButtonView) => void} press
 * @returns {(views: ButtonView[]) => void}
 */
export function buttonsIn(parent, classes, press) {
  return listIn(parent, () => createButton(classes, press));
}

/** Makes the view of a button that sends nothing to Python. @param {string} label @returns {LocalButton} */
export function localButton(label, iconName = "") {
  return { label, icon: iconName, ready: true };
}

/** Opens a separate window, which can be dragged to another screen. Null if the browser forbids it. @param {string} address */
export function openWindow(address) {
  return open(address, address, "popup,width=1280,height=720");
}
