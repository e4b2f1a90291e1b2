/** A worker with Python in it. It answers each message in turn, and cannot reach the network. */

import { refuseWasmGc } from "./without-wasm-gc.js";

const FOLDER = "/packs";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Uint8Array(18)]);

/** @type {any} */
let pyodide;
/** @type {any} The module in_browser/calls.py. */
let calls;

/** packs.py describes the format. @param {ArrayBuffer} pack @returns {[string, Uint8Array<ArrayBuffer>][]} */
function filesIn(pack) {
  const length = new DataView(pack).getUint32(0);
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(pack, 4, length)));
  let end = 4 + length;
  return index.map(([path, size]) => {
    end += size;
    return [path, new Uint8Array(pack, end - size, size)];
  });
}

/** @param {any} fileSystem @param {ArrayBuffer} pack */
function unpack(fileSystem, pack) {
  for (const [path, bytes] of filesIn(pack)) {
    fileSystem.mkdirTree(`${FOLDER}/${path}`.replace(/\/[^/]*$/, ""));
    fileSystem.writeFile(`${FOLDER}/${path}`, bytes, { canOwn: true });
  }
}

/** Safari would refuse a `blob:` address, in a worker with no origin. @param {Uint8Array} source */
function importModule(source) {
  return import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(source))}`);
}

/** @type {Record<string, (...details: any[]) => unknown>} */
const tasks = {
  /** @param {ArrayBuffer} runtime @param {ArrayBuffer[]} packs */
  async start(runtime, ...packs) {
    const files = Object.fromEntries(filesIn(runtime));
    // Pyodide would fetch this itself, and on a failure would only log it and wait for ever.
    const compiling = WebAssembly.compile(files["pyodide.asm.wasm"]);
    refuseWasmGc();
    const failure = new Promise((_, reject) => {
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const instance = compiling.then((module) => WebAssembly.instantiate(module, imports));
        instance.catch(reject);
        return { instance: await instance, module: await compiling };
      };
    });
    // All that is left for it to fetch is the standard library, which is in the packs.
    self.fetch = async () => new Response(EMPTY_ZIP);
    const [loader, engine] = await Promise.all([files["pyodide.mjs"], files["pyodide.asm.mjs"]].map(importModule));
    const loading = loader.loadPyodide({
      indexURL: "pack:/",
      createPyodideModule: engine.default,
      lockFileContents: JSON.parse(new TextDecoder().decode(files["lock.json"])),
      env: { PYTHONPATH: FOLDER, PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: (/** @type {any} */ fileSystem) => packs.forEach((pack) => unpack(fileSystem, pack)),
    });
    pyodide = await Promise.race([loading, failure]);
    calls = pyodide.pyimport("shutthebox.hosts.site.in_browser.calls");
  },
  /** @param {ArrayBuffer} pack */
  install(pack) {
    unpack(pyodide.FS, pack);
    calls.notice_new_files();
  },
  /** @param {string} name @param {unknown[]} details */
  call: (name, ...details) => calls[name](...details),
  /** @param {string} job */
  work: (job) => calls.do_job(job, (/** @type {number} */ shareDone) => postMessage({ shareDone })),
};

/** @type {Promise<unknown>} */
let lastTask = Promise.resolve();
self.onmessage = ({ data: [task, ...details] }) => {
  lastTask = lastTask
    .then(() => tasks[task](...details))
    .then(
      (answer) => postMessage({ answer }),
      (error) => postMessage({ error: String(error), isTooOld: error instanceof WebAssembly.CompileError || error instanceof SyntaxError }),
    );
};
