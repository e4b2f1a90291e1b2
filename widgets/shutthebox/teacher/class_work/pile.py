"""Sorts a pile of marked files: one for each pupil, and a reason for each that is left out."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...engine.words import isolated
from ...locale import listed, say, say_count
from ...runtime.sources import LessonSource
from .marking import MarkedFile, Refusal

# Translators: "It" is the work in a file that a pupil handed in.
EDITED = say("It was done on another version of this lesson.")


class Doubt(NamedTuple):
    """Files that may or may not be one pupil's."""

    key: str
    question: str
    files: list[MarkedFile]


class Sorted(NamedTuple):
    # By the name that each is shown under, in order.
    pupils: dict[str, MarkedFile]
    left_out: list[tuple[str, str]]
    replaced: list[str]
    doubts: list[Doubt]
    has_other_editions: bool = False


class Pile:
    def __init__(self) -> None:
        self.files: dict[tuple[str, str, int], MarkedFile] = {}
        self.refused: list[Refusal] = []
        self.uses_other_editions = False
        # The teacher's answer to each doubt: whether its files are one pupil's.
        self.is_one_pupil: dict[str, bool] = {}

    def __len__(self) -> int:
        return len(self.files) + len(self.refused)

    def add(self, marked: Sequence[MarkedFile], refused: Sequence[Refusal]) -> None:
        """The same work can be added twice, under any name, and is there once.

        A file that was refused before has only its latest outcome.
        """
        for one in marked:
            self.files[one.file.pupil, one.file.name, one.file.made] = one
        tried_again = {one.checksum for one in marked} | {one.checksum for one in refused}
        earlier = [one for one in self.refused if one.checksum not in tried_again]
        self.refused = [*earlier, *refused]

    def lessons(self) -> list[LessonSource]:
        """The one with most files is first."""
        return [
            one for one, _ in Counter(file.source for file in self.files.values()).most_common()
        ]

    def sorted_for(self, lesson: LessonSource | None) -> Sorted:
        usable, left_out = [], [(one.file_name, one.why) for one in self.refused]
        for one in sorted(self.files.values(), key=lambda one: one.file.made):
            if one.source != lesson:
                # Translators: "It" is a file that a pupil handed in.
                why = say("It is for another lesson, “{lesson}”.", lesson=one.source.title)
                left_out.append((one.file_name, why))
            elif one.is_of_another_edition and not self.uses_other_editions:
                left_out.append((one.file_name, EDITED))
            else:
                usable.append(one)
        latest = _latest_of_each_pupil(usable)
        for doubt in _doubts_about(latest):
            if self.is_one_pupil.get(doubt.key):
                latest = [one for one in latest if one not in doubt.files[:-1]]
        kept = {id(one) for one in latest}
        return Sorted(
            _by_name(latest),
            left_out,
            [one.file_name for one in usable if id(one) not in kept],
            [doubt for doubt in _doubts_about(latest) if doubt.key not in self.is_one_pupil],
            any(reason == EDITED for _, reason in left_out),
        )


def _latest_of_each_pupil(oldest_first: list[MarkedFile]) -> list[MarkedFile]:
    """A file with no name is by whoever's work it follows on from, or leads on to."""
    latest: dict[tuple[str, str], MarkedFile] = {}
    last_names: dict[str, str] = {}
    for one in oldest_first:
        pupil = one.file.pupil
        name = last_names[pupil] = one.file.name or last_names.get(pupil, "")
        latest.pop((pupil, ""), None)
        latest.pop((pupil, name.casefold()), None)
        latest[pupil, name.casefold()] = one
    return list(latest.values())


def _doubts_about(oldest_first: list[MarkedFile]) -> list[Doubt]:
    """Two children can share a name or a tablet, and one child can start again or respell."""
    by_name: dict[str, list[MarkedFile]] = {}
    by_work: dict[str, list[MarkedFile]] = {}
    for one in oldest_first:
        by_work.setdefault(one.file.pupil, []).append(one)
        if one.file.name:
            by_name.setdefault(one.file.name.casefold(), []).append(one)
    doubts = []
    for name, files in by_name.items():
        if len(files) > 1:
            # Translators: {name} is the name that a pupil typed when handing in.
            question = say_count(
                "{count} separate piece of work has the name {name}.",
                "{count} separate pieces of work have the name {name}.",
                len(files),
                name=isolated(files[0].file.name),
            )
            doubts.append(Doubt(f"name {name}", question, files))
    for pupil, files in by_work.items():
        if len(files) > 1:
            names = listed(isolated(one.file.name or one.file_name) for one in files)
            # Translators: {pupils} lists two or more names, whose files began as one piece of work.
            question = say("{pupils} carried on from the same work.", pupils=names)
            doubts.append(Doubt(f"work {pupil}", question, files))
    return doubts


def _by_name(files: list[MarkedFile]) -> dict[str, MarkedFile]:
    """A learning platform often puts the pupil's name into the file's."""
    named: dict[str, MarkedFile] = {}
    copies: Counter[str] = Counter()
    for one in files:
        name = shown = one.file.name or one.file_name.removesuffix(".json")
        while shown in named:
            copies[name] += 1
            shown = f"{name} ({copies[name] + 1})"
        named[shown] = one
    return dict(sorted(named.items(), key=lambda pair: pair[0].casefold()))
