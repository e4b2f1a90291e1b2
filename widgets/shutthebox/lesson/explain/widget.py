"""The `Explain` widget."""

from typing import Any

from ...drawing.picture import Picture
from ...engine.errors import SettingError
from ...engine.words import quoted
from ...questions.kinds.items import name_of
from ...runtime.widget import After, PresenterWidget, state
from .presenter import Endings, ExplainPresenter

MOST_ENDINGS = 6


class Explain(PresenterWidget[ExplainPresenter]):
    """Asks why. Pupils type a few lines, or finish the sentence `start` with one of `endings`.

    >>> from shutthebox import Explain
    >>> why = Explain("Why is 7 common?", "Because", ["it is lucky.", "many rolls make it."])
    >>> why.answer, why.finished
    ('', False)

    question  what is asked, in words
    start     the first words of the answer
    endings   2 to 6 ways to finish it, in words or pictures. With none, pupils type their own.
              For words that each have a picture, give a dictionary: {words: picture}
    picture   one of `shutthebox.pictures`, to show with the question
    after     the widget, or a list of widgets, to finish before the question is shown

    The read-only traits are `endings`, `answer` and `finished`.
    """

    def __init__(
        self,
        question: str,
        start: str = "",
        endings: Endings = (),
        *,
        picture: Picture | None = None,
        after: After = None,
        **kwargs: Any,
    ) -> None:
        if not (_is_words(question) and isinstance(start, str)):
            wrong = start if _is_words(question) else question
            raise SettingError(f"Explain takes a question in words, not {quoted(wrong)}.")
        if not _are_endings(endings):
            raise SettingError(
                f"Give the endings as a list of words or pictures, not {quoted(endings)}."
            )
        if endings and not 2 <= len(set(endings)) == len(endings) <= MOST_ENDINGS:
            raise SettingError(f"Give 2 to {MOST_ENDINGS} endings that are all different.")
        if not isinstance(picture, Picture | None):
            raise SettingError("picture must come from shutthebox.pictures.")
        self._endings = tuple(endings)
        presenter = ExplainPresenter(question, start, endings, picture)
        # Only the endings make the identity, so that rewording the question loses nobody's answer.
        asked_for = tuple(map(name_of, endings))
        super().__init__(presenter, asked_for, after, **kwargs)

    @state
    def endings(self) -> tuple[str | Picture, ...]:
        """The endings to choose from. Empty if pupils type their own."""
        return self._endings

    @state
    def answer(self) -> str:
        """The words that the pupil chose or typed. For a picture, its description."""
        return self._presenter.answer

    @state
    def finished(self) -> bool:
        """Whether the pupil has given an answer."""
        return self._presenter.finished


def _are_endings(endings: object) -> bool:
    if isinstance(endings, dict):
        return all(_is_words(end) and isinstance(drawn, Picture) for end, drawn in endings.items())
    return isinstance(endings, list | tuple) and all(
        _is_words(end) or isinstance(end, Picture) for end in endings
    )


def _is_words(text: object) -> bool:
    return isinstance(text, str) and bool(text.strip())
