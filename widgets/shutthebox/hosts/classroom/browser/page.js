/** Starts a page of the class server: a pupil's lesson, or the teacher's own. */

import { openActivity } from "../../../runtime/browser/activity.js";
import { tab } from "../../../ui/storage.js";
import { shareWidth } from "../../../ui/width.js";
import { connect } from "./host.js";

const script = /** @type {HTMLScriptElement} */ (document.currentScript);
const { base = "", socket = "", leave = "" } = script.dataset;
const holders = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-widget]"))];
const lesson = document.querySelector("main") ?? document.body;
const forever = new AbortController().signal;
// The teacher's page has no saves, and no Page to end when it closes.
const isALesson = Boolean(leave);
const address = { standalone: isALesson, base, route: location.pathname.slice(base.length) };

/** @param {string} activity @returns {Draft} */
function draftFor(activity) {
  const name = `${address.route}:${activity}:draft`;
  return { read: () => tab.read(name), write: (text) => void tab.write(name, text) };
}

function noteIfAlive() {
  if (holders.every((holder) => holder.firstElementChild)) document.body.setAttribute("data-alive", "");
}

connect(socket, { address, lesson, draftFor, wayBack: { probe: `${base}voila/static/voila.js` } }, (number, host) => {
  const show = openActivity(host, forever);
  for (const holder of holders) {
    if (holder.dataset.widget === String(number)) show(holder, forever);
  }
  noteIfAlive();
});
noteIfAlive();

if (isALesson) addEventListener("pagehide", () => navigator.sendBeacon(leave));

for (const holder of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stb-joining"))) {
  shareWidth(holder, { holder }, "joining");
}
