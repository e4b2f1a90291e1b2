/** Each widget's own script. It fetches the real one from the Page's Library, which is sent once. */

/** Each Library's script, by the Library's id. Every widget has its own copy of this module, so they share a global. */
const scripts = (window.shuttheboxScripts ??= {});

/** @param {Model} model @param {AbortSignal} signal */
async function open(model, signal) {
  const id = model.get("_library").replace("IPY_MODEL_", "");
  const library = await model.widget_manager.get_model(id);
  // An exported page has no Python behind it, so its buttons would be dead. The picture stays.
  if (library.comm_live === false && !library.comm) return (/** @type {HTMLElement} */ holder) => holder.append("This needs Jupyter to run.");
  const { openWidget } = await (scripts[id] ??= load(library, id));
  return openWidget(model, library.get("_styles"), signal);
}

/** @param {LibraryModel} library @param {string} id */
function load(library, id) {
  // This kernel's widgets can be drawn, so their pictures (stand_in.py) are not needed.
  document.head.appendChild(document.createElement("style")).append(`.stb-for-${id}{display:none}`);
  return import(URL.createObjectURL(new Blob([library.get("_script")], { type: "text/javascript" })));
}

// Each hook returns its own cleanup function, as anywidget passes no signal before 0.11.
export default () => {
  /** @type {ReturnType<typeof open>} */
  let opening;
  return {
    // This does not await the script, as anywidget gives up on a widget that takes 2 seconds to start.
    /** @param {{ model: Model }} context */
    initialize({ model }) {
      const lifetime = new AbortController();
      opening = open(model, lifetime.signal);
      return () => lifetime.abort();
    },
    /** @param {{ el: HTMLElement }} context */
    async render({ el }) {
      const lifetime = new AbortController();
      (await opening)(el, lifetime.signal);
      return () => lifetime.abort();
    },
  };
};
