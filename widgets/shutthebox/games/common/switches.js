/** The settings that are always on show: radio groups with an example for each choice. */

import { listIn, make, setText, uniqueId, whenChanged } from "../../ui/dom.js";

/** @typedef {{ type: "change", values: Record<string, unknown> }} ChangeSetting */

/** @param {Element} parent @param {Send<ChangeSetting>} send */
export function switchesIn(parent, send) {
  return listIn(parent, () => createSwitch(send));
}

/** @param {Send<ChangeSetting>} send */
function createSwitch(send) {
  const legend = make("legend", "");
  const options = make("div", "options");
  // On a narrow screen only the chosen option's example has room, under the row.
  const example = make("p", "example", { "aria-hidden": "true" });
  const element = make("fieldset", "switch", {}, legend, options, example);
  const group = uniqueId();
  /** @type {HTMLInputElement[]} */
  let inputs = [];

  const build = whenChanged((/** @type {Omit<SwitchView, "value">} */ view) => {
    legend.replaceChildren(view.label, make("small", "", {}, view.locked));
    element.disabled = Boolean(view.locked);
    inputs = [];
    const labels = view.options.map((option) => {
      const note = make("span", "option-example", { id: uniqueId() }, option.example);
      const name = `${option.numeral} ${option.label} ${option.alias ?? ""}`.trim();
      const names = { "aria-label": name, "aria-describedby": note.id };
      const input = make("input", "cover", { type: "radio", name: group, value: option.value, disabled: option.barred, ...names });
      input.addEventListener("change", () => send({ type: "change", values: { [view.name]: option.value } }));
      inputs.push(input);
      const numeral = make("span", "option-numeral", {}, option.numeral);
      const label = make("span", "option-label", {}, option.label, " ", make("small", "", {}, option.alias ?? ""));
      return make("label", "option", {}, input, numeral, label, note);
    });
    options.replaceChildren(...labels);
  });

  return {
    element,
    /** @param {SwitchView} view */
    draw({ value, ...view }) {
      build(view);
      view.options.forEach((option, index) => {
        inputs[index].checked = option.value === value;
        if (option.value === value) setText(example, option.example);
      });
    },
  };
}
