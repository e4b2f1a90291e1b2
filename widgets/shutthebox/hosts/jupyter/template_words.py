"""Gives our Voila template its words. conf.json names this, so it works under plain `voila` too."""

from functools import partial
from pathlib import Path
from typing import Any

from nbconvert.preprocessors.base import Preprocessor
from nbformat.v4 import new_code_cell
from tornado import web

from ...lesson.gallery.lessons import Lesson, language_asked_for
from ...locale import ENGLISH
from ...locale.direction import html_with_sums_in_order
from ...locale.messages import LESSON, lesson_words
from ...locale.selection import language_for
from ..languages import language_of, page_words
from ..prose import markdown_in, own_language

# This loads the catalogue while the browser is starting, when the kernel would be idle.
_LAST_CELL = "from shutthebox.runtime.languages import start_reading\nstart_reading({code!r})"


class TemplateWords(Preprocessor):
    def preprocess(self, nb: Any, resources: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        resources["shutthebox"] = _words_for
        return nb, resources


def _words_for(
    notebook: Any, name: str, request: web.RequestHandler | None, our_config: dict[str, str] | None
) -> dict[str, Any]:
    """Gives the template its variables, in the visitor's language.

    The class server has no `request` to give. It puts the language that it chose in `our_config`.
    """
    our_config = our_config or {}
    if request:
        language = language_of(request, language_asked_for(notebook))
    else:
        language = language_for(our_config.get("language", ""))
    if language is not ENGLISH and notebook.metadata.kernelspec.get("language") == "python":
        last_cell = _LAST_CELL.format(code=language.code)
        notebook.cells.append(new_code_cell(last_cell, metadata={"tags": ["notebook-only"]}))
    shows_code = bool(notebook.metadata.get("shutthebox", {}).get("show_code"))
    lesson = Lesson(Path(f"{name}.ipynb"), name, shows_code=shows_code)
    return page_words(language) | {
        "title_from": partial(lesson_words, LESSON) if lesson.is_ours else str,
        "markdown": partial(markdown_in, language, lesson, LESSON),
        "in_order": html_with_sums_in_order,
        "own_language": own_language(lesson, language),
    }
