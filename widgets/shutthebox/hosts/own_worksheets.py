"""The worksheet and answers for an author's own lesson, whose questions come from a trial run."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from ..lesson.gallery.lessons import Lesson
from ..locale import Language, say
from ..printing.errors import PrintError
from ..printing.own_worksheet import own_worksheet_pdf
from ..printing.printables import Printable, Writer, worksheet_and_answers
from ..printing.worksheets import OwnQuestion
from .trial.parent import trial_runs

LONGEST_SECONDS = 60


def own_printables(lesson: Lesson, questions: Sequence[OwnQuestion] = ()) -> list[Printable]:
    """Without `questions`, the lesson is run, but only once a file is asked for."""

    def writer(key: bool) -> Writer:
        def write(paper_size: str, language: Language) -> bytes:
            asked = questions or _questions_in(lesson.path, lesson.path.stat().st_mtime_ns)
            return own_worksheet_pdf(lesson.title, asked, paper_size, language, key)

        return write

    return worksheet_and_answers(lesson.name, lesson.title, writer(False), writer(True))


@lru_cache(maxsize=32)
def _questions_in(path: Path, modified: int) -> Sequence[OwnQuestion]:
    """The seed and the cache give a worksheet and its answers the same random numbers."""
    with trial_runs(path, LONGEST_SECONDS, seed=0) as runs:
        run = next(runs)
    if run.failure:
        # Translators: {why} is in English, and names a cell of the lesson's notebook.
        raise PrintError(say("The lesson does not run here: {why}", why=run.failure.in_words))
    if not run.questions:
        raise PrintError(say("This lesson has no questions to print."))
    return run.questions
