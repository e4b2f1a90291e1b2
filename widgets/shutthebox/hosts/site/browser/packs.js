/** Gets the packs that Python is in: from the web host, or from inside the one file. */

const STALLED_MS = 30000;

class GoneError extends Error {}

/** @param {SiteLesson} lesson @param {import("./status.js").Status} status */
export function createPacks(lesson, status) {
  /** @type {Map<string, Promise<Uint8Array<ArrayBuffer>[]>>} Still compressed, for the next worker too. */
  const fetched = new Map();
  /** @type {Record<string, number>} */
  const received = {};
  /** @type {Set<string>} */
  const failed = new Set();
  const events = new EventTarget();

  /** @param {string} name */
  async function download(name) {
    const source = await addressOf(name);
    const patience = new AbortController();
    const startWaiting = () => setTimeout(() => patience.abort(), STALLED_MS);
    let timer = startWaiting();
    const response = await fetch(source, { signal: patience.signal, cache: failed.has(name) ? "reload" : "default" });
    if (response.status === 404) throw new GoneError();
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const reader = response.body.getReader();
    const chunks = [];
    received[name] = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = startWaiting();
      chunks.push(part.value);
      received[name] += part.value.length;
      events.dispatchEvent(new Event("progress"));
    }
    clearTimeout(timer);
    return chunks;
  }

  /** @param {string} name */
  async function addressOf(name) {
    const { path } = lesson.packs[name];
    if (lesson.isOneFile) return `data:;base64,${await textInThisFile(name)}`;
    // That is a sandboxed frame, or a file.
    return window.origin === "null" ? `data:;base64,${await textInAScript(`${path}.js`)}` : path;
  }

  /** gzip's own checksum finds one that is damaged or cut short. @param {string} name */
  async function unpacked(name) {
    const chunks = fetched.get(name) ?? download(name);
    fetched.set(name, chunks);
    try {
      return await decompressed(await chunks);
    } catch (error) {
      fetched.delete(name);
      failed.add(name);
      received[name] = 0;
      throw error;
    }
  }

  /** @param {string[]} names */
  function shareFetched(names) {
    const total = (/** @type {number[]} */ sizes) => sizes.reduce((sum, size) => sum + size, 0);
    return total(names.map((name) => received[name] ?? 0)) / total(names.map((name) => lesson.packs[name].bytes));
  }

  return {
    /** With nothing said about it, for when nobody is waiting yet. */
    quietly: unpacked,
    /** Shows progress, and keeps offering to try again. @param {string[]} names @returns {Promise<ArrayBuffer[]>} */
    async need(names) {
      const show = () => shareFetched(names) < 1 && status.sayFetching(shareFetched(names));
      for (;;) {
        show();
        events.addEventListener("progress", show);
        const all = await Promise.all(names.map(unpacked)).catch((/** @type {Error} */ error) => error);
        events.removeEventListener("progress", show);
        if (Array.isArray(all)) return all;
        await status.offerToTryAgain(lesson.words.not_fetched);
        if (!(all instanceof GoneError)) continue;
        // The site has been rebuilt since this page was fetched. The event keeps work that has no storage.
        dispatchEvent(new Event("stb-reloading"));
        location.reload();
      }
    },
  };
}

/** @param {Uint8Array<ArrayBuffer>[]} chunks */
export function decompressed(chunks) {
  const stream = new ReadableStream({
    start(controller) {
      chunks.forEach((chunk) => controller.enqueue(chunk));
      controller.close();
    },
  });
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} name */
async function textInThisFile(name) {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  return document.getElementById(`stb-pack-${name}`)?.textContent;
}

/** @param {string} src @returns {Promise<string>} */
function textInAScript(src) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src, pack: "" });
    script.onload = () => resolve(script.pack);
    script.onerror = () => reject(new Error(`${src} did not load`));
    document.head.appendChild(script).remove();
  });
}

/** @typedef {ReturnType<typeof createPacks>} Packs */
