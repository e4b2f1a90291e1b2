/** The controls that a dialog can hold. Each keeps what is typed until the dialog is sent. */

import { buttonsIn, createButton, localButton } from "./buttons.js";
import { choices, choose } from "./device-choices.js";
import { createDie } from "./dice.js";
import { make, setText, uniqueId } from "./dom.js";
import { numberForKey } from "./keys.js";
import { createPrintout } from "./printout.js";
import { createCodeToScan, createEmbedding, createLink } from "./sharing.js";
import { voiceFor } from "./speech.js";

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {() => unknown} [read] Gives the value to send to Python.
 * @property {(value: unknown) => void} [write] Shows a value from Python.
 * @property {(values: Record<string, unknown>) => void} [follow] Adapts to what the other controls hold.
 */

/**
 * @param {ControlView} view
 * @param {(button: ButtonView) => void} submit
 * @param {Element} root The activity's root, which gives the language.
 * @returns {Control}
 */
export function createControl(view, submit, root) {
  const disabled = view.locked;
  switch (view.kind) {
    case "select": {
      const options = view.options.map(({ value, label }) =>
        make("option", "", { selected: value === view.value }, label),
      );
      const id = uniqueId();
      const select = make("select", "input", { id, disabled }, ...options);
      const element = make("div", "field", {}, make("label", "", { for: id }, view.label), select);
      return {
        element,
        follow: barClashes(element, view, (barred) =>
          options.forEach((option, index) => (option.disabled = barred.includes(view.options[index].value))),
        ),
        read: () => view.options[select.selectedIndex].value,
        write: (shown) => (select.selectedIndex = view.options.findIndex(({ value }) => value === shown)),
      };
    }
    case "tick": {
      const box = make("input", "cover", { type: "checkbox", checked: view.value, disabled });
      const element = make("label", "tick", {}, box, make("span", "tick-track"), view.label);
      const holder = view.clashes?.length ? make("div", "", {}, element) : element;
      return {
        element: holder,
        follow: barClashes(holder, view, (barred) => (box.disabled = Boolean(disabled) || barred.includes(true))),
        read: () => box.checked,
        write: (shown) => (box.checked = Boolean(shown)),
      };
    }
    case "device":
      return { element: createDeviceChoices(view, root) };
    case "start":
      return createStart(view, Boolean(disabled));
    case "printout":
      return { element: createPrintout(view, root) };
    case "names": {
      const inputs = view.seats.map(({ label, placeholder, value }) => {
        const typing = { autocomplete: "off", spellcheck: "false", dir: "auto" };
        return make("input", "input", { "aria-label": label, placeholder, value, disabled, ...typing });
      });
      return {
        element: make("div", "names", {}, ...inputs),
        read: () => inputs.filter(({ hidden }) => !hidden).map(({ value }) => value),
        follow({ players = view.count }) {
          inputs.forEach((input, seat) => (input.hidden = seat >= Number(players)));
        },
      };
    }
    case "faces": {
      const name = uniqueId();
      const pictures = view.faces.map((face) => {
        const die = createDie();
        die.draw(face);
        die.element.ariaHidden = "true";
        return die.element;
      });
      const numbers = view.faces.map((face) => face.number);
      const { element, inputs } = pickers(view.label, numbers, pictures, { type: "radio", name });
      element.addEventListener("keydown", (event) => typeFace(event, element, inputs));
      return { element, read: () => numbers[inputs.findIndex(({ checked }) => checked)] };
    }
    case "cards": {
      const pictures = view.numbers.map((number) => make("span", "mini-card", {}, String(number)));
      const { element, inputs } = pickers(view.label, view.numbers, pictures, { type: "checkbox" });
      inputs.forEach((input, index) => (input.checked = view.value.includes(view.numbers[index])));
      return { element, read: () => view.numbers.filter((_, index) => inputs[index].checked) };
    }
    case "buttons": {
      const element = make("div", "presets");
      buttonsIn(element, "preset", submit)(view.buttons);
      return { element };
    }
    case "link":
      return { element: createLink(view) };
    case "qr":
      return { element: createCodeToScan(view) };
    case "embed":
      return { element: createEmbedding(view) };
  }
}

