"""Words that a notebook gives to an activity. Only our own lessons' are in the catalogues."""

from .messages import message
from .text import Text

LESSON, NOTES = "lesson", "teacher notes"
QUESTION, CHANGE = "question to talk about", "change to the rules"


def lesson_words(context: str, text: str) -> str:
    """A question's own starter and choices have that question as their context."""
    return text if isinstance(text, Text) else message(context, text, {})
