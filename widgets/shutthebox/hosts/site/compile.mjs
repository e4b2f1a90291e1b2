// Turns sources.zip into compiled.zip. bytecode.py runs it in a folder that also has Pyodide.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// A site has no source files, so its tracebacks have no use for column numbers.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for path in sources.namelist():
        data = sources.read(path)
        if path.endswith(".py"):
            # Level 2 leaves out docstrings. The 12 zeros stand for a source file's flags, date and size.
            code = compile(data, path, "exec", dont_inherit=True, optimize=2)
            path, data = path + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        compiled.writestr(path, data)
`);
writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
