// Shows the page's widgets, however slow the device or the server.

const PATIENCE_MS = 120000;
// anywidget gives a widget's script 2 seconds to load, and then ignores that widget for good.
const timeout = AbortSignal.timeout.bind(AbortSignal);
AbortSignal.timeout = (milliseconds) => timeout(milliseconds === 2000 ? PATIENCE_MS : milliseconds);

/** Stock widgets need Jupyter's own styles and icons. Only a page that has one fetches them. */
function loadStockStyles() {
  const { fullStaticUrl } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const script = Object.assign(document.createElement("script"), { src: `${fullStaticUrl}/voila-style.js` });
  return new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
}

/**
 * Voila's own renderer also gives up after 2 seconds, with "Error displaying widget". This one
 * waits until the kernel has sent every widget.
 * @param {VoilaApp} app
 */
async function showWidgets(app) {
  const manager = await app.widgetManagerPromise.promise;
  if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
  const holders = [...document.querySelectorAll("[data-widget]")];
  const models = await Promise.all(holders.map((holder) => manager.get_model(holder.getAttribute("data-widget"))));
  if (!models.every((model) => model.has("_library"))) await loadStockStyles();
  for (const [index, model] of models.entries()) {
    const { luminoWidget } = await manager.create_view(model);
    luminoWidget.constructor.attach(luminoWidget, holders[index]);
  }
  document.body.setAttribute("data-alive", "");
}

// Voila announces that it has started only by setting this global.
/** @type {unknown} */
let started;
Object.defineProperty(window, "jupyterapp", {
  get: () => started,
  set(app) {
    started = app;
    showWidgets(app).catch(() => document.body.setAttribute("data-slow", ""));
  },
});

export {};
