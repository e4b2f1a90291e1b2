/** Small helpers for making and updating elements. Text only ever goes in as text. */

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes Separated by spaces, without their "stb-" prefix.
 * @param {Record<string, unknown>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, classes, attributes = {}, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes.replace(/\S+/g, "stb-$&");
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, unknown>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Null, undefined and false remove an attribute. True sets it with no value.
 * @param {Element} element
 * @param {Record<string, unknown>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @template Data
 * @typedef {{ element: Element, draw(data: Data, index: number): void }} Part
 */

/**
 * Keeps one part for each item, updating in place so that focus and animations survive.
 * @template Data
 * @param {Element} parent
 * @param {() => Part<Data>} create
 * @returns {(items: Data[]) => void}
 */
export function listIn(parent, create) {
  /** @type {Part<Data>[]} */
  const parts = [];
  return (items) => {
    while (parts.length > items.length) parts.pop()?.element.remove();
    items.forEach((item, index) => {
      if (index === parts.length) {
        parts.push(create());
        parent.append(parts[index].element);
      }
      parts[index].draw(item, index);
    });
  };
}

/**
 * Wraps a drawing function so that it runs only when its data differs from last time.
 * @template Data
 * @param {(data: Data) => void} draw
 * @returns {(data: Data) => void}
 */
export function whenChanged(draw) {
  /** @type {string | undefined} */
  let last;
  return (data) => {
    const now = JSON.stringify(data);
    if (now !== last) draw(data);
    last = now;
  };
}

/** Makes an id that is unique across widgets. Plain HTTP pages have no crypto.randomUUID. */
export function uniqueId() {
  return `stb-${Math.random().toString(36).slice(2)}`;
}

/** Finds the element that has the focus, even inside a shadow root, as in marimo. */
export function focusedElement() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** @param {Element} element */
export function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility !== "hidden";
}

/** Moves the focus to the next thing to do, if someone is playing here by keys or switches. @param {Element} root @param {Element | null | undefined} next */
export function leadFocus(root, next) {
  const focused = focusedElement();
  if (root.contains(focused) && focused?.matches(":focus-visible") && next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** Whether an activity is for young children, by its own script or by its lesson's ages. @param {Element} root */
export function isForTheYoung(root) {
  return Boolean(root.closest("[data-young]") ?? document.querySelector("main[data-young]"));
}

export function motionAllowed() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
