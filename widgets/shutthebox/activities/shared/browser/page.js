/** What the browser knows about the page that a widget is on. */

/** @param {Model} model */
export function describePage(model) {
  const config = JSON.parse(document.getElementById("jupyter-config-data")?.textContent || "{}");
  const base = new URL(config.baseUrl ?? "/", document.baseURI).pathname;
  const standalone = document.body.dataset.voila !== undefined;
  const notebook = model.widget_manager?.context?.path;
  let route = "";
  if (standalone) route = location.pathname.slice(base.length);
  else if (notebook) route = `voila/render/${notebook.split("/").map(encodeURIComponent).join("/")}`;
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return {
    standalone,
    origin: location.origin,
    base,
    route,
    query: standalone ? location.search : "",
    reloaded: arrival?.type !== "navigate",
  };
}

/**
 * One slot of this tab's own storage, so that two tabs never share a game and nothing is left
 * for the next child. A browser may refuse storage altogether; play goes on without it.
 * @param {string} name
 */
export function slot(name) {
  const key = `shutthebox:${name}`;
  return {
    read() {
      try {
        return sessionStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} text Empty to clear the slot. */
    write(text) {
      try {
        if (text) sessionStorage.setItem(key, text);
        else sessionStorage.removeItem(key);
      } catch {
        // See above.
      }
    },
  };
}
