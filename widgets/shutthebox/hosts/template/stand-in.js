// Stands in for Jupyter's widget manager. Our widgets ask very little of a model.

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 4000;

function createSignal() {
  /** @type {Set<() => void>} */
  const slots = new Set();
  return {
    connect: (/** @type {() => void} */ slot) => slots.add(slot),
    disconnect: (/** @type {() => void} */ slot) => slots.delete(slot),
    emit: () => slots.forEach((slot) => slot()),
  };
}

/**
 * A websocket that comes back by itself. To a widget it looks like a kernel.
 * @param {string} path
 * @param {(message: any) => void} receive
 */
function keepConnected(path, receive) {
  /** @type {WebSocket} */
  let socket;
  let retry = FIRST_RETRY_MS;
  const line = {
    status: "",
    connectionStatus: "",
    statusChanged: createSignal(),
    connectionStatusChanged: createSignal(),
    send: (/** @type {unknown} */ message) => socket.send(JSON.stringify(message)),
  };
  /** @param {string} status */
  const become = (status) => {
    if (line.connectionStatus === status) return;
    line.connectionStatus = status;
    line.connectionStatusChanged.emit();
  };
  (function open() {
    socket = new WebSocket(`ws://${location.host}${path}`);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onopen = () => {
      retry = FIRST_RETRY_MS;
      become("connected");
    };
    socket.onclose = () => {
      become("disconnected");
      setTimeout(open, retry);
      retry = Math.min(2 * retry, LONGEST_RETRY_MS);
    };
  })();
  return line;
}

/** @param {Kernel} kernel @param {Frame} frame @param {(action: unknown) => void} send */
function createModel(kernel, frame, send) {
  const changed = createSignal();
  return {
    get: () => frame,
    on: (/** @type {string} */ _, /** @type {() => void} */ listener) => changed.connect(listener),
    send,
    widget_manager: { kernel },
    /** @param {Frame} next */
    update(next) {
      frame = next;
      changed.emit();
    },
  };
}

/** @param {Element} el @param {string} script The address of the widget's module. @param {Model} model */
async function showWidget(el, script, model) {
  const widget = (await import(script)).default();
  const context = { model, el, signal: new AbortController().signal };
  widget.initialize(context);
  widget.render(context);
}
