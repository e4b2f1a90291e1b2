/** Makes download links work offline. Chromium sends a download past the service worker, but not a fetch. */

document.addEventListener("click", async (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[download]");
  if (!(link instanceof HTMLAnchorElement) || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => null);
  // Going to the address lets the browser say what is wrong.
  if (!response?.ok) return location.assign(link.href);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: link.download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
});

export {};
