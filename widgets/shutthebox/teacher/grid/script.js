import { createClassParts } from "./grid.js";

/** @param {Stage<Untyped>} stage */
function createLiveView(stage) {
  const parts = createClassParts(stage);
  stage.body.append(parts.element);
  return (/** @type {ClassView} */ view) => parts.draw(view.class, view.message);
}

/** @type {Script<"class-view">} */
export default { kinds: ["class-view"], classes: "class-view", holdsOthers: true, create: createLiveView };
