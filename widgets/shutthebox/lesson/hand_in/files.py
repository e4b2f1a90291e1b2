"""The file that a pupil hands in. It holds what was done, and no marks."""

import json
import unicodedata
from base64 import b64decode
from collections import Counter
from typing import Any, NamedTuple

from ...engine.errors import GameError, SaveError
from ...engine.saving import LARGEST_SAVE, pack, parse, unpacking
from ...locale import say
from ...runtime.activity import Activity
from ...runtime.identities import IDENTITY
from ...runtime.page import Page
from ..answers import read_own_words

KIND, VERSION = "hand-in", 1
LONGEST_NAME, LONGEST_FILE_NAME = 40, 100
LARGEST_FILE = LARGEST_SAVE
# As Unicode's categories begin.
LETTERS_MARKS_AND_NUMBERS = "LMN"
# Translators: Stands in for the name of a file that has none.
NAMELESS = say("A file")
# Translators: "It" is a file.
DAMAGED = say("It is damaged: part of it is missing, or has been changed.")


class SavedActivity(NamedTuple):
    edition: str
    saved: str


class HandedIn(NamedTuple):
    lesson: str
    # Random. It goes with the work, from device to device.
    pupil: str
    name: str
    # In milliseconds since 1970.
    made: int
    work: dict[str, SavedActivity]

    @property
    def file_name(self) -> str:
        """Files from a whole class must fit in one folder, with or without names."""
        parts = [self.lesson or "lesson", self.name, self.pupil[-4:]]
        return "-".join(_words_in(" ".join(parts))) + ".json"

    def text(self) -> str:
        work = {
            name: {"edition": one.edition, "saved": json.loads(one.saved)}
            for name, one in self.work.items()
        }
        return json.dumps(
            pack(KIND, VERSION, self._asdict() | {"work": work}), separators=(",", ":")
        )

    def was_done_on(self, activities: dict[str, Activity]) -> bool:
        editions = {name: activity.edition for name, activity in activities.items()}
        return editions == {name: one.edition for name, one in self.work.items()}


def _words_in(text: str) -> list[str]:
    """An accent or an Arabic vowel may be a character of its own, and is still part of its word."""
    kept = (
        one if one == "_" or unicodedata.category(one)[0] in LETTERS_MARKS_AND_NUMBERS else " "
        for one in unicodedata.normalize("NFC", text)
    )
    return "".join(kept).split()


def activities_to_hand_in(page: Page) -> dict[str, Activity]:
    """By names that are the same on every host. In JupyterLab, a cell's latest run stands."""
    latest_runs = dict(one.made_by for one in page.activities if one.made_by)
    counts: Counter[str] = Counter()
    named = {}
    for activity in page.activities:
        is_stale = activity.made_by and activity.made_by not in latest_runs.items()
        if activity.presenter.tasks() and not is_stale:
            counts[activity.identity] += 1
            named[f"{activity.identity}:{counts[activity.identity]}"] = activity
    return named


def name_of_upload(upload: Any) -> str:
    name = upload[0] if isinstance(upload, list) and upload else ""
    return read_own_words(str(name)[:LONGEST_FILE_NAME], LONGEST_FILE_NAME) or NAMELESS


def read_upload(upload: Any) -> HandedIn:
    """A browser sends a file's name, and its bytes in base 64 unless it is too big."""
    if not (isinstance(upload, list) and len(upload) == 2):
        # Translators: "It" is a file.
        raise SaveError(say("It could not be read. Choose it again."))
    if name_of_upload(upload).lower().endswith(".zip"):
        raise SaveError(say("It is a zip file. Unzip it, and choose the files that are inside."))
    if upload[1] is None:
        # Translators: "It" is a file.
        raise SaveError(say("It is over 1 MB, which is too big to be handed-in work."))
    try:
        data = parse(b64decode(upload[1]))
    except (ValueError, TypeError):
        # Translators: "It" is a file. "Hand in" is the name of the button that saves one.
        raise SaveError(say("It is damaged, or it was not made by Hand in.")) from None
    if not isinstance(data, dict) or data.get("format") != f"shutthebox/{KIND}":
        # Translators: "It" is a file. "Hand in" is the name of the button that saves one.
        raise SaveError(say("It was not made by Hand in."))
    if type(data.get("version")) is int and data["version"] > VERSION:
        # Translators: "It" is a file. "shutthebox" is this program's name, and stays as it is.
        raise SaveError(say("It was made by a newer shutthebox than this one."))
    try:
        with unpacking(data, KIND, VERSION) as saved:
            return _from_saved(saved)
    except (GameError, RecursionError):
        raise SaveError(DAMAGED) from None


def _from_saved(saved: dict[str, Any]) -> HandedIn:
    if not (IDENTITY.fullmatch(saved["pupil"]) and type(saved["made"]) is int):
        # Translators: "It" is a file.
        raise SaveError(say("It does not say whose it is, or when it was made."))
    work = {
        name: SavedActivity(str(one["edition"]), json.dumps(one["saved"]))
        for name, one in saved["work"].items()
    }
    lesson = read_own_words(saved["lesson"], 2 * LONGEST_FILE_NAME)
    return HandedIn(lesson, saved["pupil"], read_name(saved["name"]), saved["made"], work)


def read_name(typed: object) -> str:
    return " ".join(read_own_words(typed, LONGEST_NAME).split())
