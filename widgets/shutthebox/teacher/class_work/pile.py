"""Sorts a pile of marked files: one for each pupil, and a reason for each that is left out."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from ...engine.words import isolated
from ...games.box.practice.progress import Progress
from ...lesson.hand_in.files import HandedIn
from ...locale import listed, say, say_count
from ...runtime.plan import Plan
from ...runtime.sources import LessonSource
from .batches import Batch, MarkedFile, Refusal

# Translators: "It" is the work in a file that a pupil handed in.
EDITED = say("It was done on another version of this lesson.")
# Every file that one pupil handed in. The last is the latest, which replaces the others.
PupilsFiles = list[MarkedFile]


class IdentityDoubt(NamedTuple):
    """Files that may or may not be one pupil's."""

    key: str
    question: str
    files: list[MarkedFile]


class SortedPile(NamedTuple):
    # Each pupil's file, by the name to show, in alphabetical order.
    pupils: dict[str, MarkedFile]
    # Each is a file's name and the reason.
    left_out: list[tuple[str, str]]
    # The names of the files that a pupil's later file has replaced.
    replaced: list[str]
    doubts: list[IdentityDoubt]
    has_other_editions: bool = False


class Pile:
    def __init__(self) -> None:
        self.files: dict[tuple[str, str, int], MarkedFile] = {}
        self.plans: dict[LessonSource, Plan] = {}
        self.refused: list[Refusal] = []
        self.uses_other_editions = False
        # The teacher's answer to each doubt, by its key.
        self.is_one_pupil: dict[str, bool] = {}

    def __len__(self) -> int:
        return len(self.files) + len(self.refused)

    def add(self, batch: Batch) -> None:
        """Adds a batch. Work that is added twice, under any file name, is kept once.

        A file that was refused before keeps only its latest outcome.
        """
        for marked in batch.marked:
            self.files[marked.file.pupil, marked.file.name, marked.file.made] = marked
        self.plans |= batch.plans
        checksums = {file.checksum for files in (batch.marked, batch.refused) for file in files}
        earlier = [refusal for refusal in self.refused if refusal.checksum not in checksums]
        self.refused = [*earlier, *batch.refused]

    def lessons(self) -> list[LessonSource]:
        """Lists the files' lessons, commonest first."""
        counts = Counter(marked.source for marked in self.files.values())
        return [lesson for lesson, _ in counts.most_common()]

    def sorted_for(self, lesson: LessonSource | None) -> SortedPile:
        usable, left_out = [], [(refusal.file_name, refusal.why) for refusal in self.refused]
        for marked in sorted(self.files.values(), key=lambda marked: marked.file.made):
            if marked.source != lesson:
                # Translators: "It" is a file that a pupil handed in.
                why = say("It is for another lesson, “{lesson}”.", lesson=marked.source.title)
                left_out.append((marked.file_name, why))
            elif marked.is_of_another_edition and not self.uses_other_editions:
                left_out.append((marked.file_name, EDITED))
            else:
                usable.append(marked)
        pupils = _files_of_each_pupil(usable)
        for doubt in _doubts_about([files[-1] for files in pupils]):
            if self.is_one_pupil.get(doubt.key):
                pupils = _as_one_pupil(pupils, doubt.files)
        latest = [*map(_latest_with_all_practice, pupils)]
        kept = {id(files[-1]) for files in pupils}
        return SortedPile(
            _by_name(latest),
            left_out,
            [marked.file_name for marked in usable if id(marked) not in kept],
            [doubt for doubt in _doubts_about(latest) if doubt.key not in self.is_one_pupil],
            any(reason == EDITED for _, reason in left_out),
        )


def _files_of_each_pupil(oldest_first: list[MarkedFile]) -> list[PupilsFiles]:
    """Groups each file with those that it is sure to replace. The teacher is asked about others."""
    by_identity: dict[str, list[PupilsFiles]] = {}
    for marked in oldest_first:
        pupils = by_identity.get(marked.file.pupil, [])
        replaced = [files[-1] for files in pupils if _replaces(marked.file, files[-1].file)]
        by_identity[marked.file.pupil] = _as_one_pupil([*pupils, [marked]], [*replaced, marked])
    return sorted(chain.from_iterable(by_identity.values()), key=_last_handed_in)


def _as_one_pupil(pupils: list[PupilsFiles], some_files: list[MarkedFile]) -> list[PupilsFiles]:
    """Joins the pupils who own any of these files. Both lists of pupils are oldest first."""
    wanted = {id(marked) for marked in some_files}
    joined: PupilsFiles = []
    others = []
    for files in pupils:
        if wanted.isdisjoint(map(id, files)):
            others.append(files)
        else:
            joined += files
    return sorted([*others, joined], key=_last_handed_in)


def _last_handed_in(files: PupilsFiles) -> int:
    return files[-1].file.made


def _latest_with_all_practice(files: PupilsFiles) -> MarkedFile:
    """Adds the practice up, as a child's other device may hold days that the latest file lacks."""
    parts = [marked.practice for marked in files if marked.practice is not None]
    return files[-1]._replace(practice=Progress.merged(parts)) if len(parts) > 1 else files[-1]


def _replaces(later: HandedIn, earlier: HandedIn) -> bool:
    """Whether two files with one identity are by one child, and not by two who shared a tablet."""
    if later.name and earlier.name:
        return later.name.casefold() == earlier.name.casefold()
    is_the_same = (later.work, later.programs) == (earlier.work, earlier.programs)
    return is_the_same or later.animal == earlier.animal != ""


def _doubts_about(oldest_first: list[MarkedFile]) -> list[IdentityDoubt]:
    """Finds files that share a name, or that began as the same work.

    Two children can share a name or a tablet, and one child can start again or respell their name.
    """
    by_name: dict[str, list[MarkedFile]] = {}
    by_work: dict[str, list[MarkedFile]] = {}
    for marked in oldest_first:
        by_work.setdefault(marked.file.pupil, []).append(marked)
        if marked.file.name:
            by_name.setdefault(marked.file.name.casefold(), []).append(marked)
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
            doubts.append(IdentityDoubt(f"name {name}", question, files))
    for pupil, files in by_work.items():
        if len(files) > 1:
            names = listed(isolated(marked.file.name or marked.file_name) for marked in files)
            # Translators: {pupils} lists two or more names, whose files began as one piece of work.
            question = say("{pupils} carried on from the same work.", pupils=names)
            doubts.append(IdentityDoubt(f"work {pupil}", question, files))
    return doubts


def _by_name(files: list[MarkedFile]) -> dict[str, MarkedFile]:
    """Gives each file a unique name: the pupil's, or else the file's own, which often has it."""
    named: dict[str, MarkedFile] = {}
    copies: Counter[str] = Counter()
    for marked in files:
        name = shown = marked.file.name or marked.file_name.removesuffix(".json")
        while shown in named:
            copies[name] += 1
            shown = f"{name} ({copies[name] + 1})"
        named[shown] = marked
    return dict(sorted(named.items(), key=lambda pair: pair[0].casefold()))
