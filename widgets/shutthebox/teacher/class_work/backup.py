"""The backup: a copy of the pile that the teacher's tab keeps, so that a reload loses no file.

It holds the files and the teacher's choices, but no marks, as the files are marked again. Each view
carries it to backup.js, which sends it back after a reload.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from typing import TypedDict

from ...lesson.hand_in.files import Upload
from ...runtime.sources import LessonSource
from .marking import Batch, MarkedFile, mark_files

# The backup has pupils' names in it, so a tab that has been away for longer throws it away.
LONGEST_AWAY_SECONDS = 60
LARGEST_UNZIPPED = 8_000_000


class BackupView(TypedDict):
    # None until Python has had any files, so that the tab keeps the backup that it has.
    value: str | None
    longest_away_seconds: int


def _zipped(files: Iterable[MarkedFile]) -> str:
    """Compresses the files together. They are much alike, so they shrink a great deal."""
    texts = [(marked.file_name, marked.file.text()) for marked in files]
    return b64encode(zlib.compress(json.dumps(texts).encode())).decode()


def mark_and_zip(
    number: int, sources: Sequence[LessonSource], uploads: Sequence[Upload], sizes: Sequence[int]
) -> tuple[Batch, str]:
    """Marks and zips a batch. `number` makes each job new, so no cached refusal is reused."""
    batch = mark_files(sources, uploads, sizes)
    return batch, _zipped(batch.marked)


def unzip_and_mark(sources: Sequence[LessonSource], archive: str) -> Batch:
    try:
        texts = json.loads(zlib.decompressobj().decompress(b64decode(archive), LARGEST_UNZIPPED))
    except zlib.error as error:
        raise ValueError(error) from error
    return mark_files(sources, [[name, b64encode(text.encode()).decode()] for name, text in texts])
