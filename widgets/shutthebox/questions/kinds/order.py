"""Items to put in order. Each tap fills the first empty place, and a second tap empties it."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...drawing.picture import Picture, above
from ...engine.errors import InvalidMoveError, SaveError
from ...engine.words import with_commas
from ...locale import say, say_as
from ...ui.answers import AnswerTrayView, Choice, ChoiceView, WaysToAnswer, choice_view
from ...ui.controls import Values
from ..answers import PLACE_EVERY_ONE
from .base import AnswerKind, Picks
from .items import Item, Items, name_of, shuffled
from .on_paper import Pen, framed, in_rows, words_to_circle

# Translators: At one end of a row of things that a child puts in order.
FIRST = say_as("in an order", "First")
# Translators: At the other end of a row of things that a child puts in order.
LAST = say_as("in an order", "Last")


class Ordering(AnswerKind[tuple[Choice, ...]]):
    """Its picks have a name or None for each place. Before the first tap they are empty."""

    # Translators: On a worksheet, where a row of empty boxes is under some things to put in order.
    paper_advice = say("Draw a line from each one to its place.")

    def __init__(self, in_order: Sequence[Item], wrong: Mapping[Any, str]) -> None:
        self.items = Items(in_order, "items")
        self.answer, self.wrong = self.items.names, self.items.reasons(wrong)
        backwards = [*reversed(self.answer)] if len(self.answer) > 2 else []
        self.choices = shuffled(self.answer, "Order", [[*self.answer], backwards].__contains__)
        self.picture = self.items.in_a_row(self.choices)

    def reason_against(self, given: tuple[Choice, ...]) -> str | None:
        if given == self.answer:
            return None
        item = self._furthest_out(given)
        shown = self.items.view(item)["text"]
        if given.index(item) < self.answer.index(item):
            # Translators: {item} is a number, a word or a picture that is too near the start.
            usual = say("Look again at {item}. It comes later than that.", item=shown)
        else:
            # Translators: {item} is a number, a word or a picture that is too near the end.
            usual = say("Look again at {item}. It comes sooner than that.", item=shown)
        return self.wrong.get(item, usual)

    def _furthest_out(self, given: tuple[Choice, ...]) -> Choice:
        """Finds the item to point to. One that was moved on its own is the furthest from home.

        Of two that were swapped, this prefers one that the author has a reason for.
        """
        return max(
            self.answer,
            key=lambda item: (abs(given.index(item) - self.answer.index(item)), item in self.wrong),
        )

    def spell(self, given: tuple[Choice, ...]) -> str:
        return with_commas(self.items.view(name)["text"] for name in given)

    def advice(self, picks: Picks) -> str:
        if any(name is not None for name in picks):
            return say("To take one back, tap it.")
        return say("Tap them in order.")

    def from_python(self, given: Any) -> tuple[Choice, ...]:
        return self.from_page(tuple(map(name_of, given)), {})

    def to_python(self, given: tuple[Choice, ...]) -> tuple[Item, ...]:
        return tuple(self.items[name] for name in given)

    def from_page(self, picks: Picks, typed: Values) -> tuple[Choice, ...]:
        if len(picks) != len(self.answer) or set(picks) != set(self.answer):
            raise InvalidMoveError(PLACE_EVERY_ONE)
        return picks

    def saved(self, given: tuple[Choice, ...]) -> list[Choice]:
        return [*given]

    def from_saved(self, saved: Any) -> tuple[Choice, ...]:
        return self.from_page(self.saved_picks(saved), {})

    def _places(self, picks: Picks) -> list[Choice | None]:
        return [*picks] or [None] * len(self.answer)

    def after_tapping(self, picks: Picks, value: Choice) -> Picks:
        places = self._places(picks)
        if value in places:
            places[places.index(value)] = None
        elif value in self.answer:
            places[places.index(None)] = self.items.own(value)
        return tuple(places)

    def picks_of(self, given: tuple[Choice, ...]) -> Picks:
        return given

    def saved_picks(self, saved: Any) -> Picks:
        picks = tuple(None if name is None else self.items.from_saved(name) for name in saved)
        placed = [name for name in picks if name is not None]
        if len(picks) not in (0, len(self.answer)) or len(set(placed)) < len(placed):
            raise SaveError(PLACE_EVERY_ONE)
        return picks

    def news(self, picks: Picks) -> str:
        placed = tuple(name for name in picks if name is not None)
        # Translators: For a screen reader. {items} are those that have been put in order so far.
        return say("Your order: {items}.", items=self.spell(placed)) if placed else ""

    def view(self, picks: Picks, is_wrong: bool = False) -> WaysToAnswer:
        places = [*map(self._place_view, range(len(self.answer)), self._places(picks))]
        if is_wrong:
            places[picks.index(self._furthest_out(picks))]["pointed_at"] = True
        # Translators: For a screen reader. It names the row that a child puts things in.
        label = say("Your order")
        tray = AnswerTrayView(label=label, button=None, ends=[FIRST, LAST], things=places)
        options = [self.items.view(name, over=name in picks) for name in self.choices]
        return {"options": options, "trays": [tray]}

    def _place_view(self, index: int, name: Choice | None) -> ChoiceView:
        view = choice_view("", over=True) if name is None else self.items.view(name)
        # Translators: For a screen reader: a place in an order that has nothing in it yet.
        inside = view["label"] or say_as("place in an order", "empty")
        # Translators: For a screen reader. {item} is what a child has put in this place.
        view["label"] = say("Place {number}: {item}", number=index + 1, item=inside)
        return view

    def on_paper(self, pen: Pen, width: float, key: bool) -> Picture:
        drawn = {name: self.items.on_paper(pen, name) for name in self.choices}
        across = max(item.width for item in drawn.values()) + 8
        down = max(item.height for item in drawn.values()) + 8
        places = [framed(drawn[name], across, down, key) for name in self.answer]
        row = [words_to_circle(pen, FIRST), *places, words_to_circle(pen, LAST)]
        rows = (
            in_rows(pen, parts, width, self.items.are_words) for parts in ([*drawn.values()], row)
        )
        return above(*rows, gap=24)
