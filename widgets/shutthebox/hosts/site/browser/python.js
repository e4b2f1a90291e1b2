/** This side of a worker with Python in it. Any failure stops it for good. */

export class TooOldError extends Error {}

/** @param {string} source @param {(error: Error) => void} [onFailure] */
export function createPython(source, onFailure) {
  // This kind of address is the only one that a file or a sandboxed frame may start a worker from.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  /** @type {{ resolve(answer: string): void, reject(error: Error): void }[]} */
  const waiting = [];
  /** @type {Error | null} */
  let failure = null;
  /** @type {(shareDone: number) => void} */
  let onProgress = () => {};

  /** @param {Error} error */
  function stop(error) {
    failure ??= error;
    worker.terminate();
    for (const { reject } of waiting.splice(0)) reject(error);
  }

  /** @param {Error} error */
  function fail(error) {
    if (failure) return;
    console.error(error.message);
    stop(error);
    onFailure?.(error);
  }

  /** @param {string} task @param {unknown[]} details @returns {Promise<string>} */
  function ask(task, details) {
    if (failure) return Promise.reject(failure);
    const packs = details.filter((detail) => detail instanceof ArrayBuffer);
    worker.postMessage([task, ...details], packs);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  worker.onerror = (event) => {
    event.preventDefault();
    fail(new Error(event.message ?? "The worker could not start"));
  };
  worker.onmessage = ({ data }) => {
    if (data.error) fail(data.isTooOld ? new TooOldError(data.error) : new Error(data.error));
    else if ("shareDone" in data) onProgress(data.shareDone);
    else waiting.shift()?.resolve(data.answer);
  };

  return {
    /** @param {ArrayBuffer[]} packs The runtime first. */
    start: (packs) => ask("start", packs),
    /** @param {ArrayBuffer} pack */
    install: (pack) => ask("install", [pack]),
    /** A function of in_browser/calls.py. @param {string} name @param {unknown[]} details */
    call: (name, ...details) => ask("call", [name, ...details]),
    /** @param {string} job @param {(shareDone: number) => void} listener */
    work(job, listener) {
      onProgress = listener;
      return ask("work", [job]);
    },
    stop: () => stop(new Error("Stopped")),
  };
}

/** @typedef {ReturnType<typeof createPython>} Python */
