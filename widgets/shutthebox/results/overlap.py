"""Finds which of a sheet's results a chart has already.

An id settles it. Without ids, equal results may well be different pupils', so a sheet that is much
like an earlier one brings a question. To tell, each entry keeps its sheet's origin: "ids", or
"seed 7" for a pupil's file in version 1, or "sheet" and short hashes of its name and its rows.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ..engine.camp_rules import CampRules
from ..engine.settings import GameRules
from ..locale import grouped, say
from .entries import PASTED, Entry, shown_source
from .reader.account import COUNT, LEAVE, Answer, Choices, Question, Result
from .reader.reading import Reading
from .reader.sheet import Sheet

COPY, CLASH, REPLACE = "copy", "clash", "replace"
WITH_IDS, SEED, SHEET, NO_NAME = "ids", "seed", "sheet", "-"
# A long sheet is known by a sample of its rows.
MOST_HASHES = 60
# Fewer results than these are often alike by chance: in two files, and in typing.
FEWEST_IN_A_FILE, FEWEST_TYPED = 3, 8
# A table's games take one seed after another.
NEARBY_SEEDS = 100


class Sifted(NamedTuple):
    new: Sequence[Result]
    replaces: Sequence[Entry] = ()
    question: Question | None = None


def origin_of(name: str, sheet: Sheet, reading: Reading) -> str:
    if any(result.id for result in reading.results):
        return WITH_IDS
    if reading.seed:
        return f"{SEED} {reading.seed}"
    values, rows = {result.address: result.value for result in reading.results}, set()
    for _, cells in groupby(sheet.cells, lambda cell: cell.row):
        label, turn = "", 0
        for cell in cells:
            if cell.address in values and label:
                turn += 1
                rows.add(_hash(f"{label} {turn} {values[cell.address]}"))
            elif cell.text[0].isalpha() and not turn:
                label += cell.text.casefold()
    return " ".join(
        [SHEET, NO_NAME if name == PASTED else _hash(name), *sorted(rows)[:MOST_HASHES]]
    )


def sift(
    results: Sequence[Result],
    origin: str,
    here: Sequence[Entry],
    rules: GameRules,
    choices: Choices,
) -> Sifted:
    new, clashing = _by_id(results, here)
    if clashing and CLASH not in choices:
        return Sifted(new, question=_ask_about_a_clash(clashing[0]))
    if choices.get(CLASH) == LEAVE:
        dropped = set(clashing)
        new = [result for result in new if result not in dropped]
    if not new or len(new) < len(results) or choices.get(COPY) == COUNT:
        return Sifted(new)
    values = [result.value for result in new]
    for earlier in reversed(_additions(here)):
        if _may_be_a_copy(values, origin, earlier, rules):
            if choices.get(COPY) == REPLACE:
                return Sifted(new, replaces=earlier)
            return Sifted(new, question=_ask_about_a_copy(earlier))
    return Sifted(new)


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


def _additions(here: Sequence[Entry]) -> list[list[Entry]]:
    """Groups the entries that were added together: a paste has one for each of its results.

    All of them come first, as a chart's download in version 1 is a copy of the whole chart.
    """
    by_hand = [entry for entry in here if not entry.played]
    groups = groupby(by_hand, lambda entry: entry.ids[0].partition("-")[0])
    additions = [[*entries] for _, entries in groups]
    return [by_hand, *additions] if len(additions) > 1 else additions


def _may_be_a_copy(values: list[int], origin: str, earlier: list[Entry], rules: GameRules) -> bool:
    kind, *marks = origin.split()
    earlier_kind, *earlier_marks = earlier[0].origin.split() or [""]
    earlier_values = [value for entry in earlier for value in entry.values]
    shorter, longer = sorted([values, earlier_values], key=len)
    if len({entry.ids[0].partition("-")[0] for entry in earlier}) > 1:
        return kind == SHEET and len(values) >= FEWEST_TYPED and values == earlier_values
    if kind == earlier_kind == SEED:
        reach = NEARBY_SEEDS if isinstance(rules, CampRules) else 1
        is_one_game = abs(int(marks[0]) - int(earlier_marks[0])) < reach
        return is_one_game and longer[: len(shorter)] == shorter
    if WITH_IDS in (kind, earlier_kind):
        return SEED in (kind, earlier_kind) and longer[: len(shorter)] == shorter
    fewest = FEWEST_IN_A_FILE
    if kind == earlier_kind == SHEET:
        (name, *rows), (earlier_name, *earlier_rows) = marks, earlier_marks
        shared = len({*rows} & {*earlier_rows})
        if name == earlier_name != NO_NAME or shared > min(len(rows), len(earlier_rows)) / 2:
            return True
        if NO_NAME in (name, earlier_name) or (rows and earlier_rows):
            fewest = FEWEST_TYPED
    return len(shorter) >= fewest and _are_much_alike(shorter, longer)


def _are_much_alike(shorter: list[int], longer: list[int]) -> bool:
    """Whether nearly all of the results are the same, in the same order or in any."""
    in_place = sum(one == other for one, other in zip(shorter, longer, strict=False))
    # Any two lists of a few seats have nearly the same results, in some order.
    in_any_order = (Counter(shorter) & Counter(longer)).total() if len({*shorter}) > 5 else 0
    is_most = in_place > 0.8 * len(shorter) or in_any_order > 0.8 * len(longer)
    return is_most or (len(shorter) > len(longer) / 2 and longer[-len(shorter) :] == shorter)


def _hash(text: str) -> str:
    """It is too short to give a name away."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:5]


def _ask_about_a_clash(result: Result) -> Question:
    return Question(
        # Translators: {cell} is like B5. The tabs are a browser's. "Count" means be included.
        say(
            "Cell {cell} is a turn that is here already, but with another result. "
            "That happens when one game is played on in two tabs. Should it count as well?",
            cell=result.address,
        ),
        (
            # Translators: A button. The first of two results.
            Answer(say("Keep only the first"), {CLASH: LEAVE}),
            # Translators: A button. "Count" means include. They are two results.
            Answer(say("Count both"), {CLASH: COUNT}),
        ),
    )


def _ask_about_a_copy(earlier: Iterable[Entry]) -> Question:
    sizes = Counter(entry.source for entry in earlier for _ in entry.values)
    # Translators: "This" is a sheet of results. {file} is another's name, and {count} its results.
    text = say(
        "This is much like what is here already: {file} ({count}). Replace that, or add to it?",
        file=shown_source(next(iter(sizes))),
        count=grouped(sizes.total()),
    )
    # Translators: A button. "It" is a sheet of results that was added before.
    replace = Answer(say("Replace it"), {COPY: REPLACE})
    # Translators: A button. "It" is a sheet of results that was added before.
    return Question(text, (replace, Answer(say("Add to it"), {COPY: COUNT})))
