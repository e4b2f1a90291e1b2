/** The page's side of a worker that has Python in it. Any failure stops the worker for good. */

export class TooOldError extends Error {}
export class TooSlowError extends Error {}

/** @param {string} source The built worker.js. @param {(error: Error) => void} [onFailure] */
export function createPython(source, onFailure) {
  // A file or a sandboxed frame may start a worker only from a `data:` address.
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  /** @type {{ resolve(answer: string): void, reject(error: Error): void, onProgress?(shareDone: number): void }[]} */
  const unanswered = [];
  /** @type {Error | null} */
  let failure = null;

  /** @param {Error} error */
  function stop(error) {
    failure ??= error;
    worker.terminate();
    for (const { reject } of unanswered.splice(0)) reject(error);
  }

  /** @param {Error} error */
  function fail(error) {
    if (failure) return;
    console.error(error.message);
    stop(error);
    onFailure?.(error);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    fail(new Error(event.message ?? "The worker could not start"));
  };
  worker.onmessage = (/** @type {MessageEvent<WorkerReply>} */ { data }) => {
    if ("error" in data) fail(data.isTooOld ? new TooOldError(data.error) : new Error(data.error));
    else if ("shareDone" in data) unanswered[0]?.onProgress?.(data.shareDone);
    else unanswered.shift()?.resolve(data.answer);
  };

  return {
    /**
     * Hands a pack to the worker. Later calls queue behind it, and fail if it could not be installed.
     * @param {string} name @param {ArrayBuffer} pack
     */
    install(name, pack) {
      worker.postMessage(/** @satisfies {WorkerRequest} */ ({ type: "install", name, pack }), [pack]);
    },
    /** @param {WorkerCall} request @param {(shareDone: number) => void} [onProgress] @returns {Promise<string>} */
    call(request, onProgress) {
      if (failure) return Promise.reject(failure);
      worker.postMessage(request);
      return new Promise((resolve, reject) => unanswered.push({ resolve, reject, onProgress }));
    },
    stop: () => stop(new Error("Stopped")),
  };
}

/**
 * Gives the answer, or fails with `TooSlowError` if it does not come in time.
 * @template Answer @param {number} milliseconds @param {Promise<Answer>} answer @returns {Promise<Answer>}
 */
export function within(milliseconds, answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new TooSlowError()), milliseconds);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @typedef {ReturnType<typeof createPython>} Python */
