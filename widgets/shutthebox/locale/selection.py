"""Finds the catalogues, picks a language from those that a visitor wants, and caches it."""

import logging
import os
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from .language import ENGLISH, Language

SHIPPED = Path(__file__).with_name("catalogues")
TEMPLATE = SHIPPED / "shutthebox.pot"
# This environment variable holds what `--lang` was given: a language's code, or the path of a
# translator's own catalogue. Kernels inherit it.
SETTING = "SHUTTHEBOX_LANG"
CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")
# Each of these is its language's catalogue, with the region's own way of writing numbers. It also
# serves the other regions listed, which CLDR says write numbers in that way.
REGIONAL = {
    "es-MX": (
        *("es-419", "es-BR", "es-BZ", "es-CU", "es-DO", "es-GT", "es-HN"),
        *("es-NI", "es-PA", "es-PE", "es-PR", "es-SV", "es-US"),
    )
}

_log = logging.getLogger("shutthebox")


def is_a_file(setting: str) -> bool:
    """Whether a language setting is the path of a catalogue, and not a code."""
    return setting.lower().endswith(".po")


def code_of(catalogue: Path) -> str:
    """Returns the language code in a catalogue's file name: pt_BR.po gives "pt-BR"."""
    return catalogue.stem.replace("_", "-")


def catalogues() -> dict[str, Path]:
    """Maps each code to its catalogue. A translator's own replaces a shipped one of that name."""
    setting = os.environ.get(SETTING, "")
    own = [Path(setting)] if is_a_file(setting) else []
    found = {code_of(path): path for path in [*_shipped(), *own]}
    regional = {code: found[code.partition("-")[0]] for code in REGIONAL}
    return dict(sorted((regional | found).items()))


def aliases(offered: Iterable[str]) -> dict[str, str]:
    """Maps each region that is not on offer to the code that serves it: es-PE to es-MX."""
    known = [*offered]
    return {alias: code for code in known for alias in REGIONAL.get(code, ()) if alias not in known}


def codes() -> list[str]:
    """Lists the code of every available language, starting with English."""
    return [ENGLISH.code, *catalogues()]


def usual_code() -> str:
    """Returns the code of the language that `--lang` chose. Empty if it chose none."""
    setting = os.environ.get(SETTING, "")
    return code_of(Path(setting)) if is_a_file(setting) else setting


def why_not_a_language(setting: str) -> str:
    """Says why a setting is neither a known code nor a well-named file. Empty if it is one."""
    if not is_a_file(setting):
        if best_match([setting], codes()):
            return ""
        known = ", ".join(["en", *catalogues()])
        return f"There is no language called {setting!r}. Try {known}, or a .po file of your own."
    if not os.path.isfile(setting):  # noqa: PTH113
        return f"There is no file called {setting}."
    if not CODE.fullmatch(Path(setting).stem):
        return f"Name {Path(setting).name} after its language, such as cy.po or pt_BR.po."
    return ""


def best_match(wanted: Iterable[str], offered: Iterable[str]) -> str | None:
    """Returns the first wanted language that is offered. es-AR finds es, and pt finds pt-BR."""
    by_spelling = {code.lower(): code for code in offered}
    by_spelling |= {alias.lower(): code for alias, code in aliases(by_spelling.values()).items()}
    for code in wanted:
        spelling = code.strip().lower().replace("_", "-")
        language = spelling.partition("-")[0]
        regional = [other for other in by_spelling if other.startswith(f"{language}-")]
        for candidate in (spelling, language, *regional):
            if candidate in by_spelling:
                return by_spelling[candidate]
    return None


def language_for(*wanted: str) -> Language:
    """Loads the first of these languages that has a catalogue, or else gives English."""
    found = catalogues()
    code = best_match(wanted, [ENGLISH.code, *found])
    return language_in(found[code], code) if code in found else ENGLISH


def language_in(catalogue: Path, code: str = "") -> Language:
    """Loads a catalogue's language, or the regional form of it that `code` names.

    A broken catalogue gives English, and is logged once.
    """
    last_change = _last_change(catalogue)
    language = _read(catalogue, last_change)[0]
    if language is ENGLISH or code in ("", language.code):
        return language
    return _read_for_region(catalogue, last_change, code)


def problem_with(catalogue: Path) -> str:
    """Says why a catalogue cannot be used, and on which line. Empty if it can be used."""
    return _read(catalogue, _last_change(catalogue))[1]


@cache
def _shipped() -> list[Path]:
    # Every request asks which languages there are, several times over.
    return [*SHIPPED.glob("*.po")]


def _last_change(catalogue: Path) -> int:
    """Returns the file's modification time.

    This is part of the cache's key, so that a translator need only save and reload the page.
    """
    return catalogue.stat().st_mtime_ns if catalogue.is_file() else 0


@lru_cache(maxsize=16)
def _read(catalogue: Path, last_change: int) -> tuple[Language, str]:
    # Babel is slow to import, and an English page never needs it.
    from .catalogue_files import CatalogueError, read_language

    try:
        return read_language(catalogue, code_of(catalogue)), ""
    except CatalogueError as error:
        problem = f"{error} English is used until that is mended."
        _log.warning("%s", problem)
        return ENGLISH, problem


@lru_cache(maxsize=4)
def _read_for_region(catalogue: Path, last_change: int, code: str) -> Language:
    from .catalogue_files import for_region

    return for_region(_read(catalogue, last_change)[0], code)
