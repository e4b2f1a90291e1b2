/** Each widget's own script. It fetches the real one from the Page's Library, which is sent once. */

/** @param {Model} model @param {AbortSignal} signal */
async function open(model, signal) {
  const library = await model.widget_manager.get_model(model.get("_library").replace("IPY_MODEL_", ""));
  library.loading ??= import(URL.createObjectURL(new Blob([library.get("_script")], { type: "text/javascript" })));
  const { openWidget } = await library.loading;
  return openWidget(model, library.get("_styles"), signal);
}

export default () => {
  /** @type {ReturnType<typeof open>} */
  let opening;
  return {
    // It does not wait, as anywidget gives up on a widget that takes 2 seconds to start.
    /** @param {{ model: Model, signal: AbortSignal }} context */
    initialize({ model, signal }) {
      opening = open(model, signal);
    },
    /** @param {{ el: HTMLElement, signal: AbortSignal }} context */
    async render({ el, signal }) {
      const show = await opening;
      if (!signal.aborted) show(el, signal);
    },
  };
};
