/** Downloads and decompresses the packs that hold Python, from the web host or from inside the one file. */

const STALLED_MS = 30000;

class NotFoundError extends Error {}

/** @param {SiteLesson} lesson @param {import("./status.js").Status} status */
export function createPacks(lesson, status) {
  /** @type {Map<string, Promise<{ stream: ReadableStream }>>} A cache of the compressed bytes, for the next worker. */
  const downloads = new Map();
  /** @type {Record<string, number>} */
  const bytesReceived = {};
  /** @type {Set<string>} The browser's own cache may hold a damaged copy of these. */
  const failed = new Set();
  const events = new EventTarget();

  /** Requests a pack. Its stream counts the bytes, and fails if they stop coming. @param {string} name */
  async function download(name) {
    const address = await addressOf(name);
    const stalled = new AbortController();
    const startTimer = () => setTimeout(() => stalled.abort(), STALLED_MS);
    let timer = startTimer();
    const response = await fetch(address, { signal: stalled.signal, cache: failed.has(name) ? "reload" : "default" });
    if (response.status === 404) throw new NotFoundError();
    if (!response.ok || !response.body) throw new Error(response.statusText);
    bytesReceived[name] = 0;
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, controller) {
        clearTimeout(timer);
        timer = startTimer();
        bytesReceived[name] += chunk.length;
        events.dispatchEvent(new Event("progress"));
        controller.enqueue(chunk);
      },
      flush: () => clearTimeout(timer),
    });
    return { stream: response.body.pipeThrough(counter) };
  }

  /** @param {string} name */
  async function addressOf(name) {
    const { path } = lesson.packs[name];
    if (lesson.is_one_file) return `data:;base64,${await base64InThisFile(name)}`;
    // A sandboxed frame or a local file has no origin, and may load a script but not fetch.
    return window.origin === "null" ? `data:;base64,${await base64InScript(`${path}.js`)}` : path;
  }

  /** Decompresses a pack as it downloads. gzip's checksum finds any damage. @param {string} name */
  async function contentsOf(name) {
    const cached = downloads.get(name) ?? download(name);
    downloads.set(name, cached);
    try {
      const entry = await cached;
      const [forNow, forLater] = entry.stream.tee();
      entry.stream = forLater;
      return await decompressed(forNow);
    } catch (error) {
      downloads.delete(name);
      failed.add(name);
      bytesReceived[name] = 0;
      throw error;
    }
  }

  /** @param {string[]} names */
  function showProgress(names) {
    const total = (/** @type {number[]} */ sizes) => sizes.reduce((sum, size) => sum + size, 0);
    const received = total(names.map((name) => bytesReceived[name] ?? 0));
    const wanted = total(names.map((name) => lesson.packs[name].bytes));
    if (received < wanted) status.showDownloading(Math.floor((100 * received) / wanted));
  }

  /** Waits for the pupil to try again. @param {unknown} error */
  async function recoverFrom(error) {
    await status.offerToTryAgain(lesson.words.not_fetched);
    if (!(error instanceof NotFoundError)) return;
    // The site has been rebuilt since this page came. The event saves work where storage is refused.
    dispatchEvent(new Event("stb-reloading"));
    location.reload();
  }

  return {
    /** Downloads a pack without showing progress or failure, for when nobody is waiting yet. */
    prefetch: contentsOf,
    /**
     * Hands each pack to `use` as soon as it has come. They are downloaded one after another, so that
     * Python can be starting on the first while the rest come. It offers to try again until all have.
     * @param {string[]} names @param {(name: string, pack: ArrayBuffer) => void} [use]
     */
    async load(names, use) {
      const onProgress = () => showProgress(names);
      const remaining = [...names];
      while (remaining.length) {
        // The loader is too small to keep the line busy while the page draws its first screen.
        const batch = remaining.slice(0, remaining[0] === "loader" ? 2 : 1);
        const packs = batch.map((name) => contentsOf(name).catch((/** @type {Error} */ error) => error));
        onProgress();
        events.addEventListener("progress", onProgress);
        let failure = null;
        for (const [index, name] of batch.entries()) {
          const pack = await packs[index];
          if (!(pack instanceof ArrayBuffer)) {
            failure = pack;
            break;
          }
          use?.(name, pack);
          remaining.shift();
        }
        events.removeEventListener("progress", onProgress);
        if (failure) await recoverFrom(failure);
      }
    },
  };
}

/** @param {ReadableStream} gzipped */
export function decompressed(gzipped) {
  return new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name */
async function base64InThisFile(name) {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return document.getElementById(`stb-pack-${name}`)?.textContent;
}

/** Loads a script that sets `pack` on its own element. @param {string} src @returns {Promise<string>} */
function base64InScript(src) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src, pack: "" });
    script.onload = () => resolve(script.pack);
    script.onerror = () => reject(new Error(`${src} did not load`));
    document.head.appendChild(script).remove();
  });
}

/** @typedef {ReturnType<typeof createPacks>} Packs */
