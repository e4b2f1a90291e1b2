"""The copy of a pile that the teacher's tab keeps, so that a reload loses no file.

It holds the files and the teacher's choices. It holds no marks, as the files are marked again.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence

from ...runtime.sources import LessonSource
from .marking import Batch, MarkedFile, mark_files

# The copy has pupils' names in it, so a tab that has been away for longer throws it away.
LONGEST_AWAY_SECONDS = 60
LARGEST_UNZIPPED = 8_000_000


def _zipped(files: Iterable[MarkedFile]) -> str:
    """A class's files are much alike, so together they shrink to a small part of their size."""
    texts = [(one.file_name, one.file.text()) for one in files]
    return b64encode(zlib.compress(json.dumps(texts).encode())).decode()


def mark_and_zip(
    number: int, sources: Sequence[LessonSource], uploads: Sequence[object], sizes: Sequence[object]
) -> tuple[Batch, str]:
    """The batch's number makes each job a new one, so that a cached refusal is never reused."""
    batch = mark_files(sources, uploads, sizes)
    return batch, _zipped(batch.marked)


def unzip_and_mark(sources: Sequence[LessonSource], archive: str) -> Batch:
    try:
        texts = json.loads(zlib.decompressobj().decompress(b64decode(archive), LARGEST_UNZIPPED))
    except zlib.error as error:
        raise ValueError(error) from error
    return mark_files(sources, [[name, b64encode(text.encode()).decode()] for name, text in texts])
