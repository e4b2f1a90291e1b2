/** Chromium takes a download past the service worker, so with no network it would fail. */

document.addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  // The browser then says why it cannot be had.
  if (!response?.ok) return location.assign(link.href);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: link.download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
});

export {};
