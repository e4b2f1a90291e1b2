/** What every activity has: a session, notices, and a voice for screen readers. */

import scripts from "every-script";
import { createButton } from "../../ui/buttons.js";
import { make, setAttributes, setText } from "../../ui/dom.js";
import { contentsOf } from "../../ui/files.js";
import { claimKeys } from "../../ui/keys.js";
import { languageOf } from "../../ui/language.js";
import { createLostNotice, createWaitingNotice } from "./notices.js";
import { openSession } from "./session.js";
import { guardTaps } from "../../ui/taps.js";
import { ROOT_WIDTHS, shareWidth } from "../../ui/width.js";

/**
 * All that a host calls. An activity can be shown in several places at once.
 * @param {Host} host
 * @param {AbortSignal} signal
 * @returns {(holder: HTMLElement, until: AbortSignal) => void} Shows the activity.
 */
export function openActivity(host, signal) {
  const session = openSession(host, signal);
  const script = scripts.find(({ kinds }) => kinds.includes(host.frame().kind));
  if (!script) throw new Error(`No script.js lists "${host.frame().kind}" among its kinds`);
  return (holder, until) => show(script, session, holder, until);
}

/**
 * @param {AnyScript} script
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 */
function show(script, session, holder, signal) {
  let asked = "";
  /** @type {Send<Action>} */
  const send = (action) => {
    asked = session.send(action);
    root.setAttribute("data-waiting", "");
  };
  const trouble = make("p", "trouble", { role: "alert" });
  const notKept = make("p", "not-kept", { role: "alert" });
  const fileHelp = make("p", "file-help");
  const resume = createButton("resume", (view) => send(view.action));
  const body = make("div", "body", {}, notKept, trouble, resume.element);
  const voice = make("div", "unseen", { role: "status" });
  const lost = createLostNotice(session.host);
  const working = make("span", "");
  const workingNotice = make("p", "working-notice", { "aria-live": "polite" }, working);
  const root = make("div", `root ${script.classes}`, { role: "group" }, workingNotice, body, fileHelp, voice, lost.element);
  guardTaps(root);
  claimKeys(root, signal);
  const sayWaiting = createWaitingNotice(root);
  const stage = { holder, root, body, send, signal, draft: session.draft };
  if (!script.holdsOthers) shareWidth(body, stage, "root", ROOT_WIDTHS);
  const draw = script.create(stage);
  /** @type {string | null} */
  let spoken = null;

  function update() {
    const frame = session.host.frame();
    const { view, reply } = frame;
    const covered = session.lost || frame.broken;
    const answered = Boolean(asked) && reply.id === asked;
    if (answered || asked === session.dropped) asked = "";
    const isWaiting = Boolean(asked) || session.reopening;
    setAttributes(root, { "aria-label": view.label, "data-waiting": isWaiting && !covered });
    setAttributes(root, { "data-step-status": JSON.stringify(frame.step_status), ...languageOf(frame) });
    const hadFocus = root.contains(document.activeElement);
    if (covered) root.querySelector("dialog")?.close();
    lost.draw(covered, frame, session.isSafe(), hadFocus);
    setText(working, covered ? "" : frame.working);
    const whyHeld = session.host.connection() === "starting" ? view.connection.starting : view.connection.waiting;
    sayWaiting(asked && session.isHeld && !covered ? whyHeld : "");
    body.inert = covered;
    body.hidden = !session.ready;
    if (!session.ready || covered) return;
    // Its view is from before the tap, and would put back a switch that has just been moved.
    if (frame.working && asked) return;

    const firstWarning = session.saysNotKept && !notKept.textContent;
    setText(notKept, session.saysNotKept ? frame.saved_work.words.not_kept : "");
    if (firstWarning && answered) notKept.scrollIntoView({ block: "nearest" });
    setText(trouble, view.trouble);
    // A frame may be forbidden to download, and is not told.
    setText(fileHelp, view.download && window !== top ? frame.saved_work.words.no_file : "");
    if (answered && view.download) save(view.download);
    resume.draw(view.resume);
    draw(view);
    if (hadFocus && !hasVisibleFocus(root)) refocus(root);
    // A new node each time, so that the same words twice running are still read out.
    const news = view.speech !== spoken || (answered && !root.querySelector("dialog[open]"));
    if (spoken !== null && news) voice.replaceChildren(make("p", "", {}, view.speech), fileHelp.textContent ?? "");
    spoken = view.speech;
  }

  session.listen(update, signal);
  holder.classList.add(script.holdsOthers ? "stb-outer-host" : "stb-host");
  holder.append(root);
  update();
}

/** @param {HTMLElement} root */
function hasVisibleFocus(root) {
  const focused = document.activeElement;
  return root.contains(focused) && Boolean(focused?.getClientRects().length);
}

/**
 * The control that had focus has gone, so a keyboard user is put on the next action.
 * @param {HTMLElement} root
 */
function refocus(root) {
  const firstShown = (/** @type {string} */ selector) =>
    [...root.querySelectorAll(selector)].find((one) => one.getClientRects().length);
  const next = firstShown(".stb-body .stb-primary") ?? firstShown(".stb-body [tabindex]");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}

/**
 * Voila serves no files but images, so the file is made here.
 * @param {{ name: string, text: string }} file
 */
function save(file) {
  const address = URL.createObjectURL(contentsOf(file));
  make("a", "", { href: address, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}
