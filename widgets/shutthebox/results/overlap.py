"""Finds which of a sheet's results a chart has already.

An id settles it. Without ids, equal results may well be different pupils', so the teacher is asked.
A sheet's origin then rules out needless questions. It is "ids", "class" for a whole chart in
version 1, "seed 7" for a pupil's file in version 1, or "row" and a short hash of its first label.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.camp_rules import CampRules
from ..engine.settings import GameRules
from ..locale import grouped, say, say_count
from .entries import Entry, shown_source
from .reader.account import COUNT, LEAVE, Answer, Choices, Question
from .reader.counting import Result
from .reader.numbers import whole_number
from .reader.places import COUNT_BOTH
from .reader.reading import WHOLE_CLASS, WITH_IDS

OVERLAP, CLASH, ONLY_NEW = "overlap", "clash", "only new"
# Ends the origin of an entry that has only what was new in a later copy of a file.
LATER_COPY = " more"
# Fewer results than these are often alike by chance: in any order, and in the same order.
FEWEST_IN_ANY_ORDER, FEWEST_IN_A_RUN = 6, 8
# A table's games take one seed after another.
NEARBY_SEEDS = 100


class Sifted(NamedTuple):
    new: list[Result]
    origin: str
    question: Question | None = None


def sift(
    results: Sequence[Result],
    origin: str,
    here: Sequence[Entry],
    rules: GameRules,
    choices: Choices,
) -> Sifted:
    new, clashing = _by_id(results, here)
    if clashing and CLASH not in choices:
        return Sifted(new, origin, _ask_about_a_clash(clashing[0]))
    if choices.get(CLASH) == LEAVE:
        dropped = set(clashing)
        new = [result for result in new if result not in dropped]
    if len(new) < len(results) or choices.get(OVERLAP) == COUNT:
        return Sifted(new, origin)
    name, rest = min(
        _seeming_copies(new, origin, here, rules), key=lambda one: len(one[1]), default=("", new)
    )
    if len(rest) == len(new):
        return Sifted(new, origin)
    if choices.get(OVERLAP) == ONLY_NEW:
        return Sifted(rest, origin + LATER_COPY)
    return Sifted(new, origin, _ask_about_an_overlap(name, len(rest)))


def _by_id(results: Sequence[Result], here: Sequence[Entry]) -> tuple[list[Result], list[Result]]:
    """Those that are new, and those among them whose id is here with another result."""
    if not any(result.id for result in results):
        return [*results], []
    pairs = {pair for entry in here for pair in zip(entry.ids, entry.values, strict=True)}
    ids = {one for one, _ in pairs}
    new, clashing = [], []
    for result in results:
        if (result.id, result.value) in pairs:
            continue
        new.append(result)
        if result.id in ids:
            clashing.append(result)
        if result.id:
            ids.add(result.id)
            pairs.add((result.id, result.value))
    return new, clashing


def _seeming_copies(
    results: list[Result], origin: str, here: Sequence[Entry], rules: GameRules
) -> Iterator[tuple[str, list[Result]]]:
    """Each earlier file that these may repeat, by name, with what would then be new."""
    values = [result.value for result in results]
    for name, earlier_origin, earlier in _earlier_files(here, rules):
        if not _may_be_one_file(origin, earlier_origin, rules):
            continue
        shared = min(len(values), len(earlier))
        if values[:shared] == earlier[:shared]:
            yield name, results[shared:]
        elif shared >= FEWEST_IN_ANY_ORDER and origin.startswith("row"):
            rest = _without(results, earlier)
            if len(rest) == len(results) - shared:
                yield name, rest
    if origin == WITH_IDS:
        return
    everything = [value for entry in here for value in entry.values]
    if origin == WHOLE_CLASS:
        rest = _without(results, everything)
        if len(results) - len(rest) >= min(len(results), len(everything)) / 2:
            yield "", rest
    elif len(values) >= FEWEST_IN_A_RUN and _spelt(values) in _spelt(everything):
        yield "", []


def _earlier_files(here: Sequence[Entry], rules: GameRules) -> list[tuple[str, str, list[int]]]:
    files: list[tuple[str, str, list[int]]] = []
    for entry in here:
        origin = entry.origin.removesuffix(LATER_COPY)
        if origin != entry.origin:
            same = (
                one for _, other, one in reversed(files) if _may_be_one_file(origin, other, rules)
            )
            files.append((entry.source, origin, [*next(same, []), *entry.values]))
        elif origin:
            files.append((entry.source, origin, [*entry.values]))
    return files


def _may_be_one_file(origin: str, earlier: str, rules: GameRules) -> bool:
    (kind, _, mark), (earlier_kind, _, earlier_mark) = origin.partition(" "), earlier.partition(" ")
    # Version 1 kept only a hash of the whole file, which rules nothing out.
    if earlier_kind not in ("row", "seed", WITH_IDS, WHOLE_CLASS):
        return True
    if kind != earlier_kind:
        return {kind, earlier_kind} == {"seed", WITH_IDS}
    if kind == "seed" and isinstance(rules, CampRules):
        return abs(int(mark) - (whole_number(earlier_mark) or 0)) < NEARBY_SEEDS
    return kind != WITH_IDS and mark == earlier_mark


def _without(results: list[Result], values: list[int]) -> list[Result]:
    spare, rest = Counter(values), []
    for result in results:
        if spare[result.value]:
            spare[result.value] -= 1
        else:
            rest.append(result)
    return rest


def _spelt(values: list[int]) -> str:
    return f" {' '.join(map(str, values))} "


def _ask_about_a_clash(result: Result) -> Question:
    return Question(
        # Translators: {cell} is like B5. The tabs are a browser's. "Count" means be included.
        say(
            "Cell {cell} is a turn that is here already, but with another result. "
            "That happens when one game is played on in two tabs. Should it count as well?",
            cell=result.address,
        ),
        # Translators: A button. The first of two results.
        (Answer(say("Keep only the first"), {CLASH: LEAVE}), Answer(COUNT_BOTH, {CLASH: COUNT})),
    )


def _ask_about_an_overlap(name: str, more: int) -> Question:
    if name and more:
        # Translators: "This" is a file, and {file} is another's name. {count} is of results.
        text = say_count(
            "This has the results of {file}, and {count} more. Is it a later copy?",
            "This has the results of {file}, and {count} more. Is it a later copy?",
            more,
            count=grouped(more),
            file=shown_source(name),
        )
    elif name:
        # Translators: "This" is a file, and {file} is another's name.
        text = say("Every result in this is also in {file}. Is it a copy?", file=shown_source(name))
    elif more:
        text = say("Many of these results seem to be here already. Are they the same ones?")
    else:
        text = say("All of these results seem to be here already. Are they the same ones?")
    same = say("Yes, add only what is new") if more else say("Yes, leave it out")
    different = Answer(say("No, these are different games"), {OVERLAP: COUNT})
    return Question(text, (Answer(same, {OVERLAP: ONLY_NEW}), different))
