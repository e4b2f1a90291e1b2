"""The files that go into each of a site's packs."""

import io
import json
import zipfile
from functools import cache

from .downloads import Files, npm_files, wheel_files
from .in_browser.stand_ins import STOCK_WIDGETS
from .modules import LEFT_OUT, PACKAGE, is_among, module_of, our_sources, pack_with
from .pins import PYODIDE, WHEELS_FOR_EVERY_PAGE, WHEELS_FOR_MATHS, WHEELS_FOR_SHEETS, Pin
from .splitting import split_module

# These files spare Pyodide's start the work that a site has no use for.
_QUICKER_START = {
    # No lesson awaits anything, and importing asyncio would take a quarter of the start.
    "asyncio.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass",
    # No page installs a wheel. Pyodide needs two objects whose `str` is a folder.
    "pyodide/_package_loader.py": b"""
class Folder:
    def __str__(self): return "/packs"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    # traceback imports this, whose classes are slow to make. The real one loads when it is used.
    "_colorize.py": b"def __getattr__(name): return getattr(__import__('_real_colorize'), name)",
    # Importing makes many objects that last, and little garbage. calls.py enables it again.
    "sitecustomize.py": b"import gc; gc.disable()",
}
# xml.sax, which segno needs, imports this and would bring in http, email and ssl with it.
_NO_NETWORK = {"urllib/request.py": b""}


def loader() -> Files:
    """Pyodide's JavaScript."""
    files = _pyodide_files()
    # With no packages listed, Pyodide has nothing to look for on its own servers.
    lock = json.loads(files["pyodide-lock.json"]) | {"packages": {}}
    scripts = {name: files[name] for name in ("pyodide.mjs", "pyodide.asm.mjs")}
    return scripts | {"lock.json": json.dumps(lock).encode()}


def runtime() -> Files:
    """The Python interpreter's code, as WebAssembly."""
    return {"code.wasm": split_module(_pyodide_files()["pyodide.asm.wasm"]).code}


def memory() -> Files:
    """The data that the interpreter starts with in its memory."""
    return {"data.wasm": split_module(_pyodide_files()["pyodide.asm.wasm"]).data}


def python() -> Files:
    """The modules without which the interpreter cannot start."""
    files = _standard_modules_in("python")
    return files | {"_real_colorize.py": files["_colorize.py"]} | _QUICKER_START


def dependencies() -> Files:
    """The other modules that every page needs, apart from our own."""
    return _standard_modules_in("dependencies") | _NO_NETWORK | _from_wheels(WHEELS_FOR_EVERY_PAGE)


def our_package() -> Files:
    sources = {
        name: path.read_bytes()
        for name, path in our_sources().items()
        if not is_among(module_of(name), LEFT_OUT)
    }
    # Widgets read these in order to send them to Jupyter. A site's page has its own copies.
    empty = {f"shutthebox/built/{name}": b"" for name in ("jupyter.js", "activities.css")}
    loader_script = {"shutthebox/built/loader.js": (PACKAGE / "built" / "loader.js").read_bytes()}
    return sources | empty | loader_script


def maths() -> Files:
    return _standard_modules_in("maths") | _from_wheels(WHEELS_FOR_MATHS)


def sheets() -> Files:
    return _standard_modules_in("sheets") | _from_wheels(WHEELS_FOR_SHEETS)


def library() -> Files:
    """The rest of the standard library."""
    return _standard_modules_in("library")


@cache
def standard_library() -> Files:
    with zipfile.ZipFile(io.BytesIO(_pyodide_files()["python_stdlib.zip"])) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


@cache
def _pyodide_files() -> Files:
    return npm_files(PYODIDE)


def _standard_modules_in(pack: str) -> Files:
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
                # importlib.metadata finds a package's version before the first blank line.
                files[path] = contents.partition(b"\n\n")[0]
    return files
