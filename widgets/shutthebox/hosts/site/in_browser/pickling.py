"""Serialises jobs and outcomes, to go from the build to a page or between a page's two workers."""

import pickle
from base64 import b64decode, b64encode
from typing import Any


def pickled(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unpickled(text: str) -> Any:
    """Reverses `pickled`. A pickle can run code, so give it only text that this site wrote."""
    return pickle.loads(b64decode(text))
