"""Text that can be shown in any language. docs/developing.md says how to write a sentence.

Only `catalogue_files.py` and `catalogue_updates.py` import Babel, so no pupil downloads it.
"""

from .language import ENGLISH, Language
from .messages import filled, say, say_as, say_count
from .phrases import decimal, grouped, joined, listed, percentage, sentences
from .text import Text, english, in_notebook_language, translate, translate_view

__all__ = [
    "ENGLISH",
    "Language",
    "Text",
    "decimal",
    "english",
    "filled",
    "grouped",
    "in_notebook_language",
    "joined",
    "listed",
    "percentage",
    "say",
    "say_as",
    "say_count",
    "sentences",
    "translate",
    "translate_view",
]
