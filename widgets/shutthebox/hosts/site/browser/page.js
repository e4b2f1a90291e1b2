/** Starts a lesson's page on the site: its pictures at once, and then its Python. */

import { openActivity } from "../../../runtime/browser/activity.js";
import { setAttributes } from "../../../ui/dom.js";
import { createHost } from "./host.js";
import { createJobDoer } from "./jobs.js";
import { offerToInstall, keepForOffline } from "./offline-copy.js";
import { createRun } from "./run.js";
import { createPacks, decompressed } from "./packs.js";
import { TooOldError } from "./python.js";
import { createStatus } from "./status.js";

// By then a class that all started together has what it needs to play.
const BEFORE_KEEPING_MS = 10000;
const NOT_SETTINGS = ["lang", "page", "seed", "step", "steps", "theme"];

/** @type {SiteLesson} */
const lesson = JSON.parse(document.getElementById("stb-about")?.textContent ?? "");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const status = createStatus(lesson.words, /** @type {HTMLElement} */ (document.querySelector("header")));
const packs = createPacks(lesson, status);
const jobDoer = createJobDoer(lesson, packs);
const [, base, file] = /(.*\/)(.*)/.exec(location.pathname) ?? [];
const address = { standalone: true, base, route: lesson.isOneFile ? file + lesson.address : lesson.address };

/** @type {Map<number, ReturnType<typeof createHost> & { close(): void }>} */
const activities = new Map();
/** @type {ReturnType<typeof createRun> | null} */
let run = null;
let isStarting = false;

/** @param {number} number @param {Frame} frame */
function show(number, frame) {
  activities.get(number)?.close();
  const holders = [.../** @type {NodeListOf<HTMLElement>} */ (main.querySelectorAll(`[data-widget="${number}"]`))];
  const life = new AbortController();
  const link = createHost(frame, { address, lesson: main, wayBack: { restart: start } }, (hello) => {
    const picture = hello && pictureFor(hello, link.host.frame());
    for (const holder of holders) setAttributes(holder, { "data-picture": picture });
    noteIfAlive();
  });
  activities.set(number, { ...link, close: () => life.abort() });
  const showIn = openActivity(link.host, life.signal);
  for (const holder of holders) {
    holder.replaceChildren();
    showIn(holder, life.signal);
  }
}

/** A picture shows only what is sure to be true. site.css hides the rest. @param {Action} hello @param {Frame} frame */
function pictureFor(hello, frame) {
  if (frame.saved) return frame.saved === hello.saved ? "whole" : "work-unknown";
  if (hello.saved) return "work-unknown";
  const usual = new URLSearchParams(lesson.usualLink);
  const asked = [...new URLSearchParams(location.search)];
  return asked.every(([name, value]) => NOT_SETTINGS.includes(name) || usual.get(name) === value) ? "whole" : "rules-unknown";
}

async function showPictures() {
  const packed = Uint8Array.from(atob(lesson.pictures), (letter) => letter.charCodeAt(0));
  /** @type {(Frame | null)[]} */
  const frames = JSON.parse(new TextDecoder().decode(await decompressed([packed])));
  frames.forEach((frame, number) => frame && !activities.has(number) && show(number, frame));
}

function noteIfAlive() {
  document.body.toggleAttribute("data-alive", !isStarting && !main.querySelector("[data-picture]"));
}

async function start() {
  if (isStarting) return;
  isStarting = true;
  run?.stop();
  const opened = openLesson();
  for (const activity of activities.values()) activity.stop();
  for (const activity of activities.values()) activity.startAgain();
  const frames = await opened;
  if (!frames) return;
  frames.forEach((frame, number) => {
    // A notebook that picks its own numbers at random makes another activity each time.
    if (frame.identity !== activities.get(number)?.host.frame().identity) show(number, frame);
    activities.get(number)?.connect((action) => run?.send(number, action));
  });
  isStarting = false;
  noteIfAlive();
}

/** Keeps offering to try again. Null if that would be of no use. */
async function openLesson() {
  const onFrame = (/** @type {number} */ number, /** @type {Frame} */ frame) => activities.get(number)?.receive(frame);
  const onFailure = () => isStarting || activities.forEach((activity) => activity.stop());
  for (;;) {
    try {
      run = createRun(lesson, { packs, status, jobDoer, onFrame, onFailure });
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

function prepareForLater() {
  if (lesson.usesMaths) packs.quietly("maths").then(jobDoer.prepare).catch(() => {});
  if (lesson.isOneFile) return;
  const keep = () => keepForOffline().catch(() => {});
  setTimeout(keep, BEFORE_KEEPING_MS);
  document.addEventListener("visibilitychange", keep, { once: true });
}

if (!(window.WebAssembly && window.Worker && window.DecompressionStream)) sayTooOld();
else {
  if (!lesson.isOneFile) offerToInstall();
  // The downloads begin before anything is drawn.
  start().then(() => isStarting || prepareForLater());
  showPictures();
}
