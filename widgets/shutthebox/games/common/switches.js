/** The settings that stay in plain sight: radio groups with an example for each choice. */

import { listIn, make, setText, uniqueId, whenChanged } from "../../ui/dom.js";

/** @param {Element} parent @param {Send<Untyped>} send */
export function switchesIn(parent, send) {
  return listIn(parent, () => createSwitch(send));
}

/** @param {Send<Untyped>} send */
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
      const name = `${option.mark} ${option.label} ${option.alias ?? ""}`.trim();
      const names = { "aria-label": name, "aria-describedby": note.id };
      const input = make("input", "cover", { type: "radio", name: group, value: option.value, disabled: option.barred, ...names });
      input.addEventListener("change", () => send({ type: "change", values: { [view.name]: option.value } }));
      inputs.push(input);
      const mark = make("span", "option-mark", {}, option.mark);
      const label = make("span", "option-label", {}, option.label, " ", make("small", "", {}, option.alias ?? ""));
      return make("label", "option", {}, input, mark, label, note);
    });
    options.replaceChildren(...labels);
  });

  return {
    element,
    /** @param {SwitchView} view */
    draw({ value, ...view }) {
      build(view);
      view.options.forEach((option, place) => {
        inputs[place].checked = option.value === value;
        if (option.value === value) setText(example, option.example);
      });
    },
  };
}
