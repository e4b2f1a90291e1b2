"""Items to sort into groups. One item is always chosen, so one tap on a group places it."""

from collections.abc import Collection, Mapping, Set
from itertools import groupby
from typing import Any

from ...drawing.picture import Picture, above
from ...engine.errors import InvalidMoveError, SaveError, SettingError
from ...engine.words import quoted, with_commas
from ...locale import joined, say, sentences
from ...ui.answers import AnswerTrayView, Choice, WaysToAnswer
from ...ui.controls import Values
from ..answers import PLACE_EVERY_ONE, SEMICOLON
from .base import AnswerKind, Picks
from .items import Item, Items, name_of, shuffled
from .on_paper import GAP, Pen, framed, in_rows

GROUPS = range(2, 5)
# Each item, with its group.
Sorted = frozenset[tuple[Choice, Choice]]


class Sorting(AnswerKind[Sorted]):
    """Its picks pair each placed item with its group. An item that was chosen has None."""

    # Translators: On a worksheet, where labelled boxes are under some things to sort.
    paper_advice = say("Draw a line from each one to its group.")

    def __init__(self, groups: Mapping[Any, Collection[Item]], wrong: Mapping[Any, str]) -> None:
        if len(groups) not in GROUPS:
            raise SettingError(
                f"Sort takes {GROUPS[0]} to {GROUPS[-1]} groups, not {len(groups)}. "
                'Write them like {"Odd": [1, 7], "Even": [4, 10]}.'
            )
        self.groups = Items(groups, "groups")
        self.items = Items((item for group in groups.values() for item in _listed(group)), "items")
        # A tap sends only a name, which must say whether it was on an item or on a group.
        if both := [name for name in self.groups.names if name in self.items.names]:
            raise SettingError(f"{quoted(both[0])} is both a group and an item. Rename the group.")
        group_of = {name_of(item): group for group, items in groups.items() for item in items}

        def is_in_groups(mixed: list[Choice]) -> bool:
            return len([*groupby(mixed, group_of.get)]) == len({*group_of.values()})

        self.choices = shuffled(self.items.names, "Sort", is_in_groups)
        self.picture = self.items.in_a_row(self.choices)
        self.answer, self.wrong = self.from_python(groups), self.items.reasons(wrong)

    def reason_against(self, given: Sorted) -> str | None:
        if (item := self._misplaced(given)) is None:
            return None
        # Translators: {item} is a number, a word or a picture. Use your own quotation marks.
        usual = say("{item} does not belong in “{group}”.", item=item, group=dict(given)[item])
        return self.wrong.get(item, sentences(usual, say("Tap it, and try another group.")))

    def _misplaced(self, given: Sorted) -> Choice | None:
        misplaced = dict(given - self.answer)
        return next((item for item in self.choices if item in misplaced), None)

    def spell(self, given: Sorted) -> str:
        groups = (
            joined(": ", [group, with_commas(names)])
            for group in self.groups.names
            if (names := [self.items.view(item)["text"] for item in self._in(group, given)])
        )
        return joined(SEMICOLON, groups)

    def _in(self, group: Choice, given: Sorted) -> list[Choice]:
        return [item for item in self.items.names if (item, group) in given]

    def advice(self, picks: Picks) -> str:
        if self._chosen(picks) is None:
            return say("To take one back, tap it.")
        # Translators: One thing is highlighted, and the child taps the group that it goes in.
        return say("Where does this one go? Tap its group.")

    def from_python(self, given: Any) -> Sorted:
        pairs = [
            (self.items.own(name_of(item)), self.groups.own(name_of(group)))
            for group, items in given.items()
            for item in items
        ]
        return self.from_page(tuple(pairs), {})

    def to_python(self, given: Sorted) -> dict[Item, list[Item]]:
        return {
            self.groups[group]: [self.items[item] for item in self._in(group, given)]
            for group in self.groups.names
        }

    def from_page(self, picks: Picks, typed: Values) -> Sorted:
        placed = {item for item, group in picks if group in self.groups.names}
        if len(picks) != len(self.choices) or placed != set(self.choices):
            raise InvalidMoveError(PLACE_EVERY_ONE)
        return frozenset(picks)

    def saved(self, given: Sorted) -> Picks:
        return self.picks_of(given)

    def from_saved(self, saved: Any) -> Sorted:
        return self.from_page(self.saved_picks(saved), {})

    def _chosen(self, picks: Picks) -> Choice | None:
        """Finds the item that a tap on a group would place: the one tapped, or else the next."""
        groups = dict(picks)
        tapped = [item for item, group in picks if group is None]
        return next(iter(tapped or [item for item in self.choices if item not in groups]), None)

    def after_tapping(self, picks: Picks, value: Choice) -> Picks:
        placed = tuple((item, group) for item, group in picks if group is not None)
        if value in self.choices:
            others = (pair for pair in placed if pair[0] != value)
            return (*others, (self.items.own(value), None))
        if (chosen := self._chosen(picks)) is None or value not in self.groups.names:
            raise InvalidMoveError(say("To take one back, tap it."))
        return (*placed, (chosen, self.groups.own(value)))

    def picks_of(self, given: Sorted) -> Picks:
        return tuple((item, dict(given)[item]) for item in self.items.names)

    def saved_picks(self, saved: Any) -> Picks:
        picks = tuple(
            (self.items.from_saved(item), None if group is None else self.groups.from_saved(group))
            for item, group in saved
        )
        if len(dict(picks)) < len(picks):
            raise SaveError(PLACE_EVERY_ONE)
        return picks

    def news(self, picks: Picks) -> str:
        chosen = self._chosen(picks)
        # Translators: For a screen reader. {item} is the next thing to put in a group.
        asked = "" if chosen is None else say("Where does {item} go?", item=chosen)
        return sentences(self._placing(*picks[-1]), asked) if picks else ""

    def _placing(self, item: Choice, group: Choice | None) -> str:
        if group is None:
            return ""
        # Translators: For a screen reader. A child has put {item} in a group.
        return say("{item} is in “{group}”.", item=item, group=group)

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        chosen, groups = self._chosen(picks), dict(picks)
        misplaced = self._misplaced(frozenset(picks)) if is_wrong else None
        options = [
            self.items.view(item, chosen=item == chosen, over=groups.get(item) is not None)
            for item in self.choices
        ]
        trays = [
            AnswerTrayView(
                label=str(group),
                button=self.groups.view(group),
                ends=[],
                things=[
                    {**self.items.view(item), "pointed_at": item == misplaced}
                    for item, its_group in picks
                    if its_group == group
                ],
            )
            for group in self.groups.names
        ]
        return {"options": options, "trays": trays}

    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        drawn = {name: self.items.on_paper(pen, name) for name in self.choices}
        across, are_words = width / len(self.groups.names) - GAP, self.items.are_words
        across = max(across, *(item.width + 8 for item in drawn.values()))
        contents = {
            group: in_rows(
                pen, [drawn[item] for item in self._in(group, self.answer)], across, are_words
            )
            for group in self.groups.names
        }
        # Every box is as tall as the fullest, so that no box's size gives its contents away.
        down = max(inside.height for inside in contents.values()) + 16
        boxes = [
            above(framed(inside, across, down, key), self.groups.on_paper(pen, group), gap=0)
            for group, inside in contents.items()
        ]
        items = in_rows(pen, [*drawn.values()], width, are_words)
        return above(items, in_rows(pen, boxes, width, are_words=True), gap=24)


def _listed(group: Collection[Item]) -> list[Item]:
    """Gives a set of words the same order in every run, which Python itself does not."""
    return (
        sorted(group, key=lambda item: str(name_of(item))) if isinstance(group, Set) else [*group]
    )
