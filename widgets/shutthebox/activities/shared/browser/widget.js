/** What every widget has: a session, notices, and a voice for screen readers. */

import { createButton } from "./buttons.js";
import { make, setAttributes, setText } from "./dom.js";
import { createLostNotice } from "./lost.js";
import { openSession } from "./session.js";
import { guardTaps } from "./taps.js";

/**
 * @template {View} OwnView
 * @param {string} kind A class for the root element.
 * @param {(stage: Stage) => (view: OwnView) => void} create Returns the function that draws.
 */
export function defineWidget(kind, create) {
  return () => {
    /** @type {import("./session.js").Session} */
    let session;
    return {
      /** @param {{ model: Model, signal: AbortSignal }} context */
      initialize({ model, signal }) {
        session = openSession(model, signal);
      },
      /** @param {{ el: HTMLElement, signal: AbortSignal }} context */
      render({ el, signal }) {
        el.classList.add("stb-host");
        el.append(mount(kind, create, session, signal));
      },
    };
  };
}

/**
 * @template {View} OwnView
 * @param {string} kind
 * @param {(stage: Stage) => (view: OwnView) => void} create
 * @param {import("./session.js").Session} session
 * @param {AbortSignal} signal
 */
function mount(kind, create, session, signal) {
  let asked = "";
  /** @type {Send} */
  const send = (action) => {
    asked = session.send(action);
    root.setAttribute("data-waiting", "");
  };
  const trouble = make("p", "trouble", { role: "alert" });
  const resume = createButton("resume", (view) => send(view.action));
  const body = make("div", "body", {}, trouble, resume.element);
  const voice = make("div", "unseen", { role: "status" });
  const lost = createLostNotice(session.page);
  // Without this attribute JupyterLab takes digits and letters for its own shortcuts.
  const attributes = { role: "group", "data-lm-suppress-shortcuts": "true" };
  const root = make("div", `root ${kind}`, attributes, body, voice, lost.element);
  guardTaps(root);
  const draw = create({ root, body, send, signal });
  /** @type {string | null} */
  let spoken = null;

  function update() {
    const { view, reply } = session.frame;
    const answered = Boolean(asked) && reply.id === asked;
    if (answered) asked = "";
    setAttributes(root, { "aria-label": view.label, "data-waiting": asked && !session.lost ? "" : null });
    const hadFocus = root.contains(document.activeElement);
    if (session.lost) root.querySelector("dialog")?.close();
    lost.draw(session.lost, view.connection, hadFocus);
    body.inert = session.lost;
    body.hidden = !session.ready;
    if (!session.ready || session.lost) return;

    setText(trouble, view.trouble);
    if (answered && view.download) save(view.download);
    resume.draw(view.resume);
    draw(view);
    if (hadFocus && !hasVisibleFocus(root)) refocus(root);
    // A new node each time, so that the same words twice running are still read out.
    const news = view.speech !== spoken || (answered && !root.querySelector("dialog[open]"));
    if (spoken !== null && news) voice.replaceChildren(make("p", "", {}, view.speech));
    spoken = view.speech;
  }

  session.listen(update, signal);
  update();
  return root;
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
  const next =
    root.querySelector(".stb-body .stb-primary:not([hidden])") ??
    root.querySelector(".stb-body [tabindex]");
  /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
}

/**
 * Voila serves no files but images, so the file is made here.
 * @param {{ name: string, text: string }} file
 */
function save({ name, text }) {
  // The byte order mark is how Excel knows that it is UTF-8.
  const address = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  make("a", "", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}
