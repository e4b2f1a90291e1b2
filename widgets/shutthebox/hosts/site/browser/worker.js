/**
 * A worker with Python in it. It handles each request in turn, and cannot reach the network.
 *
 * Python starts in four stages, one for each of the first four packs, so that each stage runs
 * while the next pack is downloading.
 */

import { refuseWasmGc } from "./without-wasm-gc.js";

const FOLDER = "/packs";
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Uint8Array(18)]);

/** @type {Deferred<WebAssembly.Module>} */
const compiled = deferred();
/** @type {Deferred<WebAssembly.Instance>} */
const interpreter = deferred();
/** @type {Deferred<unknown>} */
const memoryFilled = deferred();
/** @type {Deferred<ArrayBuffer>} */
const firstModules = deferred();
/** @type {Deferred<Pyodide>} */
const pyodide = deferred();
/** @type {PythonCalls | undefined} It is imported at the first call, by when our package has come. */
let calls;

/**
 * @template Value
 * @typedef {{ promise: Promise<Value>, resolve(value: Value): void, reject(error: unknown): void }} Deferred
 */

/** Does what `Promise.withResolvers` does, which older browsers lack. @template Value */
function deferred() {
  const result = /** @type {Deferred<Value>} */ ({});
  result.promise = new Promise((resolve, reject) => Object.assign(result, { resolve, reject }));
  return result;
}

/** Lists a pack's files, in the format that packs.py describes. @param {ArrayBuffer} pack */
function filesIn(pack) {
  const indexLength = new DataView(pack).getUint32(0);
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(new Uint8Array(pack, 4, indexLength)));
  let end = 4 + indexLength;
  return index.map(([path, size]) => {
    end += size;
    return { path, bytes: new Uint8Array(pack, end - size, size) };
  });
}

/** @param {PyodideFileSystem} fileSystem @param {ArrayBuffer} pack */
function writeFiles(fileSystem, pack) {
  const files = filesIn(pack);
  const folders = new Set(files.map(({ path }) => `${FOLDER}/${path}`.replace(/\/[^/]*$/, "")));
  for (const folder of folders) fileSystem.mkdirTree(folder);
  for (const { path, bytes } of files) fileSystem.writeFile(`${FOLDER}/${path}`, bytes, { canOwn: true });
}

/** Safari would refuse a `blob:` address in a worker with no origin. @param {string} source @returns {Promise<unknown>} */
function importModule(source) {
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** Runs Pyodide's JavaScript, which then waits for `compiled`, `memoryFilled` and `firstModules`. @param {ArrayBuffer} pack */
async function startLoader(pack) {
  const sources = Object.fromEntries(filesIn(pack).map(({ path, bytes }) => [path, new TextDecoder().decode(bytes)]));
  refuseWasmGc();
  // Pyodide would fetch the interpreter itself, and on a failure would only log it and wait for ever.
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    compiled.promise.then((module) => WebAssembly.instantiate(module, imports)).then(interpreter.resolve, pyodide.reject);
    return { instance: await interpreter.promise, module: await compiled.promise };
  };
  // All that is left for Pyodide to fetch is the standard library, which is in the packs.
  self.fetch = async () => new Response(EMPTY_ZIP);
  const loader = /** @type {PyodideLoader} */ (await importModule(sources["pyodide.mjs"]));
  const engine = /** @type {{ default: CreateEmscriptenModule }} */ (await importModule(sources["pyodide.asm.mjs"]));
  const loading = loader.loadPyodide({
    indexURL: "pack:/",
    createPyodideModule(emscripten) {
      const created = engine.default(emscripten);
      // Emscripten links the interpreter's code at once, but must run none of it until its data has come.
      emscripten.addRunDependency("memory");
      memoryFilled.promise.then(() => emscripten.removeRunDependency("memory"));
      return created;
    },
    lockFileContents: JSON.parse(sources["lock.json"]),
    env: { PYTHONPATH: FOLDER, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (fileSystem) => writeFiles(fileSystem, await firstModules.promise),
  });
  loading.then(pyodide.resolve, pyodide.reject);
}

/** Copies the interpreter's data into its memory, as splitting.py describes. @param {ArrayBuffer} pack */
async function fillMemory(pack) {
  const { memory } = (await interpreter.promise).exports;
  return WebAssembly.instantiate(filesIn(pack)[0].bytes, { env: { memory } });
}

/** @param {string} name One of `CONTENTS` in packs.py, or a language's pack. @param {ArrayBuffer} pack */
async function install(name, pack) {
  if (name === "loader") await startLoader(pack);
  else if (name === "runtime") compiled.resolve(await WebAssembly.compile(filesIn(pack)[0].bytes));
  else if (name === "memory") memoryFilled.resolve(await fillMemory(pack));
  else if (name === "python") firstModules.resolve(pack);
  else {
    writeFiles((await pyodide.promise).FS, pack);
    calls?.notice_new_files();
  }
}

/** @param {WorkerCall} request */
async function answer(request) {
  calls ??= (await pyodide.promise).pyimport("shutthebox.hosts.site.in_browser.calls");
  switch (request.type) {
    case "open_lesson":
      return calls.open_lesson(request.code);
    case "call_lesson":
      return calls.call_lesson(...request.call);
    case "prepare_for_jobs":
      return calls.prepare_for_jobs();
    case "run_job":
      return calls.run_job(request.job, (shareDone) => reply({ shareDone }));
  }
}

/** @param {WorkerReply} message */
function reply(message) {
  postMessage(message);
}

/** @param {unknown} error */
function reportFailure(error) {
  reply({ error: String(error), isTooOld: error instanceof WebAssembly.CompileError || error instanceof SyntaxError });
}

/** @param {WorkerRequest} request */
async function handle(request) {
  if (request.type === "install") await install(request.name, request.pack);
  else reply({ answer: await answer(request) });
}

let queue = Promise.resolve();
self.onmessage = (/** @type {MessageEvent<WorkerRequest>} */ { data }) => {
  queue = queue.then(() => handle(data)).catch(reportFailure);
};
pyodide.promise.catch(reportFailure);
