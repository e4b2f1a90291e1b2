"""Gives our Voila template its words. conf.json names this, so it works under plain `voila` too."""

import re
from functools import partial
from pathlib import Path
from typing import Any

from nbconvert.preprocessors.base import Preprocessor
from nbformat.v4 import new_code_cell

from ...lesson.gallery.lessons import PRACTICE, lesson_of
from ...locale import ENGLISH
from ...locale.selection import language_for
from ...runtime.sources import title_and_cells
from ..languages import language_of, page_words
from ..prose import html_of, own_language, prose_of, with_pictures

# This loads the catalogue while the browser is starting, when the kernel would be idle.
_LAST_CELL = "from shutthebox.runtime.languages import start_reading\nstart_reading({code!r})"
# The text's maths is typeset already. Only these outputs need the browser to do it.
_SHOWS_LATEX = re.compile(r"\b(Math|HTMLMath|Latex|sympy)\b|%%latex")


class TemplateWords(Preprocessor):
    def preprocess(self, nb: Any, resources: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        resources["shutthebox"] = _words_for
        return nb, resources


def _words_for(notebook: Any, renderer: Any, our_config: dict[str, str] | None) -> dict[str, Any]:
    """Gives the template its variables, in the visitor's language.

    The class server has no request to give. It puts the language that it chose in `our_config`.
    """
    path = Path(renderer.contents_manager.root_dir, renderer.notebook_path)
    lesson = lesson_of(notebook, path)
    if request := renderer.request_handler:
        language = language_of(request, lesson.language)
    else:
        language = language_for((our_config or {}).get("language", ""))
    if language is not ENGLISH and notebook.metadata.kernelspec.get("language") == "python":
        last_cell = _LAST_CELL.format(code=language.code)
        notebook.cells.append(new_code_cell(last_cell, metadata={"tags": ["notebook-only"]}))
    _, cells = title_and_cells(notebook)
    return page_words(language) | {
        "lesson": lesson,
        "practice": PRACTICE if path.with_name(PRACTICE).is_file() else "",
        "cells": cells,
        "prose": prose_of(cells, lesson, language),
        "html_of": partial(html_of, lesson=lesson),
        "with_pictures": partial(with_pictures, folder=path.parent, attachments={}),
        "own_language": own_language(lesson, language),
        "needs_mathjax": any(cell.is_run and _SHOWS_LATEX.search(cell.source) for cell in cells),
    }
