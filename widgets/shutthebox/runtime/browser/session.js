/** One activity's session with Python. It sends actions, stores each save, and notices a lost connection. */

import { uniqueId } from "../../ui/dom.js";
import { NO_DRAFT } from "../../ui/drafts.js";
import { tab } from "../../ui/storage.js";
import { bookOnThePage } from "./book.js";
import { createClassStore } from "./class-store.js";
import { createDeviceStore } from "./device-store.js";
import { isLasting } from "./records.js";

// With no reply after this long, Python counts as lost.
const REPLY_TIMEOUT_MS = 4000;
// A reload and a blip both drop the connection for a moment, and neither deserves a notice.
const GRACE_MS = 1000;
// Some kernels answer taps while a cell runs, so the notice about a running cell waits this long.
const BUSY_MS = 300;

/** @type {WorkStore | undefined} */
let pageStore;
/** The sessions that are waiting for Python to open the work that a pupil has come back to. */
const reopening = new Set();

/** Gives the one store that all of a lesson page's activities share. @param {Host} host @param {SavedWorkPolicy} policy */
function storeFor(host, policy) {
  const book = pageStore ? null : bookOnThePage();
  pageStore ??= book ? createClassStore(book, host, policy) : createDeviceStore(host, policy);
  return pageStore;
}

/** @param {Host} host @param {AbortSignal} signal */
export function openSession(host, signal) {
  const { standalone, route } = host.address;
  const { identity, copy, saved_work: policy } = host.frame();
  const name = `${identity}:${copy}`;
  const store = standalone && policy ? storeFor(host, policy) : null;
  // In a notebook a new widget starts afresh, and only offers the save that a dead kernel left here.
  const recoveryKey = `${route}:${identity}:stranded`;
  const events = new EventTarget();
  /** The ids of the hello and of the last action. Each is emptied once it is answered. */
  let [helloId, lastId] = ["", ""];
  let connection = host.connection();
  let timer = 0;

  const session = {
    host,
    /** Only the first frames have these. */
    words: policy?.words,
    draft: store?.draftFor(name) ?? host.draftFor?.(name) ?? NO_DRAFT,
    /** Whether to draw. A lesson page waits for its save to open, so that no fresh game flashes up. */
    ready: !standalone || connection === "starting",
    lost: false,
    /** Whether Python has yet to open the saved work that the pupil has chosen. */
    reopening: false,
    /** Whether an action is waiting for a notebook's cell to finish, or for Python to start. */
    isHeld: false,
    /** The id of an action that a stopped Python never answered. */
    dropped: "",
    /** Whether this is the page's one activity that warns that work cannot be saved. */
    warnsNotSaved: false,
    /** Whether the work would survive the way back. A restart gets it from memory, and needs no storage. */
    isSafe: () => "restart" in host.wayBack || (store?.isSafe() ?? false),
    /** @param {Action | RuntimeAction} action @returns The id that its reply will quote. */
    send(action) {
      const id = (lastId = uniqueId());
      const waited = holdsActions();
      expectReply(waited ? BUSY_MS : REPLY_TIMEOUT_MS);
      /** @type {Required<Envelope>} */
      const envelope = { type: action.type, id, revision: host.frame().view.revision, waited };
      try {
        host.send({ ...action, ...envelope });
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

  function notify() {
    events.dispatchEvent(new Event("change"));
  }

  function holdsActions() {
    return connection === "busy" || connection === "starting";
  }

  /** @param {number} milliseconds */
  function expectReply(milliseconds) {
    if (timer && milliseconds === REPLY_TIMEOUT_MS) return;
    clearTimeout(timer);
    timer = setTimeout(noticeSilence, milliseconds);
  }

  function noticeSilence() {
    timer = 0;
    session.isHeld = holdsActions() && Boolean(lastId);
    session.lost ||= !holdsActions();
    if (session.lost) keepForRecovery();
    notify();
  }

  function stopExpecting() {
    clearTimeout(timer);
    timer = 0;
  }

  function keepForRecovery() {
    const { progress, saved } = host.frame();
    if (!standalone && progress) tab.write(recoveryKey, saved);
  }

  function sayHello(reloaded = store?.isResuming() ?? false) {
    /** @type {Hello} */
    const visit = { ...host.address, origin: location.origin, reloaded };
    /** @type {Hello} */
    const work = store
      ? { saved: store.read(name), other_saves: isLasting(name) ? store.otherSaves(name) : [], query: location.search, animal: store.animal() }
      : { recoverable: tab.read(recoveryKey) };
    helloId = session.send({ type: "hello", ...visit, ...work });
  }

  function receive() {
    const frame = host.frame();
    const { reply } = frame;
    if (reply.id === lastId) [lastId, session.isHeld] = ["", false];
    // A running cell can send frames of its own, with the taps still waiting behind it.
    if (!(lastId && connection === "busy")) stopExpecting();
    session.lost = false;
    session.words = frame.saved_work?.words ?? session.words;
    if (frame.saved_work) store?.follow(frame, frame.saved_work);
    if (reply.id === helloId) {
      // A save that could not be opened must not be overwritten, in case it can be later.
      if (reply.unread) store?.write(`${name}:unread`, { saved: store.read(name), progress: "…" });
      [helloId, session.ready, session.reopening] = ["", true, false];
    }
    if (!helloId && store?.write(name, { saved: frame.saved, progress: frame.progress })) session.warnsNotSaved = true;
    else if (session.warnsNotSaved && store?.isKept()) session.warnsNotSaved = false;
    if (!standalone && frame.progress) tab.write(recoveryKey, "");
    notify();
    const wasTheLast = !helloId && reopening.delete(session) && reopening.size === 0;
    if (wasTheLast) host.lesson.dispatchEvent(new Event("stb-carried-on"));
  }

  function checkConnection() {
    const wasConnected = connection === "up" || holdsActions();
    connection = host.connection();
    if (connection === "starting") return startAgain();
    if (connection === "stopped") keepForRecovery();
    if (connection === "stopped" || connection === "down") expectReply(GRACE_MS);
    else if (!wasConnected && helloId) sayHello();
    else if (!wasConnected) session.send({ type: "ping" });
    else if (lastId) expectReply(connection === "busy" ? BUSY_MS : REPLY_TIMEOUT_MS);
  }

  /** Greets a new Python, which knows nothing of this page, just as after a reload. */
  function startAgain() {
    [session.lost, session.dropped] = [false, lastId];
    sayHello(true);
    notify();
  }

  host.watch(receive, checkConnection, signal);
  // A tablet that wakes up should find a lost connection before the child taps.
  const woken = () => standalone && !helloId && !document.hidden && session.send({ type: "ping" });
  document.addEventListener("visibilitychange", woken, { signal });
  signal.addEventListener("abort", stopExpecting);

  if (store && policy) {
    store.register(name, policy, () => {
      session.reopening = true;
      reopening.add(session);
      sayHello();
      notify();
    });
    store.follow(host.frame(), policy);
    // In a class, the work may have come from another device, so this tab knows of no step to go to.
    if (store.read(name) && !store.isResuming()) reopening.add(session);
  }
  sayHello();
  // In a notebook the hello has no timeout, as the cells below may be keeping Python busy.
  if (!standalone) {
    lastId = "";
    stopExpecting();
  }
  return session;
}

/** @typedef {ReturnType<typeof openSession>} Session */
