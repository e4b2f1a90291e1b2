// Shows the teacher's widgets, whose presenters are in the server. It needs stand-in.js.
for (const holder of document.querySelectorAll("[data-live]")) {
  const path = `/teacher/${holder.getAttribute("data-live")}`;
  /** @type {ReturnType<typeof createModel> | null} */
  let model = null;
  const line = keepConnected(path, (frame) => {
    if (model) return model.update(frame);
    model = createModel(line, frame, line.send);
    showWidget(holder, `${path}.js`, model);
  });
}
