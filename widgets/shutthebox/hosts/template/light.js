// Shows a class's page that has only our own widgets, in place of Voila's scripts, which thirty
// tablets would each have to fetch over one Wi-Fi and then run. It needs stand-in.js.
{
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  /** @type {Map<string, ReturnType<typeof createModel>>} */
  const models = new Map();
  let sent = 0;

  const kernel = keepConnected(`/api/kernels/${kernelId}/channels`, ({ msg_type, content }) => {
    if (msg_type !== "comm_msg") return;
    const { states, state } = content.data;
    if (states && !models.size) showWidgets(states);
    if (state?._frame) models.get(content.comm_id)?.update(state._frame);
  });

  /** @param {string} type @param {object} content */
  const ask = (type, content) =>
    kernel.send({ header: { msg_type: type, msg_id: `page-${++sent}` }, metadata: { version: "1.0.0" }, content });

  kernel.connectionStatusChanged.connect(() => {
    if (kernel.connectionStatus !== "connected" || models.size) return;
    ask("comm_open", { comm_id: "page", target_name: "jupyter.widget.control", data: {} });
    ask("comm_msg", { comm_id: "page", data: { method: "request_states" } });
  });

  /** @param {Record<string, { state: { _frame: Frame, _esm: string, _css: string } }>} states */
  const showWidgets = async (states) => {
    const styles = new Set();
    const shown = [...document.querySelectorAll("[data-widget]")].map((holder) => {
      const id = holder.getAttribute("data-widget") ?? "";
      const { _frame, _esm, _css } = states[id].state;
      const send = (/** @type {unknown} */ content) => ask("comm_msg", { comm_id: id, data: { method: "custom", content } });
      const model = createModel(kernel, _frame, send);
      models.set(id, model);
      styles.add(_css);
      return showWidget(holder, URL.createObjectURL(new Blob([_esm], { type: "text/javascript" })), model);
    });
    for (const textContent of styles) document.head.append(Object.assign(document.createElement("style"), { textContent }));
    await Promise.all(shown);
    document.body.setAttribute("data-alive", "");
  };
}
