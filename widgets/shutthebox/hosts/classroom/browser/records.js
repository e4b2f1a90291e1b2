// The three things on the teacher's records pages that a plain link or form cannot do.

import { download } from "../../../ui/files.js";
import { refuseIfTooBig } from "./file-size.js";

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

refuseIfTooBig(document.querySelector("[data-most-mb]"));
