"""The file that a pupil hands in. It holds what was done, and no marks."""

import json
import unicodedata
from base64 import b64decode
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...engine.errors import GameError, SaveError
from ...engine.saving import LARGEST_SAVE, pack, parse, unpacking
from ...locale import say
from ...programs.program import Program
from ...runtime.activity import Activity
from ...runtime.identities import IDENTITY
from ...runtime.page import Page
from ..typed_text import read_own_words

KIND, VERSION = "hand-in", 3
LONGEST_NAME, LONGEST_FILE_NAME = 40, 100
LARGEST_FILE = LARGEST_SAVE
# The first letters of Unicode's categories for letters, accents and numbers.
WORD_CATEGORIES = "LMN"
# Translators: Stands in for the name of a file that has none.
NAMELESS = say("A file")
# Translators: "It" is a file.
DAMAGED = say("It is damaged: part of it is missing, or has been changed.")

# What a browser sends: a file's name, then its bytes in base 64. The bytes are None if the file is
# too big, and are missing if it could not be read.
Upload = Sequence[str | None]


class SavedActivity(NamedTuple):
    edition: str
    saved: str


class HandedIn(NamedTuple):
    """The contents of a hand-in."""

    lesson: str
    # A random identity, which follows the work from device to device.
    pupil: str
    name: str
    # In milliseconds since 1970.
    made: int
    # The keys are those of `activities_to_hand_in`.
    work: dict[str, SavedActivity]
    # The pupil's nickname, in English. Version 1 has none, and nor has a file from JupyterLab.
    animal: str = ""
    # A programming lesson's functions, by their exercises. These came with version 3.
    programs: Mapping[str, Program] = {}

    @property
    def file_name(self) -> str:
        """Ends with part of the identity, so that pupils who give no name get different files."""
        parts = [self.lesson or "lesson", self.name or self.animal, self.pupil[-4:]]
        return "-".join(_words_in(" ".join(parts))) + ".json"

    def text(self) -> str:
        work = {
            name: {"edition": activity.edition, "saved": json.loads(activity.saved)}
            for name, activity in self.work.items()
        }
        programs = {exercise: program.saved() for exercise, program in self.programs.items()}
        saved = self._asdict() | {"work": work, "programs": programs}
        return json.dumps(pack(KIND, VERSION, saved), separators=(",", ":"))

    def was_done_on(self, activities: dict[str, Activity]) -> bool:
        """Whether this work's activities are all here unchanged. There may be new ones too."""
        editions = {name: activity.edition for name, activity in activities.items()}
        return bool(self.work) and all(
            editions.get(name) == saved.edition for name, saved in self.work.items()
        )


def _words_in(text: str) -> list[str]:
    """Splits text into words, keeping accents and Arabic vowels that are separate characters."""
    kept = (
        letter if letter == "_" or unicodedata.category(letter)[0] in WORD_CATEGORIES else " "
        for letter in unicodedata.normalize("NFC", text)
    )
    return "".join(kept).split()


def activities_to_hand_in(page: Page) -> dict[str, Activity]:
    """Lists the activities that have tasks, under keys that are the same on every host.

    If a JupyterLab cell has been run again, only its latest run's activities count.
    """
    latest_runs = dict(activity.made_by for activity in page.activities if activity.made_by)
    counts: Counter[str] = Counter()
    named = {}
    for activity in page.activities:
        is_replaced = activity.made_by and activity.made_by not in latest_runs.items()
        if activity.presenter.tasks() and not is_replaced:
            counts[activity.identity] += 1
            named[f"{activity.identity}:{counts[activity.identity]}"] = activity
    return named


def name_of_upload(upload: Upload) -> str:
    name = upload[0] if upload else ""
    return read_own_words(str(name)[:LONGEST_FILE_NAME], LONGEST_FILE_NAME) or NAMELESS


def read_upload(upload: Upload) -> HandedIn:
    """Reads a hand-in, or raises a SaveError that says what is wrong with the file."""
    if len(upload) != 2:
        # Translators: "It" is a file.
        raise SaveError(say("It could not be read. Choose it again."))
    if name_of_upload(upload).lower().endswith(".zip"):
        raise SaveError(say("It is a zip file. Unzip it, and choose the files that are inside."))
    if name_of_upload(upload).lower().endswith(".ipynb"):
        # Translators: "It" is a file. "Hand in" is the name of the button that saves the right one.
        raise SaveError(
            say(
                "It is a notebook. To get the right file, run the notebook's last cell, "
                "and press Hand in. That saves a file whose name ends in .json."
            )
        )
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
        name: SavedActivity(str(entry["edition"]), json.dumps(entry["saved"]))
        for name, entry in saved["work"].items()
    }
    lesson = read_own_words(saved["lesson"], 2 * LONGEST_FILE_NAME)
    name, animal = read_name(saved["name"]), read_name(saved.get("animal"))
    programs = {key: Program.from_saved(one) for key, one in saved.get("programs", {}).items()}
    return HandedIn(lesson, saved["pupil"], name, saved["made"], work, animal, programs)


def read_name(typed: object) -> str:
    return " ".join(read_own_words(typed, LONGEST_NAME).split())
