/** One widget's line to Python: sends actions, keeps the saved copy, and notices silence. */

import { uniqueId } from "./dom.js";
import { describePage, slot } from "./page.js";

const PATIENCE_MS = 4000;
// A reload and a blip both drop the connection for a moment, and neither deserves a notice.
const GRACE_MS = 1000;

/** @param {Model} model @param {AbortSignal} signal */
export function openSession(model, signal) {
  const page = describePage(model);
  const { identity, twin } = model.get("_frame");
  const kept = slot(`${page.route}:${identity}:${twin}`);
  const unread = slot(`${page.route}:${identity}:${twin}:unread`);
  // In a notebook a new widget starts afresh, and only offers work that a dead kernel left.
  const stranded = slot(`${page.route}:${identity}:stranded`);
  const kernel = model.widget_manager?.kernel;
  const events = new EventTarget();
  let hello = "";
  let timer = 0;

  const session = {
    page,
    /** A Voila page draws nothing until its saved game is back, so no fresh one flashes up. */
    ready: !page.standalone,
    lost: false,
    get frame() {
      return model.get("_frame");
    },
    /** @param {Action} action */
    send(action) {
      const id = uniqueId();
      expectReply(PATIENCE_MS);
      try {
        model.send({ ...action, id, step: session.frame.view.step });
      } catch {
        expectReply(0);
      }
      return id;
    },
    /** @param {() => void} listener @param {AbortSignal} until */
    listen(listener, until) {
      events.addEventListener("change", listener, { signal: until });
    },
  };

  /** @param {number} milliseconds */
  function expectReply(milliseconds) {
    if (timer && milliseconds === PATIENCE_MS) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      session.lost = true;
      strand();
      events.dispatchEvent(new Event("change"));
    }, milliseconds);
  }

  function strand() {
    if (!page.standalone && session.frame.begun) stranded.write(session.frame.saved);
  }

  function receive() {
    const { reply, saved, begun } = session.frame;
    clearTimeout(timer);
    timer = 0;
    session.lost = false;
    if (reply.id === hello) {
      if (reply.unread && !session.ready) unread.write(kept.read());
      session.ready = true;
    }
    if (page.standalone && session.ready) kept.write(saved);
    if (!page.standalone && begun) stranded.write("");
    events.dispatchEvent(new Event("change"));
  }

  function checkLine() {
    if (signal.aborted) return;
    if (kernel?.connectionStatus === "connected") session.send({ type: "ping" });
    else expectReply(GRACE_MS);
  }

  function checkKernel() {
    if (!/restarting|dead|terminating/.test(kernel?.status ?? "")) return;
    strand();
    expectReply(GRACE_MS);
  }

  model.on("change:_frame", receive);
  kernel?.connectionStatusChanged.connect(checkLine);
  kernel?.statusChanged.connect(checkKernel);
  // A tablet that wakes up should find out before the child taps.
  const woken = () => page.standalone && !document.hidden && session.send({ type: "ping" });
  document.addEventListener("visibilitychange", woken, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    kernel?.connectionStatusChanged.disconnect(checkLine);
    kernel?.statusChanged.disconnect(checkKernel);
  });

  const work = page.standalone ? { saved: kept.read() } : { stranded: stranded.read() };
  hello = session.send({ type: "hello", ...page, ...work });
  // In a notebook, the cells below may be keeping Python busy. Nobody is waiting yet.
  if (!page.standalone) {
    clearTimeout(timer);
    timer = 0;
  }
  return session;
}

/** @typedef {ReturnType<typeof openSession>} Session */
