/** Starts a lesson's page on the site. It draws the first frames from the build at once, and then starts Python. */

import { openActivity } from "../../../runtime/browser/activity.js";
import { setAttributes } from "../../../ui/dom.js";
import { createHost } from "./host.js";
import { createJobRunner } from "./jobs.js";
import { offerToInstall, saveOffline } from "./offline-copy.js";
import { createRun } from "./run.js";
import { createPacks, decompressed } from "./packs.js";
import { TooOldError } from "./python.js";
import { createStatus } from "./status.js";

// The offline copy waits this long, so as not to slow the classmates who are still downloading.
const BEFORE_SAVING_OFFLINE_MS = 10000;
// A link can have these without changing what an activity first shows.
const NOT_SETTINGS = ["lang", "page", "seed", "skill", "speak", "step", "steps", "theme"];

/** @type {SiteLesson} */
const lesson = JSON.parse(document.getElementById("stb-about")?.textContent ?? "");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const status = createStatus(lesson.words, /** @type {HTMLElement} */ (document.querySelector("header")));
const packs = createPacks(lesson, status);
const jobRunner = createJobRunner(lesson, packs);
const [, base, file] = /(.*\/)(.*)/.exec(location.pathname) ?? [];
const address = { standalone: true, base, route: lesson.is_one_file ? file + lesson.address : lesson.address };

/** @type {Map<number, ReturnType<typeof createHost> & { close(): void }>} */
const activities = new Map();
/** @type {ReturnType<typeof createRun> | null} */
let run = null;
let isStarting = false;

/** Draws an activity, in place of any that has the same index. @param {number} index @param {Frame} frame */
function show(index, frame) {
  activities.get(index)?.close();
  const holders = [.../** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(`[data-widget="${index}"]`))];
  const closing = new AbortController();
  const connection = createHost(frame, { address, lesson: main, wayBack: { restart: start } }, (hello) => {
    const certainty = hello && certaintyOf(hello, connection.host.frame());
    for (const holder of holders) setAttributes(holder, { "data-picture": certainty });
    updateAliveAttribute();
  });
  activities.set(index, { ...connection, close: () => closing.abort() });
  const showIn = openActivity(connection.host, closing.signal);
  for (const holder of holders) {
    holder.replaceChildren();
    showIn(holder, closing.signal);
  }
}

/** Says how much of a picture is sure to be true, so that site.css can hide the rest. @param {Action} hello @param {Frame} frame */
function certaintyOf(hello, frame) {
  if (frame.saved) return frame.saved === hello.saved ? "whole" : "work-unknown";
  if (hello.saved) return "work-unknown";
  const usual = new URLSearchParams(lesson.usual_link);
  const asked = [...new URLSearchParams(location.search)];
  return asked.every(([name, value]) => NOT_SETTINGS.includes(name) || usual.get(name) === value) ? "whole" : "rules-unknown";
}

async function showPictures() {
  const gzipped = Uint8Array.from(atob(lesson.pictures), (letter) => letter.charCodeAt(0));
  /** @type {(Frame | null)[]} */
  const frames = JSON.parse(new TextDecoder().decode(await decompressed(new Blob([gzipped]))));
  frames.forEach((frame, index) => frame && !activities.has(index) && show(index, frame));
}

function updateAliveAttribute() {
  document.body.toggleAttribute("data-alive", !isStarting && !main.querySelector("[data-picture]"));
}

/** Starts Python, or replaces one that has stopped, and connects the activities to it. */
async function start() {
  if (isStarting) return;
  isStarting = true;
  run?.stop();
  const opened = openLesson();
  for (const activity of activities.values()) activity.stop();
  for (const activity of activities.values()) activity.startAgain();
  const frames = await opened;
  if (!frames) return;
  frames.forEach((frame, index) => {
    // A notebook that picks its own numbers at random makes another activity each time.
    if (frame.identity !== activities.get(index)?.host.frame().identity) show(index, frame);
    activities.get(index)?.connect((action) => run?.send(index, action));
  });
  isStarting = false;
  updateAliveAttribute();
}

/** Gives each activity's first frame, and offers to try again until it can. Null if the browser is too old. */
async function openLesson() {
  const onFrame = (/** @type {number} */ index, /** @type {Frame} */ frame) => activities.get(index)?.receive(frame);
  const onFailure = () => isStarting || activities.forEach((activity) => activity.stop());
  for (;;) {
    try {
      run = createRun(lesson, { packs, status, jobRunner, onFrame, onFailure });
      return await run.start();
    } catch (error) {
      run?.stop();
      if (error instanceof TooOldError) return sayTooOld();
      await status.offerToTryAgain(lesson.words.not_started);
    }
  }
}

function sayTooOld() {
  status.clear();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.setAttribute("data-too-old", "");
  return null;
}

/** Does what the first tap did not need: loads NumPy and the second worker, and saves the offline copy. */
function prepareForLater() {
  if (lesson.uses_maths) packs.prefetch("maths").then(jobRunner.prepare).catch(() => {});
  if (lesson.is_one_file) return;
  const save = () => saveOffline().catch(() => {});
  setTimeout(save, BEFORE_SAVING_OFFLINE_MS);
  document.addEventListener("visibilitychange", save, { once: true });
}

if (!(window.WebAssembly && window.Worker && window.DecompressionStream)) sayTooOld();
else {
  if (!lesson.is_one_file) offerToInstall();
  // The downloads begin before anything is drawn.
  start().then(() => isStarting || prepareForLater());
  showPictures();
}
