// Shuts down this page's kernel when the page is closed or left.
{
  const { baseUrl, kernelId } = JSON.parse(
    document.getElementById("jupyter-config-data")?.textContent ?? "{}",
  );
  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  // Voila never sets this cookie, and without it the server refuses the request to shut down.
  if (!xsrf()) {
    const random = crypto.getRandomValues(new Uint32Array(4));
    const token = [...random].map((part) => part.toString(16).padStart(8, "0")).join("");
    document.cookie = `_xsrf=${token}; path=${baseUrl}; SameSite=Lax`;
  }
  // Voila's own listener is on beforeunload, which iPads never fire, and which also fires for a
  // download or a cancelled exit. It is added late, too, so a quick reload gets past it.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    const form = new FormData();
    form.append("_xsrf", xsrf());
    navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
