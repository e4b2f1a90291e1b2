"""The `Explain` widget."""

from collections.abc import Sequence
from typing import Any

from ...drawing.picture import Picture
from ...engine.errors import SettingError
from ...engine.words import quoted
from ...runtime.widget import PresenterWidget, StateTrait
from .presenter import ExplainPresenter

MOST_ENDINGS = 6


class Explain(PresenterWidget[ExplainPresenter]):
    """Asks why. Pupils type a few lines, or finish the sentence `start` with one of `endings`."""

    answer = StateTrait()
    finished = StateTrait()

    def __init__(
        self,
        question: str,
        start: str = "",
        endings: Sequence[str] = (),
        *,
        picture: Picture | None = None,
        **kwargs: Any,
    ) -> None:
        if not (_is_words(question) and isinstance(start, str)):
            wrong = start if _is_words(question) else question
            raise SettingError(f"Explain takes a question in words, not {quoted(wrong)}.")
        if not (isinstance(endings, list | tuple) and all(map(_is_words, endings))):
            raise SettingError(f"Give the endings as a list of words, not {quoted(endings)}.")
        if endings and not 2 <= len(set(endings)) == len(endings) <= MOST_ENDINGS:
            raise SettingError(f"Give 2 to {MOST_ENDINGS} endings that are all different.")
        if not isinstance(picture, Picture | None):
            raise SettingError("picture must come from shutthebox.pictures.")
        self.endings = tuple(endings)
        presenter = ExplainPresenter(question, start, self.endings, picture)
        # Not the question, so that mending its words does not lose anyone's answer.
        super().__init__(presenter, self.endings, **kwargs)


def _is_words(text: object) -> bool:
    return isinstance(text, str) and bool(text.strip())
