"""Gathers the licences of all the software that a site holds."""

import json
import re
from functools import cache
from importlib.metadata import distribution
from typing import NamedTuple

from .downloads import npm_files, wheel_files
from .pins import LICENCE_TEXTS, PYODIDE, WHEELS

# Pyodide, and what is built into it, by the name of each licence in the SPDX list.
IN_PYODIDE = {
    "MPL-2.0": f"Pyodide {PYODIDE.version}, whose source is at github.com/pyodide/pyodide",
    "Python-2.0.1": "Python, by the Python Software Foundation",
    "MIT": "Emscripten, musl, libffi, Expat and HACL*, each by its own authors, inside Pyodide",
    "BSD-2-Clause": "mpdecimal, by Stefan Krah, inside Pyodide",
    "BSD-3-Clause": "Zstandard, by Meta Platforms, inside Pyodide",
    "Zlib": "zlib, by Jean-loup Gailly and Mark Adler, inside Pyodide",
    "bzip2-1.0.6": "bzip2, by Julian Seward, inside Pyodide",
    "0BSD": "XZ Utils, inside Pyodide",
    "blessing": "SQLite, inside Pyodide",
}
_LICENCE_FILE = re.compile(r".*\.dist-info/(licenses/|LICEN[CS]E).*")


class Licence(NamedTuple):
    # The software that it covers.
    covers: str
    text: str


@cache
def licences() -> list[Licence]:
    ours = distribution("shutthebox").read_text("licenses/LICENSE") or ""
    found = [Licence("shutthebox", ours)]
    texts = npm_files(LICENCE_TEXTS)
    for name, covers in IN_PYODIDE.items():
        found.append(Licence(covers, json.loads(texts[f"licenses/{name}.json"])["licenseText"]))
    for pin in WHEELS:
        own = [data for path, data in wheel_files(pin).items() if _LICENCE_FILE.fullmatch(path)]
        found.append(Licence(f"{pin.name} {pin.version}", b"\n\n".join(own).decode()))
    return found
