"""Finds the catalogues, picks a language from those that a visitor wants, and caches it."""

import logging
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from .language import ENGLISH, Language

SHIPPED = Path(__file__).with_name("catalogues")
TEMPLATE = SHIPPED / "shutthebox.pot"
# This environment variable holds what `--lang` was given: a language's code, or the path of a
# translator's own catalogue. Kernels inherit it.
SETTING = "SHUTTHEBOX_LANG"
CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")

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
    return {code_of(path): path for path in [*sorted(SHIPPED.glob("*.po")), *own]}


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
    """Returns the first wanted language that is offered. es-MX finds es, and pt finds pt-BR."""
    by_spelling = {code.lower(): code for code in offered}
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
    return language_in(found[code]) if code in found else ENGLISH


def language_in(catalogue: Path) -> Language:
    """Loads a catalogue's language. A broken catalogue gives English, and is logged once."""
    return _read(catalogue, _last_change(catalogue))[0]


def problem_with(catalogue: Path) -> str:
    """Says why a catalogue cannot be used, and on which line. Empty if it can be used."""
    return _read(catalogue, _last_change(catalogue))[1]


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
