"""The settings of `Rules` that take more than a choice from a list."""

import re
from collections.abc import Iterable
from typing import Any

from ..locale import say, say_as
from .checks import whole_number
from .errors import SettingError
from .settings import Setting
from .variations.own import OWN_VARIATION, name_of_rule
from .words import quoted, spans, with_commas

MOST_CARDS = 20
NONE = "none"


class VariationSetting(Setting):
    """The key of a built-in variation, or an author's function `allows(roll, cards)`."""

    def check(self, value: object) -> Any:
        if callable(value):
            return value
        key = value if isinstance(value, str) else whole_number(value)
        if key in self.choices:
            return key
        if key == OWN_VARIATION:
            raise SettingError(
                say(
                    "This was played with a rule that was written in Python, and no save, link "
                    "or file can carry one. Open it in its own notebook."
                )
            )
        numbers = [choice for choice in self.choices if isinstance(choice, int)]
        others = [repr(choice) for choice in self.choices if isinstance(choice, str)]
        raise SettingError(
            # Translators: Keep "variation", a setting's name, in English. {names} is "'one_card',
            # 'any_operation'".
            say(
                "variation must be a whole number from 1 to {highest}, not {given}. "
                "It can also be {names} or your own function, with no brackets.",
                highest=max(numbers),
                given=quoted(value),
                names=with_commas(others),
            )
        )

    def label_of(self, value: Any) -> str:
        return name_of_rule(value) if callable(value) else super().label_of(value)

    def to_saved(self, value: Any) -> Any:
        return OWN_VARIATION if callable(value) else value

    def read(self, text: str) -> Any:
        return self.check(text) if text == OWN_VARIATION else super().read(text)


class LimitSetting(Setting):
    """A limit of 1 or more, or None for no limit. Its `choices` are only what a menu offers."""

    def check(self, value: object) -> Any:
        number = whole_number(value)
        if value is None or (number is not None and 1 <= number < 10**9):
            return number
        raise SettingError(
            # Translators: Keep "None" in English. {setting} is its name in Python and in links,
            # such as "cards", and stays in English.
            say(
                "{setting} must be 1 or more, or None, not {given}.",
                setting=self.name,
                given=quoted(value),
            )
        )

    def read(self, text: str) -> Any:
        spelt = text.strip().lower()
        if re.fullmatch(r"[0-9]{1,9}", spelt):
            return self.check(int(spelt))
        return self.check(None if spelt == NONE else text)


class CardsSetting(Setting):
    """Some of the cards, in ascending order, or None for all of them."""

    def check(self, value: object) -> Any:
        if value is None:
            return None
        if isinstance(value, str | bytes) or not isinstance(value, Iterable):
            raise SettingError(
                # Translators: {setting} is its name in Python and in links, such as "cards", and
                # stays in English.
                say(
                    "{setting} must be some of the cards, like [1, 3, 5], not {given}.",
                    setting=self.name,
                    given=quoted(value),
                )
            )
        cards: list[int] = []
        for given in value:
            card = whole_number(given)
            if card is None or card not in self.choices:
                raise SettingError(
                    # Translators: Such as "start has 25, but...". The setting's name stays in
                    # English.
                    say(
                        "{setting} has {given}, but cards go from 1 to {highest} at most.",
                        setting=self.name,
                        given=quoted(given),
                        highest=MOST_CARDS,
                    )
                )
            if card in cards:
                raise SettingError(
                    # Translators: Such as "start has 5 twice." The setting's name stays in English.
                    say(
                        "{setting} has {card} twice. There is one of each card.",
                        setting=self.name,
                        card=card,
                    )
                )
            cards.append(card)
        if not cards:
            # Translators: {setting} is its name in Python and in links, such as "cards", and stays
            # in English.
            raise SettingError(say("{setting} needs at least one card.", setting=self.name))
        return tuple(sorted(cards))

    def label_of(self, value: Any) -> str:
        # Translators: Every card, as in "Cards to start with: all".
        return spans(value) if value else say_as("cards to start with", "all")

    def to_saved(self, value: Any) -> Any:
        return value and list(value)

    def read(self, text: str) -> Any:
        """Parses cards that are written as 1,3,5 or 1_3_5 or 4-9."""
        spelt, cards = text.strip().lower(), []
        if spelt in (NONE, "all"):
            return None
        for part in re.split(r"[,_ ]+", spelt):
            if not (found := re.fullmatch(r"([0-9]{1,2})(?:-([0-9]{1,2}))?", part)):
                raise SettingError(
                    # Translators: Keep 1,3,5 and 4-9 just so, as they are typed in a link.
                    # {setting} is its name in Python and in links, such as "cards", and stays in
                    # English.
                    say(
                        "{setting} must be like 1,3,5 or 4-9, not {given}.",
                        setting=self.name,
                        given=quoted(text),
                    )
                )
            cards += [*range(int(found[1]), int(found[2] or found[1]) + 1)]
        return self.check(cards)
