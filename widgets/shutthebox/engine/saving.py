"""Versioned JSON: the `format` and `version` envelope that every save has."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ..locale import say, sentences
from .errors import GameError, SaveError
from .words import quoted

LARGEST_SAVE = 1_000_000


def pack(kind: str, version: int, contents: Mapping[str, Any]) -> dict[str, Any]:
    return {"format": f"shutthebox/{kind}", "version": version, **contents}


def parse(text: str | bytes) -> Any:
    """Parses JSON text, turning every fault into a `SaveError`."""
    if not isinstance(text, str | bytes):
        raise SaveError(f"A saved game is JSON text, not {quoted(text)}.")
    if len(text) > LARGEST_SAVE:
        raise SaveError(say("This is too big to be a saved game: the limit is 1 MB."))
    try:
        return json.loads(decoded(text).lstrip("\N{BYTE ORDER MARK}"))
    except json.JSONDecodeError as error:
        raise SaveError(
            say(
                "This is not a saved game: the JSON breaks at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except (ValueError, RecursionError):
        raise SaveError(say("This is not a saved game: it cannot be read as JSON.")) from None


@contextmanager
def unpacking(data: Any, kind: str, version: int) -> Iterator[dict[str, Any]]:
    """Checks a save's envelope, and turns any fault in the block that reads it into a `SaveError`.

    `version` is the newest that the caller can read.
    """
    found = data.get("format") if isinstance(data, dict) else None
    if found != f"shutthebox/{kind}":
        raise SaveError(_wrong_format(f"'shutthebox/{kind}'", found))
    if type(data.get("version")) is not int or data["version"] < 1:
        wrong = quoted(data.get("version"))
        raise SaveError(
            say(
                "The saved game is damaged: version must be a whole number, not {given}.",
                given=wrong,
            )
        )
    if data["version"] > version:
        raise SaveError(
            say(
                "This was saved in format version {given}, but this shutthebox reads up to "
                "version {newest}. A newer shutthebox may open it.",
                given=quoted(data.get("version")),
                newest=version,
            )
        )
    try:
        yield data
    except SaveError:
        raise
    except GameError as error:
        raise SaveError(sentences(say("The saved game is damaged."), str(error))) from None
    except KeyError as error:
        raise SaveError(
            # Translators: {part} is a name from the file, such as 'seed'.
            say("The saved game is damaged: it has no {part}.", part=str(error))
        ) from None
    except (TypeError, ValueError, AttributeError, IndexError) as error:
        raise SaveError(say("The saved game is damaged: a part has the wrong shape.")) from error


def _wrong_format(wanted: str, found: object) -> str:
    if found:
        # Translators: Both are the names of file formats, such as 'shutthebox/game'.
        return say(
            "This is not a saved {wanted}: its format is {found}.",
            wanted=wanted,
            found=quoted(found),
        )
    # Translators: {wanted} is the name of a file format, such as 'shutthebox/game'.
    return say("This is not a saved {wanted}: its format is missing.", wanted=wanted)


def decoded(data: str | bytes) -> str:
    """Decodes a file's bytes as UTF-8, UTF-16 or UTF-32, or else as Windows-1252."""
    if isinstance(data, str):
        return data
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # This is the encoding that Windows calls "ANSI" in Western Europe.
        return data.decode("cp1252", errors="replace")
