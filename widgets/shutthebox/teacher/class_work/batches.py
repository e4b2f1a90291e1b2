"""A batch of marked hand-ins, and the jobs that make one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from ...games.box.practice.progress import Progress
from ...lesson.hand_in.files import HandedIn, Upload
from ...programs.program import Verdict
from ...runtime.marks import Mark, Result
from ...runtime.plan import Plan
from ...runtime.sources import LessonSource
from ..pupils import ActivityCopyView


class Refusal(NamedTuple):
    file_name: str
    # Tells apart files that have the same name. A file that is too big comes with no contents, so
    # the checksum covers its size too.
    checksum: int
    why: str


class MarkedFile(NamedTuple):
    file_name: str
    checksum: int
    file: HandedIn
    source: LessonSource
    # Whether the file's tasks differ from those that the lesson has now.
    is_of_another_edition: bool
    marks: dict[int, tuple[Mark, ...]]
    results: list[Result]
    # For a programming lesson, by exercise.
    verdicts: Mapping[str, Verdict] = {}
    # None unless the lesson has practice.
    practice: Progress | None = None


class Batch(NamedTuple):
    marked: list[MarkedFile]
    refused: list[Refusal]
    plans: dict[LessonSource, Plan]


class Marker(Protocol):
    """The jobs in marking.py. That module loads ipywidgets, which no presenter may import."""

    def mark_and_zip(
        self,
        number: int,
        sources: Sequence[LessonSource],
        uploads: Sequence[Upload],
        sizes: Sequence[int],
    ) -> tuple[Batch, str]: ...

    def unzip_and_mark(self, sources: Sequence[LessonSource], archive: str) -> Batch: ...

    def views_of(
        self, source: LessonSource, file: HandedIn, places: Sequence[int]
    ) -> list[ActivityCopyView]: ...
