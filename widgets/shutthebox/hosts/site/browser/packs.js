/** Downloads and decompresses the packs that hold Python, from the web host or from inside the one file. */

const STALLED_MS = 30000;

class NotFoundError extends Error {}

/** @param {SiteLesson} lesson @param {import("./status.js").Status} status */
export function createPacks(lesson, status) {
  /** @type {Map<string, Promise<Blob>>} A cache of the compressed bytes, for the next worker. */
  const downloads = new Map();
  /** @type {Record<string, number>} */
  const bytesReceived = {};
  /** @type {Set<string>} The browser's own cache may hold a damaged copy of these. */
  const failed = new Set();
  const events = new EventTarget();

  /** Gives a pack's compressed bytes, and starts to download them if nothing else has. @param {string} name */
  function compressed(name) {
    const onProgress = (/** @type {number} */ bytes) => {
      bytesReceived[name] = bytes;
      events.dispatchEvent(new Event("progress"));
    };
    const started = downloads.get(name) ?? addressOf(name).then((address) => download(address, failed.has(name), onProgress));
    downloads.set(name, started);
    started.catch(() => downloads.delete(name));
    return started;
  }

  /** @param {string} name */
  async function addressOf(name) {
    const { path } = lesson.packs[name];
    if (lesson.is_one_file) return `data:;base64,${await base64InThisFile(name)}`;
    // A sandboxed frame or a local file has no origin, and may load a script but not fetch.
    return window.origin === "null" ? `data:;base64,${await base64InScript(`${path}.js`)}` : path;
  }

  /** Downloads and decompresses a pack. gzip's checksum finds any damage. @param {string} name */
  async function contentsOf(name) {
    try {
      return await decompressed(await compressed(name));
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

  /** Starts each download as the one before ends, without waiting for that to be decompressed. @param {string[]} names */
  async function downloadInTurn(names) {
    for (const name of names) {
      const downloading = compressed(name);
      // The loader is too small to keep the line busy while the page draws its first screen.
      if (name !== "loader") await downloading;
    }
  }

  /** Gives a pack's contents, and offers to try again until it can. @param {string} name @param {() => void} onProgress */
  async function persistently(name, onProgress) {
    for (;;) {
      onProgress();
      events.addEventListener("progress", onProgress);
      try {
        return await contentsOf(name).finally(() => events.removeEventListener("progress", onProgress));
      } catch (error) {
        await recoverFrom(error);
      }
    }
  }

  return {
    /** Downloads a pack without showing progress or failure, for when nobody is waiting yet. */
    prefetch: contentsOf,
    /**
     * Hands each pack to `use` as soon as it has come. They are downloaded one after another, so that
     * Python can be starting on the first while the rest come.
     * @param {string[]} names @param {(name: string, pack: ArrayBuffer) => void} [use]
     */
    async load(names, use) {
      // A failure here is met again below, where the pupil is told of it.
      downloadInTurn(names).catch(() => {});
      const onProgress = () => showProgress(names);
      for (const name of names) {
        const pack = await persistently(name, onProgress);
        use?.(name, pack);
      }
    },
  };
}

/**
 * Downloads a file, and fails if its bytes stop coming. This uses XMLHttpRequest, as `fetch` could
 * report progress only by running our script for every packet.
 * @param {string} address @param {boolean} bypassCache @param {(bytes: number) => void} onProgress
 * @returns {Promise<Blob>}
 */
function download(address, bypassCache, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const startTimer = () => setTimeout(() => request.abort(), STALLED_MS);
    let timer = startTimer();
    request.open("GET", address);
    request.responseType = "arraybuffer";
    if (bypassCache) request.setRequestHeader("Cache-Control", "no-cache");
    request.onprogress = ({ loaded }) => {
      clearTimeout(timer);
      timer = startTimer();
      onProgress(loaded);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      if (request.status === 200) resolve(new Blob([request.response]));
      else reject(request.status === 404 ? new NotFoundError() : new Error(`The download failed (${request.status})`));
    };
    request.send();
  });
}

/** @param {Blob} gzipped */
export function decompressed(gzipped) {
  return new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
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
