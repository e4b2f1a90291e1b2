"""The calls by which a notebook's cells ask for a language."""

import os
import threading
from pathlib import Path

from ..engine.errors import SettingError
from ..engine.words import quoted
from ..locale import selection
from .links import ON_A_SITE
from .page import current_page


def use_language(language: str | os.PathLike[str]) -> None:
    """Shows this notebook's activities, errors and results in a language, such as "es".

    It can also be the path of your own catalogue, such as "cy.po". Work in progress is kept.

    >>> from shutthebox import Rules, use_language
    >>> use_language("es")
    >>> print(Rules().why_not({1, 2}, (1, 2), []))
    Primero elige una carta.
    >>> use_language("en")
    """
    if not isinstance(language, str | os.PathLike):
        raise SettingError(f"Give a language's code, such as 'es', not {quoted(language)}.")
    page, setting = current_page(), os.fspath(language)
    if ON_A_SITE in page.environment:
        # A page on the site has just one catalogue, which was chosen with this call in mind.
        page.ask_for(page.language)
    elif problem := selection.why_not_a_language(setting):
        raise SettingError(problem)
    elif selection.is_a_file(setting):
        own = selection.language_in(Path(setting).resolve())
        page.ask_for(own, is_own_catalogue=True)
    else:
        page.ask_for(selection.language_for(setting))


def start_reading(code: str) -> None:
    """Loads a catalogue while the browser is starting. Voila's template runs this last."""
    threading.Thread(target=selection.language_for, args=[code], daemon=True).start()
