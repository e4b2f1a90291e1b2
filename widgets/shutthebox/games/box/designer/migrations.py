"""Brings a designer's old saves up to date."""

from collections.abc import Iterator
from typing import Any

from ....engine.rules import Rules
from ....engine.saving import parse, unpacking
from ....runtime.earlier import read_earlier
from .designs import KIND, MOST_KEPT, VERSION, Design, EarlierDesign


def migrated(saved: dict[str, Any], lessons_own: Rules) -> dict[str, Any]:
    if saved["version"] > 1:
        return saved
    gone = [design.packed()._asdict() for design in _designs_that_are_gone(saved, lessons_own)]
    saved = saved | {"version": 2, "earlier": gone, "undo": bool(gone)}
    if "board" in saved:
        # Version 1 held its board as text, and its only friend's rules were those on the board.
        board = parse(saved["board"])
        friends_rules = [board["game"]["rules"]] if saved.get("friends") is True else []
        saved |= {"board": board, "friends_rules": friends_rules}
    return saved


def _designs_that_are_gone(saved: dict[str, Any], lessons_own: Rules) -> Iterator[EarlierDesign]:
    """Version 1 set a whole designer aside. This finds the designs that only that copy has."""
    current = EarlierDesign.from_saved(saved, lessons_own).design
    kept = _kept_rules(saved, lessons_own)
    for entry in read_earlier(saved.get("earlier", ())):
        with unpacking(parse(entry.saved), KIND, VERSION) as older:
            was_kept = _kept_rules(older, lessons_own)
            was_current = EarlierDesign.from_saved(older, lessons_own)
        for index, rules in enumerate(was_kept):
            if rules not in kept:
                yield EarlierDesign(Design(rules), kept_at=index)
        if was_current.design != current and was_current.design.rules not in kept:
            yield was_current


def _kept_rules(saved: dict[str, Any], lessons_own: Rules) -> list[Rules]:
    return [*map(lessons_own.with_saved, saved.get("kept", ())[:MOST_KEPT])]
