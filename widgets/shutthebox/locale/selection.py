"""Which languages there are, and which one a visitor gets."""

import logging
import os
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from .language import ENGLISH, Language

SHIPPED = Path(__file__).with_name("catalogues")
TEMPLATE = SHIPPED / "shutthebox.pot"
# What `--lang` was given: a code, or the path of someone's own catalogue. Kernels inherit it.
SETTING = "SHUTTHEBOX_LANG"
CODE = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")

_log = logging.getLogger("shutthebox")


def is_a_file(setting: str) -> bool:
    return setting.lower().endswith(".po")


def code_of(catalogue: Path) -> str:
    """A catalogue is named after its language: pt_BR.po is pt-BR."""
    return catalogue.stem.replace("_", "-")


def catalogues() -> dict[str, Path]:
    """Each by its code. Someone's own takes the place of a shipped one of the same name."""
    setting = os.environ.get(SETTING, "")
    own = [Path(setting)] if is_a_file(setting) else []
    return {code_of(path): path for path in [*sorted(SHIPPED.glob("*.po")), *own]}


def codes() -> list[str]:
    return [ENGLISH.code, *catalogues()]


def usual_code() -> str:
    """The one that `--lang` chose. Empty if it chose none."""
    setting = os.environ.get(SETTING, "")
    return code_of(Path(setting)) if is_a_file(setting) else setting


def why_not_a_language(setting: str) -> str:
    """Empty for a code that we have, or for a file that is there and has a language's name."""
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
    """The first of those wanted that is on offer. es-MX finds es, and pt finds pt-BR."""
    by_spelling = {code.lower(): code for code in offered}
    for code in wanted:
        spelling = code.strip().lower().replace("_", "-")
        language = spelling.partition("-")[0]
        regional = [one for one in by_spelling if one.startswith(f"{language}-")]
        for candidate in (spelling, language, *regional):
            if candidate in by_spelling:
                return by_spelling[candidate]
    return None


def language_for(*wanted: str) -> Language:
    """The first of these that there is, or else English."""
    found = catalogues()
    code = best_match(wanted, [ENGLISH.code, *found])
    return language_in(found[code]) if code in found else ENGLISH


def language_in(catalogue: Path) -> Language:
    """English if the catalogue is broken, which is logged once."""
    return _read(catalogue, _last_change(catalogue))[0]


def problem_with(catalogue: Path) -> str:
    """Why it cannot be used, with its line. Empty if it can be."""
    return _read(catalogue, _last_change(catalogue))[1]


def _last_change(catalogue: Path) -> int:
    """A file is read again when it changes, so that a translator need only reload the page."""
    return catalogue.stat().st_mtime_ns if catalogue.is_file() else 0


@lru_cache(maxsize=16)
def _read(catalogue: Path, last_change: int) -> tuple[Language, str]:
    # An English page never needs Babel.
    from .catalogue_files import CatalogueError, read_language

    try:
        return read_language(catalogue, code_of(catalogue)), ""
    except CatalogueError as error:
        problem = f"{error} English is used until that is mended."
        _log.warning("%s", problem)
        return ENGLISH, problem
