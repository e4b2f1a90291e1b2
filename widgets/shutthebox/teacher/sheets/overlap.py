"""Finds which of a sheet's results a chart has already.

Results with ids are simply matched. Without ids, equal results may be different pupils', so the
teacher is asked about a sheet that is much like an earlier one. For that, each entry keeps its
sheet's *origin*: either "ids", or "sheet" followed by short hashes of its name and its named rows.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ...locale import grouped, say
from ..entries import PASTED, Entry, shown_source, values_of
from .ledger import COUNT, LEAVE, Choices, SheetAnswer, SheetQuestion, SheetResult
from .reading import Reading
from .sheet import Sheet

# The keys of two choices: about a sheet that is like an earlier one, and about an id that the chart
# has with another value. REPLACE is an answer to the first.
COPY, CLASH, REPLACE = "copy", "clash", "replace"
# The fixed words in an origin. NO_NAME stands for the file name of something that was pasted.
WITH_IDS, SHEET, NO_NAME = "ids", "sheet", "-"
# A long sheet's origin has only a sample of its rows.
MOST_HASHES = 60
# Fewer typed results than this are often alike by chance.
FEWEST_TYPED = 8


class Overlap(NamedTuple):
    new: Sequence[SheetResult]
    replaces: Sequence[Entry] = ()
    question: SheetQuestion | None = None


def origin_of(name: str, sheet: Sheet, reading: Reading) -> str:
    """Makes the fingerprint by which a sheet is recognised if it is added again."""
    if any(result.id for result in reading.results):
        return WITH_IDS
    values, rows = {result.address: result.value for result in reading.results}, set()
    # Each result is hashed with the words that start its row, and its position in that row.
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


def find_overlap(
    results: Sequence[SheetResult], origin: str, here: Sequence[Entry], choices: Choices
) -> Overlap:
    """Compares a sheet's results with the entries that are `here` on the chart."""
    new, clashing = _by_id(results, here)
    if clashing and CLASH not in choices:
        return Overlap(new, question=_ask_about_a_clash(clashing[0]))
    if choices.get(CLASH) == LEAVE:
        dropped = set(clashing)
        new = [result for result in new if result not in dropped]
    if not new or len(new) < len(results) or choices.get(COPY) == COUNT:
        return Overlap(new)
    earlier = _copied_entries([result.value for result in new], origin, here)
    if earlier and choices.get(COPY) != REPLACE:
        return Overlap(new, question=_ask_about_a_copy(earlier))
    return Overlap(new, replaces=earlier)


def _by_id(
    results: Sequence[SheetResult], here: Sequence[Entry]
) -> tuple[list[SheetResult], list[SheetResult]]:
    """Lists the new results, and those of them whose id is here with a different value."""
    if not any(result.id for result in results):
        return [*results], []
    pairs = {pair for entry in here for pair in zip(entry.ids, entry.values, strict=True)}
    ids = {result_id for result_id, _ in pairs}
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


def _copied_entries(values: list[int], origin: str, here: Sequence[Entry]) -> list[Entry]:
    """Finds the entries of the latest addition that the sheet may be a copy of."""
    by_hand = [entry for entry in here if not entry.played]
    # A paste makes an entry for each result, and their ids share an identity.
    groups = groupby(by_hand, lambda entry: entry.ids[0].partition("-")[0])
    for entries in reversed([[*group] for _, group in groups]):
        if _may_be_a_copy(values, origin, entries):
            return entries
    # A sheet with no ids may also be a copy of the whole chart.
    is_the_chart = values == [value for entry in by_hand for value in entry.values]
    return by_hand if is_the_chart and origin != WITH_IDS and len(values) >= FEWEST_TYPED else []


def _may_be_a_copy(values: list[int], origin: str, earlier: list[Entry]) -> bool:
    """Whether a sheet shares its file name, or most of its rows, with the earlier sheet."""
    if origin == earlier[0].origin == WITH_IDS:
        return False
    (name, *rows), (earlier_name, *earlier_rows) = _hashes_in(origin), _hashes_in(earlier[0].origin)
    shared = len({*rows} & {*earlier_rows})
    if name == earlier_name not in ("", NO_NAME) or shared > min(len(rows), len(earlier_rows)) / 2:
        return True
    # Rows that have no names can be compared only by their results.
    shorter, longer = sorted([values, [*values_of(earlier)]], key=len)
    if len(shorter) < FEWEST_TYPED and (NO_NAME in (name, earlier_name) or rows or earlier_rows):
        return False
    in_order = sum(value == other for value, other in zip(shorter, longer, strict=False))
    # Any two lists of a few seats have nearly the same results, in some order.
    in_any_order = (Counter(shorter) & Counter(longer)).total() if len({*shorter}) > 5 else 0
    return in_order > 0.8 * len(shorter) or in_any_order > 0.8 * len(longer)


def _hashes_in(origin: str) -> list[str]:
    return origin.split()[1:] if origin.startswith(SHEET) else [""]


def _hash(text: str) -> str:
    """Gives a hash that is too short to give a name away."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:5]


def _ask_about_a_clash(result: SheetResult) -> SheetQuestion:
    return SheetQuestion(
        # Translators: {cell} is like B5. The tabs are a browser's. "Count" means be included.
        say(
            "Cell {cell} is a turn that is here already, but with another result. "
            "That happens when one game is played on in two tabs. Should it count as well?",
            cell=result.address,
        ),
        (
            # Translators: A button. The first of two results.
            SheetAnswer(say("Keep only the first"), {CLASH: LEAVE}),
            # Translators: A button. "Count" means include. They are two results.
            SheetAnswer(say("Count both"), {CLASH: COUNT}),
        ),
    )


def _ask_about_a_copy(earlier: Iterable[Entry]) -> SheetQuestion:
    sizes = Counter(entry.source for entry in earlier for _ in entry.values)
    # Translators: "This" is a sheet of results. {file} is another's name, and {count} its results.
    text = say(
        "This is much like what is here already: {file} ({count}). Replace that, or add to it?",
        file=shown_source(next(iter(sizes))),
        count=grouped(sizes.total()),
    )
    # Translators: A button. "It" is a sheet of results that was added before.
    replace = SheetAnswer(say("Replace it"), {COPY: REPLACE})
    # Translators: A button. "It" is a sheet of results that was added before.
    return SheetQuestion(text, (replace, SheetAnswer(say("Add to it"), {COPY: COUNT})))