/** @param {DeviceControl} view @param {Element} root */
function createDeviceChoices({ name, speak, no_voice, switches, options }, root) {
  const speaking = createControl({ kind: "tick", name, label: speak, value: choices.speaks }, () => {}, root);
  const scanning = createControl({ kind: "select", name, label: switches, value: choices.switches, options }, () => {}, root);
  const element = make("div", "wide device-choices", {}, speaking.element, make("small", "barred", {}, voiceFor(root) ? "" : no_voice), scanning.element);
  element.addEventListener("change", () => choose({ speaks: speaking.read?.() === true, switches: String(scanning.read?.()) }));
  return element;
}

/**
 * Bars the values that cannot go with the other settings as they stand, and says why.
 * @param {HTMLElement} element
 * @param {ControlView} view
 * @param {(barred: unknown[]) => void} bar
 * @returns {Control["follow"]}
 */
function barClashes(element, { clashes, locked }, bar) {
  if (!clashes?.length || locked) return undefined;
  const why = element.appendChild(make("small", "barred"));
  return (values) => {
    const found = clashes.filter(({ other, those, now }) => (other in values ? those.includes(values[other]) : now));
    bar(found.flatMap(({ these }) => these));
    setText(why, found[0]?.why ?? "");
  };
}

/**
 * Makes the control that chooses which cards start showing. At least one stays ticked.
 * @param {StartControl} view
 * @param {boolean} disabled
 * @returns {Control}
 */
function createStart(view, disabled) {
  const numbers = Array.from({ length: view.most }, (_, index) => index + 1);
  const pictures = numbers.map((number) => make("span", "mini-card", {}, String(number)));
  const { element, inputs } = pickers(view.label, numbers, pictures, { type: "checkbox" });
  element.disabled = disabled;
  let count = view.count;
  const ticked = () => numbers.filter((number) => number <= count && inputs[number - 1].checked);
  const tick = (/** @type {(number: number) => boolean} */ wanted) =>
    inputs.forEach((input, index) => (input.checked = wanted(index + 1)));
  const write = (/** @type {unknown} */ cards) => tick((number) => !Array.isArray(cards) || cards.includes(number));
  const quick = view.quick.map(({ label, remainders }) => {
    const button = createButton("", () => {
      tick((number) => remainders.includes(number % 2));
      element.dispatchEvent(new Event("change", { bubbles: true }));
    });
    button.draw(localButton(label));
    return button.element;
  });
  element.append(make("div", "quick-cards", {}, ...quick));
  element.addEventListener("change", ({ target }) => {
    if (!ticked().length && target instanceof HTMLInputElement) target.checked = true;
  });
  write(view.value);
  return {
    element,
    write,
    read: () => ([0, count].includes(ticked().length) ? null : ticked()),
    follow({ cards = view.count }) {
      const fits = (/** @type {number[]} */ remainders) =>
        numbers.slice(0, count).every((number) => inputs[number - 1].checked === remainders.includes(number % 2));
      // A choice of all, the odds or the evens carries over to another size of box.
      const pattern = view.quick.find(({ remainders }) => fits(remainders));
      count = Number(cards);
      if (pattern) tick((number) => pattern.remainders.includes(number % 2));
      if (!ticked().length) write(null);
      inputs.forEach((input, index) => input.parentElement?.toggleAttribute("hidden", index >= count));
    },
  };
}

/**
 * Makes a row of pictures to pick from, each with a hidden radio button or checkbox.
 * @param {string} legend
 * @param {unknown[]} numbers
 * @param {HTMLElement[]} pictures
 * @param {Record<string, string>} attributes
 */
function pickers(legend, numbers, pictures, attributes) {
  const inputs = numbers.map((number) => make("input", "cover", { ...attributes, "aria-label": number }));
  const labels = inputs.map((input, index) => make("label", "picker", {}, input, pictures[index]));
  const row = make("div", "pickers", {}, ...labels);
  return { element: make("fieldset", "wide", {}, make("legend", "", {}, legend), row), inputs };
}

/**
 * Picks the face whose number was typed, and moves to the next die, so a roll is entered as "4", "5", Enter.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} group
 * @param {HTMLInputElement[]} inputs
 */
function typeFace(event, group, inputs) {
  const input = inputs[numberForKey(event) - 1];
  if (!input) return;
  event.preventDefault();
  input.checked = true;
  (group.nextElementSibling?.querySelector("input") ?? input).focus();
}
