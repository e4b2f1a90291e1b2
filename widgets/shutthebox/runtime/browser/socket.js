/** A websocket that carries JSON, and reconnects by itself. */

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 4000;

/**
 * @template Incoming
 * @param {string} path
 * @param {(message: Incoming) => void} onMessage
 * @param {(isUp: boolean) => void} onConnection
 * @returns {(message: unknown) => void} Sends a message, which is lost unless the connection is up.
 */
export function keepOpen(path, onMessage, onConnection) {
  /** @type {WebSocket} */
  let socket;
  let retry = FIRST_RETRY_MS;

  function open() {
    socket = new WebSocket(new URL(path, location.href.replace(/^http/, "ws")));
    socket.onopen = () => {
      retry = FIRST_RETRY_MS;
      onConnection(true);
    };
    socket.onclose = () => {
      onConnection(false);
      setTimeout(open, retry);
      retry = Math.min(2 * retry, LONGEST_RETRY_MS);
    };
    socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  }

  // A form's request may make the server dismiss this page, whose reload would cancel the request.
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (defaultPrevented || /** @type {HTMLFormElement} */ (target).method === "dialog") return;
    retry = LONGEST_RETRY_MS;
    socket.close();
  });

  open();
  return (message) => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  };
}
