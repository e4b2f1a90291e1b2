/** Five dice, sorted into a tray for each thing that a die can mean. */

import { createDie, tumble } from "../../../ui/dice.js";
import { make, setAttributes, whenChanged } from "../../../ui/dom.js";

export function createTrays() {
  const element = make("div", "trays", { role: "img" });
  /** @type {{ slot: HTMLElement, index: number, unpaid: boolean }[]} In sorted order. */
  let dice = [];

  const build = whenChanged((/** @type {TraysView} */ view) => {
    dice = [];
    const trays = view.trays.map((tray) => {
      const slots = tray.dice.map((face) => {
        const die = createDie();
        die.draw(face);
        const slot = make("span", "slot", {}, die.element, make("span", "unpaid", {}, view.unpaid));
        dice.push({ slot, index: face.index, unpaid: face.unpaid });
        return slot;
      });
      const parts = [make("span", "tray-dice", {}, ...slots), make("span", "tray-label", {}, tray.label)];
      return make("div", "tray", {}, ...parts);
    });
    element.replaceChildren(...trays);
    element.ariaLabel = view.label;
  });

  return {
    element,
    /** @param {TraysView} view @param {CampPositionView} position */
    draw(view, position) {
      build(view);
      dice.forEach(({ slot, unpaid }, rank) =>
        setAttributes(slot, { "data-paid": rank < position.paid, "data-unpaid": unpaid && position.settled }),
      );
    },
    /** The dice land in a row as they were thrown, then slide to their trays. @param {number} duration */
    sort(duration) {
      const row = element.getBoundingClientRect();
      tumble(element.querySelectorAll(".stb-die"));
      return dice.map(({ slot, index }) => {
        const box = slot.getBoundingClientRect();
        const landed = row.x + row.width / 2 + (index - dice.length / 2) * box.width * 1.2 - box.x;
        const thrown = { translate: `${landed}px -35%` };
        return slot.animate([thrown, { ...thrown, offset: 0.55, easing: "ease-in-out" }, { translate: "0 0" }], duration);
      });
    },
  };
}
