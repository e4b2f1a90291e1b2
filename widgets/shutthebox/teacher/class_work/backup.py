"""The backup: a copy of the pile that the teacher's tab keeps, so that a reload loses no file.

It holds the files and the teacher's choices, but no marks, as the files are marked again. Each view
carries it to backup.js, which sends it back after a reload.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import TypedDict

from ...lesson.hand_in.files import Upload
from .batches import MarkedFile

# The backup has pupils' names in it, so a tab that has been away for longer throws it away.
LONGEST_AWAY_SECONDS = 60
LARGEST_UNZIPPED = 8_000_000


class BackupView(TypedDict):
    # None until Python has had any files, so that the tab keeps the backup that it has.
    value: str | None
    longest_away_seconds: int


def zipped(files: Iterable[MarkedFile]) -> str:
    """Compresses the files together. They are much alike, so they shrink a great deal."""
    texts = [(marked.file_name, marked.file.text()) for marked in files]
    return b64encode(zlib.compress(json.dumps(texts).encode())).decode()


def unzipped(archive: str) -> list[Upload]:
    try:
        texts = json.loads(zlib.decompressobj().decompress(b64decode(archive), LARGEST_UNZIPPED))
    except zlib.error as error:
        raise ValueError(error) from error
    return [[name, b64encode(text.encode()).decode()] for name, text in texts]
