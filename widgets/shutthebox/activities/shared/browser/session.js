/** One activity's dealings with Python: sends actions, keeps the saved copy, and notices silence. */

import { uniqueId } from "./dom.js";
import { slot } from "./storage.js";

const PATIENCE_MS = 4000;
// A reload and a blip both drop the connection for a moment, and neither deserves a notice.
const GRACE_MS = 1000;

/** @param {Host} host @param {AbortSignal} signal */
export function openSession(host, signal) {
  const { standalone, route } = host.place;
  const { identity, copy } = host.frame();
  const kept = slot(`${route}:${identity}:${copy}`);
  const unread = slot(`${route}:${identity}:${copy}:unread`);
  // In a notebook a new widget starts afresh, and only offers work that a dead kernel left.
  const stranded = slot(`${route}:${identity}:stranded`);
  const events = new EventTarget();
  let hello = "";
  let timer = 0;

  const session = {
    host,
    /** A lesson page draws nothing until its saved game is back, so no fresh one flashes up. */
    ready: !standalone,
    lost: false,
    /** @param {Action} action */
    send(action) {
      const id = uniqueId();
      expectReply(PATIENCE_MS);
      try {
        host.send({ ...action, id, step: host.frame().view.step });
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

  function stopExpecting() {
    clearTimeout(timer);
    timer = 0;
  }

  function strand() {
    const { begun, saved } = host.frame();
    if (!standalone && begun) stranded.write(saved);
  }

  function sayHello() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const work = standalone ? { saved: kept.read(), query: location.search } : { stranded: stranded.read() };
    const visit = { ...host.place, origin: location.origin, reloaded: arrival?.type !== "navigate" };
    hello = session.send({ type: "hello", ...visit, ...work });
  }

  function receive() {
    const { reply, saved, begun } = host.frame();
    stopExpecting();
    session.lost = false;
    if (reply.id === hello) {
      if (reply.unread && !session.ready) unread.write(kept.read());
      session.ready = true;
    }
    if (standalone && session.ready) kept.write(saved);
    if (!standalone && begun) stranded.write("");
    events.dispatchEvent(new Event("change"));
  }

  function checkConnection() {
    const connection = host.connection();
    if (connection === "stopped") strand();
    if (connection !== "up") expectReply(GRACE_MS);
    else if (session.ready) session.send({ type: "ping" });
    else sayHello();
  }

  host.watch(receive, checkConnection, signal);
  // A tablet that wakes up should find out before the child taps.
  const woken = () => standalone && session.ready && !document.hidden && session.send({ type: "ping" });
  document.addEventListener("visibilitychange", woken, { signal });
  signal.addEventListener("abort", stopExpecting);

  sayHello();
  // In a notebook, the cells below may be keeping Python busy. Nobody is waiting yet.
  if (!standalone) stopExpecting();
  return session;
}

/** @typedef {ReturnType<typeof openSession>} Session */
