"""One language, as plain data: its translations, and how it writes numbers and lists."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# Past 100, the languages that gettext knows choose a plural form by the last two digits.
COUNTS_WITH_A_KNOWN_FORM = 200


def message_key(context: str, text: str) -> str:
    """As gettext spells it."""
    return f"{context}\x04{text}" if context else text


class Language(NamedTuple):
    # As a page's `lang` has it, such as "es" or "pt-BR".
    code: str
    # In the language itself.
    name: str
    direction: str = "ltr"
    decimal_separator: str = "."
    thousands_separator: str = ","
    percent_pattern: str = "{0}%"
    # For "and" and for "or": how to join a pair, and the start, middle and end of a longer list.
    list_patterns: Mapping[str, Sequence[str]] = {
        "and": ("{0} and {1}", "{0}, {1}", "{0}, {1}", "{0} and {1}"),
        "or": ("{0} or {1}", "{0}, {1}", "{0}, {1}", "{0} or {1}"),
    }
    # The form that each count takes, from 0 upwards.
    plural_forms: Sequence[int] = ()
    # Each message's forms, by its key. One that has no translation is left out.
    messages: Mapping[str, Sequence[str]] = {}

    @property
    def is_right_to_left(self) -> bool:
        return self.direction == "rtl"

    def translation(self, context: str, text: str, count: int | None = None) -> str | None:
        forms = self.messages.get(message_key(context, text))
        if forms is None:
            return None
        if count is None:
            return forms[0]
        count = abs(count)
        if count >= COUNTS_WITH_A_KNOWN_FORM:
            count = 100 + count % 100
        return forms[self.plural_forms[count]]

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"<Language: {self.name}>"


ENGLISH = Language("en-GB", "English")
