/** The site's host. It shows a picture until Python has come, and keeps the taps made meanwhile. */

const MOST_EARLY_TAPS = 6;

/**
 * @param {Frame} picture
 * @param {Pick<Host, "address" | "lesson" | "wayBack">} about
 * @param {(hello: Action | null) => void} onPicture Told who the picture is for, and then null once it has gone.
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
  let early = [];

  /** @param {ReturnType<Host["connection"]>} next */
  function setConnection(next) {
    if (next === connection) return;
    connection = next;
    events.dispatchEvent(new Event("connection"));
  }

  /** @param {Action} action */
  function keep(action) {
    // A child who sees nothing happen taps again, and means it once.
    const isARepeat = early.length > 0 && meaningOf(early[early.length - 1]) === meaningOf(action);
    if (isARepeat || early.length === MOST_EARLY_TAPS) early.pop();
    early.push(action);
  }

  /** @param {Action} action */
  function greet(action) {
    hello = action;
    // Those taps were meant for other work. They need only an answer.
    early = early.map(({ id }) => ({ type: "ping", id }));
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
      else if (action.type === "hello") greet(action);
      else keep(action);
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
      // Each follows on from the last, starting at the position that the link and saved work have led to.
      for (const action of early.splice(0)) toPython?.({ ...action, revision: next.view.revision, waited: true });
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

/** @param {Action} action */
function meaningOf(action) {
  return JSON.stringify({ ...action, id: null });
}
