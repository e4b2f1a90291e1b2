"""The numbers, words or pictures that a question gives a pupil to tap."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from hashlib import sha256
from typing import Any

from ...drawing.picture import Picture, beside, caption
from ...engine.checks import whole_number
from ...engine.errors import SaveError, SettingError
from ...engine.words import quoted
from ...locale import english, say
from ...locale.emphasis import without_bold
from ...locale.messages import authors_words
from ...locale.phrases import figures, with_no_full_stop
from ...ui.answers import Choice, ChoiceView, choice_view
from ..signs import SIGNS
from ..typed_numbers import exactly
from .base import cannot_be_given, checked_reason
from .on_paper import Pen, picture_to_circle, words_to_circle

Item = int | float | Decimal | Fraction | str | Picture

# A choice goes to the browser and back as a JavaScript number, which is exact to 15 digits.
MOST_DIGITS = 15
# More would not fit on a tablet, beside the places that they go to.
MOST_TO_ARRANGE = 12
# Some sorts, such as one item for each group, have no order that hides the answer.
SHUFFLES_TO_TRY = 40


class Items:
    """Taps, saves and marks know an item by its name: a whole number, or else its English words."""

    def __init__(
        self, given: Iterable[Item], noun: str = "choices", signs: Mapping[Any, Picture] = SIGNS
    ) -> None:
        """`signs` has the pictures that go beside some of the items' words."""
        self._signs = signs
        self._by_name: dict[Choice, Item] = {}
        self._noun, shown = noun, set()
        for item in given:
            name = name_of(item)
            text = " ".join(str(name).split())
            if not text:
                raise SettingError(f"One of the {noun} is blank. Give it some words.")
            if text in shown:
                raise SettingError(f"Two of the {noun} are the same: {quoted(item)}. Give it once.")
            shown.add(text)
            self._by_name[name] = item
        self.names = tuple(self._by_name)

    def __getitem__(self, name: Choice) -> Item:
        item = self._by_name[name]
        return name if isinstance(item, str) or isinstance(name, int) else item

    @property
    def are_words(self) -> bool:
        items = self._by_name.values()
        return any(isinstance(item, str) and not item.isdigit() for item in items)

    def own(self, name: Choice) -> Choice:
        """Finds a name's translatable form, as a save or an action has only its English."""
        return next((known for known in self.names if known == name), name)

    def from_saved(self, saved: Any) -> Choice:
        if type(saved) not in (int, str) or saved not in self._by_name:
            raise SaveError(say("The saved answer is not one of the choices."))
        return self.own(saved)

    def reasons(self, wrong: Mapping[Any, str], right: Iterable[Choice] = ()) -> dict[Choice, str]:
        """Checks an author's reasons, and files each under its item's name."""
        for item in wrong:
            if name_of(item) not in self._by_name:
                allowed = f"one of the {self._noun}, {quoted([*self._by_name.values()])}"
                raise cannot_be_given(item, allowed)
        return {
            name_of(item): checked_reason(item, reason, name_of(item) in right)
            for item, reason in wrong.items()
        }

    def view(
        self, name: Choice, *, card: bool = False, chosen: bool = False, over: bool = False
    ) -> ChoiceView:
        view = choice_view(self.own(name), card=card, chosen=chosen, over=over)
        if isinstance(item := self._by_name[name], Picture):
            view["picture"] = item.svg()
        elif (sign := self._signs.get(name)) and not card:
            view["sign"] = sign.svg()
        return view

    def in_a_row(self, names: Iterable[Choice]) -> Picture:
        def drawn(name: Choice) -> Picture:
            if isinstance(item := self._by_name[name], Picture):
                return item
            return caption(without_bold(choice_view(name)["text"]), 24)

        return beside(*map(drawn, names), gap=24)

    def on_paper(self, pen: Pen, name: Choice, is_circled: bool = False) -> Picture:
        if isinstance(item := self._by_name[name], Picture):
            return picture_to_circle(item, is_circled)
        return words_to_circle(pen, without_bold(self.view(name)["text"]), is_circled)


def name_of(item: object) -> Choice:
    if isinstance(item, str):
        return authors_words(item)
    if isinstance(item, Picture):
        return with_no_full_stop(item.description)
    if (number := whole_number(item)) is not None:
        if abs(number) >= 10**MOST_DIGITS:
            raise SettingError(f"Put a choice as long as {quoted(item)} in quotes.")
        return number
    if isinstance(item, Fraction):
        return str(item)
    if isinstance(item, float | Decimal):
        return figures(exactly(item))
    raise SettingError(f"An answer is a number, some words or a picture, not {quoted(item)}.")


def shuffled(
    names: Sequence[Choice], title: str, gives_it_away: Callable[[list[Choice]], bool]
) -> tuple[Choice, ...]:
    """Mixes names up, in the same way on every run and host. Saves are found by this order."""
    if not 2 <= len(names) <= MOST_TO_ARRANGE:
        raise SettingError(f"{title} takes 2 to {MOST_TO_ARRANGE} items, not {len(names)}.")
    words = {name: english(str(name)) for name in names}
    salt = "".join(sorted(words.values()))
    for attempt in range(SHUFFLES_TO_TRY):
        ranks = {name: sha256(f"{attempt}{words[name]}{salt}".encode()).digest() for name in names}
        mixed = sorted(names, key=ranks.__getitem__)
        if not gives_it_away(mixed):
            break
    return tuple(mixed)
