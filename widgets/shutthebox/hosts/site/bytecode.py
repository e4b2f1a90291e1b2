"""Compiles a pack to bytecode, which starts much sooner than source, with Pyodide under Node."""

import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from .downloads import Files, npm_files
from .pins import PYODIDE

COMPILER = Path(__file__).with_name("compile.mjs")
LONGEST_SECONDS = 900


class NoNodeError(Exception):
    """Bytecode cannot be made. The message is a sentence that says why."""


def as_bytecode(name: str, files: Files) -> Files:
    node = shutil.which("node")
    if node is None:
        raise NoNodeError("Making bytecode needs Node.js, and there is none here.")
    print(f"Compiling the {name} pack...", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for file_name, data in npm_files(PYODIDE).items():
            (folder / file_name).write_bytes(data)
        with zipfile.ZipFile(folder / "sources.zip", "w") as sources:
            for path, data in files.items():
                sources.writestr(path, data)
        command = [node, shutil.copy(COMPILER, folder)]
        try:
            subprocess.run(
                command, cwd=folder, capture_output=True, check=True, timeout=LONGEST_SECONDS
            )
        except (OSError, subprocess.SubprocessError):
            raise NoNodeError("This Node.js cannot run Pyodide, to make bytecode.") from None
        with zipfile.ZipFile(folder / "compiled.zip") as compiled:
            return {path: compiled.read(path) for path in compiled.namelist()}
