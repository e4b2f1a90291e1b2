/** The site's `Host`. Until Python has started, it gives a frame from the build, called a picture, and queues the taps. */

const MOST_EARLY_TAPS = 6;

/**
 * @param {Frame} picture
 * @param {Pick<Host, "address" | "lesson" | "wayBack">} about
 * @param {(hello: Action | null) => void} onPicture Called with each hello while the picture shows, and with null once Python has answered.
 */
export function createHost(picture, about, onPicture) {
  const events = new EventTarget();
  let frame = picture;
  /** @type {ReturnType<Host["connection"]>} */
  let connection = "starting";
  /** @type {((action: Action) => void) | null} */
  let toPython = null;
  /** @type {Action | null} */
  let hello = null;
  /** @type {Action[]} */
  let earlyTaps = [];

  /** @param {ReturnType<Host["connection"]>} next */
  function setConnection(next) {
    if (next === connection) return;
    connection = next;
    events.dispatchEvent(new Event("connection"));
  }

  /** @param {Action} action */
  function queueTap(action) {
    // A child who sees nothing happen taps again, and means it once.
    const isARepeat = earlyTaps.length > 0 && meaningOf(earlyTaps[earlyTaps.length - 1]) === meaningOf(action);
    if (isARepeat || earlyTaps.length === MOST_EARLY_TAPS) earlyTaps.pop();
    earlyTaps.push(action);
  }

  /** @param {Action} action */
  function sendHello(action) {
    hello = action;
    // A hello brings different work, so the queued taps become pings, which only need an answer.
    earlyTaps = earlyTaps.map(({ id }) => ({ type: "ping", id }));
    onPicture(action);
    toPython?.(action);
  }

  /** @type {Host} */
  const host = {
    ...about,
    frame: () => frame,
    connection: () => connection,
    send(action) {
      if (connection !== "starting") toPython?.(action);
      else if (action.type === "hello") sendHello(action);
      else queueTap(action);
    },
    watch(onFrame, onConnection, signal) {
      events.addEventListener("frame", onFrame, { signal });
      events.addEventListener("connection", onConnection, { signal });
    },
  };

  return {
    host,
    /** @param {(action: Action) => void} send */
    connect(send) {
      toPython = send;
      if (hello) send(hello);
    },
    /** @param {Frame} next */
    receive(next) {
      // Until it has answered the hello, Python has not got this pupil's work.
      if (connection === "starting" && next.reply.id !== hello?.id) return;
      frame = next;
      if (connection === "starting") onPicture(null);
      // The taps were made on the picture. They take the real revision, so that they are not dropped as stale.
      for (const action of earlyTaps.splice(0)) toPython?.({ ...action, revision: next.view.revision, waited: true });
      setConnection("up");
      events.dispatchEvent(new Event("frame"));
    },
    stop() {
      toPython = null;
      setConnection("stopped");
    },
    startAgain() {
      toPython = null;
      setConnection("starting");
    },
  };
}

/** Serialises an action without its id, so that two taps can be compared. @param {Action} action */
function meaningOf(action) {
  return JSON.stringify({ ...action, id: null });
}
