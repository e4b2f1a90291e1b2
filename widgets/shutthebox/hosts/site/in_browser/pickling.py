"""Jobs and their outcomes as text, to go from the build to a page, or between its two workers."""

import pickle
from base64 import b64decode, b64encode
from typing import Any


def packed(thing: object) -> str:
    return b64encode(pickle.dumps(thing)).decode()


def unpacked(text: str) -> Any:
    """Only for text that this site wrote itself."""
    return pickle.loads(b64decode(text))
