"""Words that a notebook gives to an activity. Only our own lessons' are in the catalogues."""

from .direction import has_right_to_left_letters
from .language import Language
from .messages import message, part_of_a_sentence
from .text import Text, wording

LESSON, NOTES = "lesson", "teacher notes"
QUESTION, CHANGE = "question to talk about", "change to the rules"


def lesson_words(context: str, text: str) -> str:
    """A question's own starter and choices have that question as their context."""
    return text if isinstance(text, Text) else message(context, text, {})


def authors_words(text: str) -> str:
    """Returns words that are never translated, as a `Text` if their sums need keeping in order."""
    needs_ordering = not isinstance(text, Text) and has_right_to_left_letters(text)
    return as_written(text) if needs_ordering else text


@wording
def as_written(language: Language, text: str) -> str:
    return part_of_a_sentence(text, language)
