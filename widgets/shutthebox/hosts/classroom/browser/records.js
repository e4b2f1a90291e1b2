// The three things on the teacher's records pages that a plain link or form cannot do.

import { download } from "../../../ui/files.js";

document.querySelector("[data-print]")?.addEventListener("click", () => print());

// Only the browser knows which form of CSV its user's Excel can split.
const spreadsheet = /** @type {HTMLAnchorElement | null} */ (document.querySelector("[data-csv]"));
spreadsheet?.addEventListener("click", async (event) => {
  event.preventDefault();
  const answer = await fetch(spreadsheet.href).catch(() => null);
  const name = answer?.headers.get("Content-Disposition")?.split("''")[1];
  if (answer && name) download({ name: decodeURIComponent(name), text: await answer.text() });
  else location.assign(spreadsheet.href);
});

// The server would just close the connection on a file that is too big.
const chooser = /** @type {HTMLInputElement | null} */ (document.querySelector("[data-most-mb]"));
chooser?.addEventListener("change", () => {
  const isTooBig = (chooser.files?.[0]?.size ?? 0) > Number(chooser.dataset.mostMb) * 1e6;
  chooser.setCustomValidity(isTooBig ? (chooser.dataset.tooBig ?? "") : "");
  chooser.reportValidity();
});
