/**
 * Pyodide has two small modules that use WebAssembly's garbage collection, which crashes some releases
 * of iOS (WebKit bug 293113). For each, it has JavaScript to use if the module does not compile.
 * That costs little, so every browser gets it, and nothing has to recognise an iPad.
 */

// Each of the two modules is recognised by a function that it exports.
const GC_EXPORTS = ["JsvError_Check", "trampoline_call"];
// Both modules are far smaller than this. Larger ones, such as NumPy's, would be slow to search.
const LARGEST_BYTES = 4096;

/** @param {BufferSource} bytes */
function refuseIfGc(bytes) {
  const text = bytes.byteLength > LARGEST_BYTES ? "" : new TextDecoder().decode(bytes);
  if (GC_EXPORTS.some((name) => text.includes(name))) throw new WebAssembly.CompileError("This site does without wasm-gc");
  return bytes;
}

/** Call this before Pyodide is imported. */
export function refuseWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(refuseIfGc(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(refuseIfGc(bytes)) });
}
