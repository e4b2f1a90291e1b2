/** The class server's host: one websocket carries the actions and frames of a whole page. */

import { keepOpen } from "../../../runtime/browser/socket.js";

/**
 * Opens a socket that reconnects by itself. Each time, the server sends every activity's frame.
 * @param {string} path
 * @param {Pick<Host, "address" | "lesson" | "wayBack" | "draftFor">} about
 * @param {(number: number, host: Host) => void} onFirstFrame Called once for each activity.
 */
export function connect(path, about, onFirstFrame) {
  /** @type {Map<number, Frame>} */
  const frames = new Map();
  const events = new EventTarget();
  let isUp = false;

  /** @param {number} number @returns {Host} */
  const hostFor = (number) => ({
    ...about,
    frame: () => /** @type {Frame} */ (frames.get(number)),
    send: (action) => send(/** @satisfies {ActionMessage} */ ({ activity: number, action })),
    connection: () => (isUp ? "up" : "down"),
    watch(onFrame, onConnection, signal) {
      events.addEventListener(`frame ${number}`, onFrame, { signal });
      events.addEventListener("connection", onConnection, { signal });
    },
  });

  /** @param {boolean} up */
  function setUp(up) {
    if (up === isUp) return;
    isUp = up;
    events.dispatchEvent(new Event("connection"));
  }

  /** @param {FrameMessage | Dismissal} message */
  function receive(message) {
    if ("is_replaced" in message) {
      dispatchEvent(new Event("stb-reloading"));
      return location.reload();
    }
    const { activity, frame } = message;
    const isFirst = !frames.has(activity);
    frames.set(activity, frame);
    if (isFirst) onFirstFrame(activity, hostFor(activity));
    else events.dispatchEvent(new Event(`frame ${activity}`));
  }

  const send = keepOpen(path, receive, setUp);
}
