/** One activity's dealings with Python: sends actions, has its work kept, and notices silence. */

import { wasReloaded } from "./arrival.js";
import { uniqueId } from "../../ui/dom.js";
import { NO_DRAFT } from "../../ui/drafts.js";
import { createKeeper } from "./work-store.js";
import { showSavedWork } from "./saved-work.js";
import { tab } from "../../ui/storage.js";

const PATIENCE_MS = 4000;
// A reload and a blip both drop the connection for a moment, and neither deserves a notice.
const GRACE_MS = 1000;
// Some kernels answer taps while a cell runs, and then there is no wait to explain.
const BUSY_MS = 300;

/** @type {import("./work-store.js").Keeper | undefined} */
let pagesKeeper;
/** @type {((frame: Frame) => void) | undefined} */
let rewordSavedWork;
/** The page's activities whose work the pupil has chosen, and is still on its way. */
const reopening = new Set();

/** A lesson page's activities share one. @param {Host} host */
function keeperFor(host) {
  if (!pagesKeeper) {
    pagesKeeper = createKeeper(host.address, host.frame().saved_work);
    rewordSavedWork = showSavedWork(pagesKeeper, host.lesson, host.frame());
  }
  return pagesKeeper;
}

/** @param {Host} host @param {AbortSignal} signal */
export function openSession(host, signal) {
  const { standalone, route } = host.address;
  const { identity, copy } = host.frame();
  const name = `${identity}:${copy}`;
  const keeper = standalone ? keeperFor(host) : null;
  // In a notebook a new widget starts afresh, and only offers work that a dead kernel left.
  const stranded = `${route}:${identity}:stranded`;
  const events = new EventTarget();
  /** The ids of the hello and of the last action, each until it is answered. */
  let [hello, unanswered] = ["", ""];
  let connection = host.connection();
  let timer = 0;

  const session = {
    host,
    draft: keeper?.draftFor(name) ?? host.draftFor?.(name) ?? NO_DRAFT,
    /** A lesson page draws nothing until its saved game is back, so no fresh one flashes up. */
    ready: !standalone || connection === "starting",
    lost: false,
    /** Whether work that the pupil chose to carry on with is still on its way. */
    reopening: false,
    /** Whether an action is waiting for a notebook's cell to finish, or for Python to start. */
    isHeld: false,
    /** The id of an action that a stopped Python never answered. */
    dropped: "",
    /** True of just one activity on a page. */
    saysNotKept: false,
    // A restart is given the work by this page, and needs no storage.
    isSafe: () => "restart" in host.wayBack || (keeper?.isSafe() ?? false),
    /** @param {Action} action */
    send(action) {
      const id = (unanswered = uniqueId());
      const waited = holdsActions();
      expectReply(waited ? BUSY_MS : PATIENCE_MS);
      try {
        host.send({ ...action, id, revision: host.frame().view.revision, waited });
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

  function holdsActions() {
    return connection === "busy" || connection === "starting";
  }

  /** @param {number} milliseconds */
  function expectReply(milliseconds) {
    if (timer && milliseconds === PATIENCE_MS) return;
    clearTimeout(timer);
    timer = setTimeout(noticeSilence, milliseconds);
  }

  function noticeSilence() {
    timer = 0;
    session.isHeld = holdsActions() && Boolean(unanswered);
    session.lost ||= !holdsActions();
    if (session.lost) strand();
    events.dispatchEvent(new Event("change"));
  }

  function stopExpecting() {
    clearTimeout(timer);
    timer = 0;
  }

  function strand() {
    const { progress, saved } = host.frame();
    if (!standalone && progress) tab.write(stranded, saved);
  }

  function sayHello(reloaded = wasReloaded()) {
    const work = keeper
      ? { saved: keeper.read(name), query: location.search, chosen: session.reopening }
      : { recoverable: tab.read(stranded) };
    hello = session.send({ type: "hello", ...host.address, origin: location.origin, reloaded, ...work });
  }

  function receive() {
    const frame = host.frame();
    const { reply } = frame;
    if (reply.id === unanswered) [unanswered, session.isHeld] = ["", false];
    // A running cell can send frames of its own, with the taps still waiting behind it.
    if (!(unanswered && connection === "busy")) stopExpecting();
    session.lost = false;
    rewordSavedWork?.(frame);
    if (reply.id === hello) {
      if (reply.unread) keeper?.setAside(name);
      [hello, session.ready, session.reopening] = ["", true, false];
    }
    if (!hello && keeper?.keep(name, frame)) session.saysNotKept = true;
    else if (session.saysNotKept && keeper?.isOnTheDevice()) session.saysNotKept = false;
    if (!standalone && frame.progress) tab.write(stranded, "");
    events.dispatchEvent(new Event("change"));
    const wasTheLast = !session.reopening && reopening.delete(session) && reopening.size === 0;
    if (wasTheLast) host.lesson.dispatchEvent(new Event("stb-carried-on"));
  }

  function checkConnection() {
    const wasConnected = connection === "up" || holdsActions();
    connection = host.connection();
    if (connection === "starting") return startAgain();
    if (connection === "stopped") strand();
    if (connection === "stopped" || connection === "down") expectReply(GRACE_MS);
    else if (!wasConnected && hello) sayHello();
    else if (!wasConnected) session.send({ type: "ping" });
    else if (unanswered) expectReply(connection === "busy" ? BUSY_MS : PATIENCE_MS);
  }

  /** A new Python knows nothing of this page, just as after a reload. */
  function startAgain() {
    [session.lost, session.dropped] = [false, unanswered];
    sayHello(true);
    events.dispatchEvent(new Event("change"));
  }

  host.watch(receive, checkConnection, signal);
  // A tablet that wakes up should find out before the child taps.
  const woken = () => standalone && !hello && !document.hidden && session.send({ type: "ping" });
  document.addEventListener("visibilitychange", woken, { signal });
  signal.addEventListener("abort", stopExpecting);

  keeper?.join(name, () => {
    session.reopening = true;
    reopening.add(session);
    sayHello();
    events.dispatchEvent(new Event("change"));
  });
  sayHello();
  // In a notebook, the cells below may be keeping Python busy. Nobody is waiting yet.
  if (!standalone) {
    unanswered = "";
    stopExpecting();
  }
  return session;
}

/** @typedef {ReturnType<typeof openSession>} Session */
