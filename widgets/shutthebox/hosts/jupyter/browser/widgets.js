// Shows the page's widgets, however slow the device or the server.
{
  const PATIENCE_MS = 120000;
  // anywidget gives a widget's script 2 seconds to load, and then ignores that widget for good.
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(milliseconds === 2000 ? PATIENCE_MS : milliseconds);

  // Voila's own renderer also gives up after 2 seconds, with "Error displaying widget". This one
  // waits until the kernel has sent every widget.
  /** @param {any} app Voila's application. */
  const showWidgets = async (app) => {
    const manager = await app.widgetManagerPromise.promise;
    if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
    for (const holder of document.querySelectorAll("[data-widget]")) {
      const model = await manager.get_model(holder.getAttribute("data-widget"));
      const { luminoWidget } = await manager.create_view(model);
      luminoWidget.constructor.attach(luminoWidget, holder);
    }
    document.body.setAttribute("data-alive", "");
  };
  /** @type {unknown} */
  let started;
  Object.defineProperty(window, "jupyterapp", {
    get: () => started,
    set(app) {
      started = app;
      showWidgets(app).catch(() => document.body.setAttribute("data-slow", ""));
    },
  });
}
