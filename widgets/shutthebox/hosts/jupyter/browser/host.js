/** The host for JupyterLab, Voila and anywidget's other hosts: actions and frames go through a widget's model. */

import { openActivity } from "../../../runtime/browser/activity.js";

/** @param {Model} model @param {string} styles @param {AbortSignal} signal */
export function openWidget(model, styles, signal) {
  addStyles(document.head, styles);
  const show = openActivity(createHost(model), signal);
  return (/** @type {HTMLElement} */ holder, /** @type {AbortSignal} */ until) => {
    // marimo puts each widget in a shadow root, which the page's styles do not reach.
    const root = holder.getRootNode();
    if (root instanceof ShadowRoot) addStyles(root, styles);
    show(holder, until);
  };
}

/** JupyterLab can have several notebooks open, and they share one style element. @param {ParentNode} parent @param {string} styles */
function addStyles(parent, styles) {
  const style = parent.querySelector("#stb-styles") ?? parent.appendChild(document.createElement("style"));
  if (style.textContent !== styles) Object.assign(style, { id: "stb-styles", textContent: styles });
}

/** @param {Model} model @returns {Host} */
function createHost(model) {
  const { kernel } = model.widget_manager;
  const address = findAddress(model);
  // A widget usually arrives while the cell that made it is still running.
  let cellIsRunning = kernel?.status === "busy";

  function connection() {
    // A host that is not Jupyter has no kernel to watch, and reports a lost connection itself.
    if (!("kernel" in model.widget_manager)) return "up";
    if (/restarting|dead|terminating/.test(kernel?.status ?? "")) return "stopped";
    if (kernel?.connectionStatus !== "connected") return "down";
    return cellIsRunning && !address.standalone ? "busy" : "up";
  }

  /**
   * Tracks whether a cell is running. The kernel's own status cannot say, as each tap makes it busy and then idle too.
   * @param {KernelMessage} message
   */
  function followCells({ parent_header: request, content: { execution_state: state } }) {
    if (!state || request.subshell_id) return;
    if (request.msg_type === "execute_request") cellIsRunning = state === "busy";
    else if (request.msg_type === "comm_msg" || state === "starting") cellIsRunning = false;
  }

  return {
    address,
    lesson: document.querySelector("main.stb-lesson") ?? document.body,
    wayBack: { probe: `${address.base}voila/static/voila.js` },
    frame: () => model.get("_frame"),
    send: (action) => model.send(action.type === "hello" ? { ...action, language: languageOf(address) } : action),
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
      if (!kernel) return;
      listen(kernel.statusChanged, check, until);
      listen(kernel.connectionStatusChanged, check, until);
      listen(kernel.iopubMessage, (_, message) => {
        followCells(message);
        check();
      }, until);
    },
  };
}

/** The language to ask for. A Voila page's server has chosen it. In JupyterLab, only a link can. @param {PageAddress} address */
function languageOf({ standalone }) {
  if (standalone) return document.documentElement.lang;
  const [arrival] = performance.getEntriesByType("navigation");
  // JupyterLab rewrites the address as files are opened.
  return new URL(arrival?.name || location.href).searchParams.get("lang") ?? "";
}

/** @template Args @param {Signal<Args>} signal @param {Slot<Args>} slot @param {AbortSignal} until */
function listen(signal, slot, until) {
  signal.connect(slot);
  until.addEventListener("abort", () => signal.disconnect(slot));
}

/** @param {Model} model @returns {PageAddress} */
function findAddress(model) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  const base = new URL(config.baseUrl ?? "/", document.baseURI).pathname;
  const standalone = document.body.dataset.voila !== undefined;
  const notebook = model.widget_manager.context?.path;
  let route = "";
  if (standalone) route = location.pathname.slice(base.length);
  else if (notebook) route = `voila/render/${notebook.split("/").map(encodeURIComponent).join("/")}`;
  return { standalone, base, route };
}
