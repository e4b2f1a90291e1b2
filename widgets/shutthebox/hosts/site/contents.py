"""The files that go into each of a site's packs."""

import io
import json
import zipfile
from pathlib import Path

from .downloads import Files, npm_files, wheel_files
from .in_browser.stand_ins import STOCK_WIDGETS
from .modules import LEFT_OUT, is_among, pack_with
from .pins import PYODIDE, WHEELS_FOR_EVERY_PAGE, WHEELS_FOR_MATHS, WHEELS_FOR_SHEETS, Pin

PACKAGE = Path(__file__).parents[2]
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

# No lesson awaits anything, and Pyodide would spend a quarter of its start on importing asyncio.
_NO_EVENT_LOOP = {
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
}

_OUR_HOST = (
    "shutthebox.hosts.__init__",
    "shutthebox.hosts.site.__init__",
    "shutthebox.hosts.site.in_browser",
)


def module_of(path: str) -> str:
    return path.partition(".")[0].replace("/", ".")


def standard_library() -> Files:
    with zipfile.ZipFile(io.BytesIO(npm_files(PYODIDE)["python_stdlib.zip"])) as library:
        return {name: library.read(name) for name in library.namelist() if name.endswith(".py")}


def runtime() -> Files:
    files = npm_files(PYODIDE)
    # With no packages listed, Pyodide has nothing to look for on its own servers.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    return {name: files[name] for name in RUNTIME} | {"lock.json": json.dumps(lock).encode()}


def for_every_page() -> Files:
    return _from_the_library("python") | _NO_EVENT_LOOP | _from_wheels(WHEELS_FOR_EVERY_PAGE)


def for_maths() -> Files:
    return _from_the_library("maths") | _from_wheels(WHEELS_FOR_MATHS)


def for_sheets() -> Files:
    return _from_the_library("sheets") | _from_wheels(WHEELS_FOR_SHEETS)


def rest_of_the_library() -> Files:
    return _from_the_library("library")


def our_own() -> Files:
    # Widgets read these to send them to Jupyter. A site's page has its own.
    files = {f"shutthebox/built/{name}": b"" for name in ("jupyter.js", "activities.css")}
    for path in [*sorted(PACKAGE.rglob("*.py")), PACKAGE / "built" / "loader.js"]:
        name = path.relative_to(PACKAGE.parent).as_posix()
        module = module_of(name)
        is_another_host = is_among(module, ("shutthebox.hosts",)) and not is_among(
            module, _OUR_HOST
        )
        if not (is_another_host or is_among(module, LEFT_OUT)):
            files[name] = path.read_bytes()
    return files


def _from_the_library(pack: str) -> Files:
    files = standard_library()
    return {path: data for path, data in files.items() if pack_with(module_of(path)) == pack}


def _from_wheels(pins: tuple[Pin, ...]) -> Files:
    files = {}
    for pin in pins:
        for path, contents in wheel_files(pin).items():
            # chardet's models are .bin files.
            is_needed = path.endswith((".py", ".so", ".bin")) and "/tests/" not in path
            if is_needed and not is_among(module_of(path), LEFT_OUT + STOCK_WIDGETS):
                files[path] = contents
            elif path.endswith(".dist-info/METADATA"):
                # Some look up their own versions, which come before the first blank line.
                files[path] = contents.partition(b"\n\n")[0]
    return files
