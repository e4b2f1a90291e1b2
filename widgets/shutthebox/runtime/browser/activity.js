/** Shows an activity: its own script, with the notices and screen-reader announcements that all have. */

import scripts from "every-script";
import { withoutBold } from "../../ui/bold.js";
import { createButton } from "../../ui/buttons.js";
import { focusedElement, make, setAttributes, setText } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { claimKeys } from "../../ui/keys.js";
import { languageOf } from "../../ui/language.js";
import { playSound, prepareSounds } from "../../ui/sounds.js";
import { guardTaps } from "../../ui/taps.js";
import { ROOT_WIDTHS, shareWidth } from "../../ui/width.js";
import { narrate } from "./narrator.js";
import { createLostNotice, createWaitingNotice } from "./notices.js";
import { startScanning } from "./scanning.js";
import { openSession } from "./session.js";

/**
 * Connects to one activity. This is a host's only entry point.
 * @param {Host} host
 * @param {AbortSignal} signal
 * @returns {(holder: HTMLElement, until: AbortSignal) => void} Shows the activity. It can be shown in several holders at once.
 */
export function openActivity(host, signal) {
  const session = openSession(host, signal);
  const script = scripts.find(({ kinds }) => kinds.includes(host.frame().kind));
  if (!script) throw new Error(`No script.js lists "${host.frame().kind}" among its kinds`);
  startScanning();
  return (holder, until) => show(script, session, holder, until);
}

/**
 * @param {AnyScript} script
 * @param {import("./session.js").Session} session
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 */
function show(script, session, holder, signal) {
  /** The id of the last action sent from this holder, until it is answered. */
  let pendingId = "";
  /** @type {Send<Action>} */
  const send = (action) => {
    pendingId = session.send(action);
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
  root.addEventListener("click", showWhatUnfolds);
  const sayWaiting = createWaitingNotice(root);
  /** @type {ReturnType<typeof narrate> | null} */
  let narrateView = null;
  let isAnswering = false;
  const sound = (/** @type {SoundName} */ name) => void (narrateView && isAnswering && playSound(name));
  const stage = { holder, root, body, send, signal, draft: session.draft, sound };
  if (!script.holdsOthers) shareWidth(body, stage, "root", ROOT_WIDTHS);
  const draw = script.create(stage);
  /** @type {string | null} */
  let spoken = null;

  function update() {
    const frame = session.host.frame();
    const { view, reply } = frame;
    const covered = session.lost || frame.broken;
    const answered = Boolean(pendingId) && reply.id === pendingId;
    if (answered || pendingId === session.dropped) pendingId = "";
    const isWaiting = Boolean(pendingId) || session.reopening;
    setAttributes(root, { "aria-label": withoutBold(view.label), "data-waiting": isWaiting && !covered });
    setAttributes(root, { "data-step-status": JSON.stringify(frame.step_status), ...languageOf(frame) });
    const hadFocus = root.contains(focusedElement());
    if (covered) root.querySelector("dialog")?.close();
    lost.draw(covered, frame, session.isSafe(), hadFocus);
    setText(working, covered ? "" : frame.working);
    const whyHeld = session.host.connection() === "starting" ? view.connection.starting : view.connection.waiting;
    sayWaiting(pendingId && session.isHeld && !covered ? whyHeld : "");
    body.inert = covered;
    body.hidden = !session.ready;
    if (!session.ready || covered) return;
    // This frame's view is from before the tap, and would put back a switch that has just been moved.
    if (frame.working && pendingId) return;

    const firstWarning = session.warnsNotSaved && !notKept.textContent;
    setText(notKept, (session.warnsNotSaved && session.words?.not_kept) || "");
    if (firstWarning && answered) notKept.scrollIntoView({ block: "nearest" });
    setText(trouble, view.trouble);
    // An iframe may be forbidden to download, and cannot tell.
    setText(fileHelp, (view.download && window !== top && session.words?.no_file) || "");
    if (answered && view.download) download(view.download);
    resume.draw(view.resume);
    // The teacher's activities have no save, and are silent. Nor has the site's picture, before Python comes.
    if (!narrateView && session.host.frame().saved) {
      narrateView = narrate(root, signal);
      root.addEventListener("click", prepareSounds);
    }
    isAnswering = answered;
    draw(view);
    if (hadFocus && !hasVisibleFocus(root)) refocus(root);
    narrateView?.(view, answered);
    // A new node makes a screen reader speak, even if the words are the same as last time.
    const shouldSpeak = view.speech !== spoken || (answered && !root.querySelector("dialog[open]"));
    if (spoken !== null && shouldSpeak) voice.replaceChildren(make("p", "", {}, withoutBold(view.speech)), fileHelp.textContent ?? "");
    spoken = view.speech;
  }

  session.listen(update, signal);
  holder.classList.add(script.holdsOthers ? "stb-outer-host" : "stb-host");
  holder.append(root);
  update();
}

/** Scrolls to the contents of a fold that is being opened, which may be below the screen. @param {Event} event */
function showWhatUnfolds({ target }) {
  const fold = /** @type {Element} */ (target).closest("details:not([open]) > summary")?.parentElement;
  if (fold) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
}

/** @param {HTMLElement} root */
function hasVisibleFocus(root) {
  const focused = focusedElement();
  return root.contains(focused) && Boolean(focused?.getClientRects().length);
}

/**
 * Moves the focus to the next thing to do, after the control that had it has gone.
 * @param {HTMLElement} root
 */
function refocus(root) {
  const firstShown = (/** @type {string} */ selector) =>
    [...root.querySelectorAll(selector)].find((found) => found.getClientRects().length);
  const next = firstShown(".stb-body .stb-primary") ?? firstShown(".stb-body [tabindex]");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}
