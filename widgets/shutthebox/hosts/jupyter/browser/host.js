/** The host for JupyterLab and Voila: actions and frames go through a widget's model. */

import { openActivity } from "../../../activities/shared/browser/activity.js";

/** @param {Model} model @param {string} styles @param {AbortSignal} signal */
export function openWidget(model, styles, signal) {
  // JupyterLab can have several notebooks open, and they share one style sheet.
  const sheet = document.getElementById("stb-styles") ?? document.head.appendChild(document.createElement("style"));
  if (sheet.textContent !== styles) Object.assign(sheet, { id: "stb-styles", textContent: styles });
  return openActivity(createHost(model), signal);
}

/** @param {Model} model @returns {Host} */
function createHost(model) {
  const { kernel } = model.widget_manager;
  const place = findPlace(model);

  function connection() {
    if (/restarting|dead|terminating/.test(kernel?.status ?? "")) return "stopped";
    return kernel?.connectionStatus === "connected" ? "up" : "down";
  }

  return {
    place,
    probe: `${place.base}voila/static/voila.js`,
    frame: () => model.get("_frame"),
    send: (action) => model.send(action),
    connection,
    watch(onFrame, onConnection, until) {
      // The kernel also signals each time that it is busy or idle.
      let last = connection();
      const check = () => {
        if (connection() === last) return;
        last = connection();
        onConnection();
      };
      model.on("change:_frame", onFrame);
      for (const changed of kernel ? [kernel.statusChanged, kernel.connectionStatusChanged] : []) {
        changed.connect(check);
        until.addEventListener("abort", () => changed.disconnect(check));
      }
    },
  };
}

/** @param {Model} model @returns {Place} */
function findPlace(model) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  const base = new URL(config.baseUrl ?? "/", document.baseURI).pathname;
  const standalone = document.body.dataset.voila !== undefined;
  const notebook = model.widget_manager.context?.path;
  let route = "";
  if (standalone) route = location.pathname.slice(base.length);
  else if (notebook) route = `voila/render/${notebook.split("/").map(encodeURIComponent).join("/")}`;
  return { standalone, base, route };
}
