"""Joins a widget's JavaScript modules, and its style sheets, into one text each.

anywidget loads a single module from a Blob, where relative imports cannot work. Joining them
here lets widgets share ordinary ES modules with no build step. The modules keep to three forms:
`import { a, b } from "./x.js";`, `export function|class|const a`, and `export default`.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

STATIC = Path(__file__).parents[1]

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([\w./-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)
_CSS_IMPORT = re.compile(r'^@import "([\w./-]+\.css)";$', re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^\s*(/\*.*?\*/\s*)?", re.MULTILINE | re.DOTALL)


@cache
def script(entry: str) -> str:
    *libraries, main = _in_order(entry, _IMPORT)
    parts = ["const modules = {};"]
    for name in libraries:
        source = _linked(name)
        exports = ", ".join(match[2] for match in _EXPORT.finditer(source))
        body = _EXPORT.sub(r"\1", source)
        parts.append(f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();')
    return "\n".join([*parts, _linked(main)])


@cache
def styles(entry: str) -> str:
    return "\n".join(_CSS_IMPORT.sub("", _read(name)) for name in _in_order(entry, _CSS_IMPORT))


def _in_order(entry: str, imports: re.Pattern[str]) -> list[str]:
    """The entry and all that it imports, each once, and after what it needs."""

    def visit(name: str) -> Iterator[str]:
        for match in imports.finditer(_read(name)):
            yield from visit(_beside(name, match.groups()[-1]))
        yield name

    return list(dict.fromkeys(visit(entry)))


def _linked(name: str) -> str:
    return _IMPORT.sub(lambda m: f'const {m[1]} = modules["{_beside(name, m[2])}"];', _read(name))


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


@cache
def _read(name: str) -> str:
    # Every widget on a page is sent its own copy, uncompressed, so comments stay behind.
    return _COMMENT_OR_INDENT.sub("", (STATIC / name).read_text(encoding="utf-8"))
