// Keeps the copy of each class current while any of the teacher's pages is open on Binder. See copies.py.

import { keepOpen } from "../../../runtime/browser/socket.js";
import { tab } from "../../../ui/storage.js";
import { CARRIED_ON, deleteCopy, downloadCopy, storeCopy, storedCopies } from "./copies.js";

const { socket = "", server = "" } = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;
/** This Binder's copies, by class. They are in memory too, in case the browser cannot store them. @type {Map<string, import("./copies.js").ClassCopy>} */
const copies = new Map();
/** The rows that have come since the last whole set of changes. @type {CopyChanges["added"]} */
let arriving = {};

/** @param {string} selector @param {boolean} isShown */
function show(selector, isShown) {
  for (const element of document.querySelectorAll(selector)) element.toggleAttribute("hidden", !isShown);
}

/** @param {CopyChanges | CopyDeleted | IdleWarning} message */
function receive(message) {
  if ("is_idle" in message) show("[data-if-idle]", message.is_idle);
  else if ("deleted" in message) {
    copies.delete(message.deleted);
    deleteCopy(`${server}:${message.deleted}`).catch(() => {});
  } else {
    Object.assign(arriving, message.added);
    if (message.label) apply(message, message.label);
  }
  show("[data-if-copied]", copies.size > 0);
}

/** @param {CopyChanges} last @param {CopyLabel} label */
async function apply({ id, dropped }, label) {
  const rows = { ...copies.get(id)?.rows, ...arriving };
  arriving = {};
  for (const key of dropped) delete rows[key];
  const copy = { key: `${server}:${id}`, server, id, time: Date.now(), label, rows };
  copies.set(id, copy);
  const isStored = await storeCopy(copy).then(() => true, () => false);
  show("[data-if-not-stored]", !isStored);
  // The copy that this Binder carried on from is spare once its successor is safe.
  const older = tab.read(CARRIED_ON);
  if (isStored && older.endsWith(`:${id}`)) {
    tab.write(CARRIED_ON, "");
    if (older !== copy.key) await deleteCopy(older);
  }
}

storedCopies().then((stored) => {
  for (const copy of stored) if (copy.server === server) copies.set(copy.id, copy);
  const send = keepOpen(socket, receive, (isUp) => {
    arriving = {};
    show("[data-if-idle]", false);
    show("[data-if-copied]", copies.size > 0);
    const held = Object.fromEntries([...copies].map(([id, { rows }]) => [id, Object.keys(rows)]));
    if (isUp) send(/** @satisfies {CopiesHeld} */ ({ held }));
  });
  document.querySelector("[data-if-idle] button")?.addEventListener("click", () => send("here"));
});

for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", () => copies.forEach(downloadCopy));
}
