"""Which Python modules a site has, and which pack each part of the standard library goes in."""

import re
import sys
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

from .pins import WHEELS

PACKAGE = Path(__file__).parents[2]


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def is_among(module: str, names: tuple[str, ...]) -> bool:
    """Whether the module is one of those named, or is inside one of them."""
    return f"{module}.".startswith(tuple(f"{name}." for name in names))


def module_of(path: str) -> str:
    """Turns "json/decoder.py" into "json.decoder", and "json/__init__.py" into "json.__init__"."""
    return path.partition(".")[0].replace("/", ".")


# These are inside Pyodide's runtime, so they need no file.
BUILT_IN = _names("""
    _collections_abc _sitebuiltins abc array atexit binascii builtins cmath codecs errno gc
    genericpath io itertools math ntpath os posixpath site stat sys time unicodedata zipimport zlib
""")
# Pyodide has these, but they cannot work in a browser's worker.
OF_NO_USE = _names("""
    asyncio concurrent ftplib getpass http multiprocessing smtplib socket ssl subprocess
    urllib.request webbrowser
""")

# A standard module goes in the pack that names it, or else in the one that names its package.
_STANDARD_MODULES = {
    # The "library" pack is only for a teacher's own notebook. It also takes all that is not named.
    "library": _names("""
        html.parser importlib._bootstrap importlib._bootstrap_external importlib.metadata json.tool
        logging.config logging.handlers pyodide.console pyodide.http
    """),
    # Pyodide imports these as it starts. The smaller this pack is, the sooner Python can start.
    "python": _names("""
        __future__ _colorize _opcode_metadata _py_warnings _pyodide _weakrefset annotationlib ast
        codeop collections contextlib copy copyreg dataclasses dis encodings.__init__
        encodings.aliases encodings.utf_8 enum functools importlib inspect json keyword linecache
        opcode operator pyodide re reprlib textwrap threading token tokenize traceback types typing
        warnings weakref
    """),
    # Our own code, ipywidgets and segno import these too.
    "dependencies": _names("""
        _ast_unparse _compat_pickle _pylong base64 bisect bz2 compression contextvars csv datetime
        decimal difflib encodings.ascii encodings.cp1252 encodings.cp437 encodings.latin_1
        encodings.unicode_escape encodings.utf_16 encodings.utf_16_be encodings.utf_16_le
        encodings.utf_32 encodings.utf_32_be encodings.utf_32_le encodings.utf_8_sig fnmatch
        fractions glob gzip hashlib heapq hmac html ipaddress logging lzma numbers pathlib pickle
        random secrets shutil statistics string struct tempfile urllib.__init__ urllib.parse uuid
        xml.__init__ xml.sax zipfile
    """),
    # NumPy adds these.
    "maths": _names("""
        _strptime _sysconfigdata__emscripten_wasm32-emscripten calendar ctypes locale platform
        sysconfig
    """),
    # chardet and openpyxl add these.
    "sheets": _names("encodings importlib.resources mimetypes xml.etree xml.parsers"),
}

# No page imports these parts of the wheels.
_UNUSED_IN_WHEELS = _names("""
    anywidget._cellmagic chardet.__main__ chardet.cli numpy._core._multiarray_tests
    numpy._core._rational_tests numpy._core._umath_tests numpy._core.include numpy._core.lib
    numpy._pyinstaller numpy.conftest numpy.f2py numpy.fft numpy.linalg.lapack_lite
    numpy.polynomial numpy.random._examples numpy.random.lib numpy.testing segno.cli segno.helpers
    traitlets.config
""")
# No page needs these packages of ours, though a browser could import some of their modules.
_OUR_UNUSED_PACKAGES = _names("""
    shutthebox.hosts shutthebox.lesson.gallery shutthebox.lessons shutthebox.printing
    shutthebox.server
""")
# These are the exceptions to that list.
_OUR_HOST = _names("""
    shutthebox.hosts.__init__ shutthebox.hosts.site.__init__ shutthebox.hosts.site.in_browser
""")
# It matches only an import that is not indented, and so runs when its module is loaded.
_TOP_LEVEL_IMPORT = re.compile(
    r"^import (?P<plain>[\w.]+)(?: as \w+)?$"
    r"|^from (?P<source>[\w.]+) import (?P<names>\([^)]*\)|.*)",
    re.MULTILINE,
)


def pack_with(standard_module: str) -> str:
    """Names the pack that holds a module of the standard library, given as `module_of` gives it."""
    for pack, names in _STANDARD_MODULES.items():
        if standard_module in names:
            return pack
    package = standard_module.rpartition(".")[0]
    return pack_with(package) if package else "library"


def our_sources() -> dict[str, Path]:
    """Lists our package's source files, by their paths in a pack."""
    paths = sorted(PACKAGE.rglob("*.py"))
    return {path.relative_to(PACKAGE.parent).as_posix(): path for path in paths}


def top_level_imports(module: str, source: str) -> Iterator[str]:
    """Lists the full names of what a module imports as it loads.

    It does not parse the source, as that would take a second for the whole package.
    """
    package = module.rpartition(".")[0]
    for found in _TOP_LEVEL_IMPORT.finditer(source):
        if found["plain"]:
            yield found["plain"]
        else:
            start = resolve_name(found["source"], package)
            yield from (f"{start}.{name}" for name in re.findall(r"\w+", found["names"]))


def _is_only_for_a_server(module: str) -> bool:
    available = {"shutthebox", "IPython", *sys.stdlib_module_names, *(pin.name for pin in WHEELS)}
    return module.partition(".")[0] not in available or is_among(module, (*OF_NO_USE, "sqlite3"))


def _our_modules_left_out() -> tuple[str, ...]:
    """Finds our modules that no page needs, or that import what only a server has."""
    sources = {module_of(name): path.read_text("utf-8") for name, path in our_sources().items()}
    imports = {module: [*top_level_imports(module, source)] for module, source in sources.items()}
    found = tuple(
        module
        for module, imported in imports.items()
        if (is_among(module, _OUR_UNUSED_PACKAGES) and not is_among(module, _OUR_HOST))
        or any(map(_is_only_for_a_server, imported))
    )
    # Whatever imports a module that is left out cannot be loaded either.
    left_out: list[str] = []
    while found:
        left_out += [module.removesuffix(".__init__") for module in found]
        prefixes = tuple(f"{module}." for module in left_out)
        found = tuple(
            module
            for module, imported in imports.items()
            if not f"{module}.".startswith(prefixes)
            and any(f"{name}.".startswith(prefixes) for name in imported)
        )
    return tuple(left_out)


LEFT_OUT = _UNUSED_IN_WHEELS + _our_modules_left_out()
