import { createClassParts } from "./parts.js";

/** @param {Stage} stage */
function createLiveView(stage) {
  const parts = createClassParts(stage);
  stage.body.append(parts.element);
  return (/** @type {ClassView} */ view) => parts.draw(view.class, view.message);
}

/** @type {Script} */
export default { kinds: ["class-view"], classes: "class-view", holdsOthers: true, create: createLiveView };
