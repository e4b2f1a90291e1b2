"""One language, as plain data: its translations, and how it writes numbers and lists."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# Past 100, the languages that gettext knows choose a plural form by the last two digits.
COUNTS_WITH_A_KNOWN_FORM = 200


def message_key(context: str, text: str) -> str:
    """Returns the key of a message that may have a context, in gettext's format."""
    return f"{context}\x04{text}" if context else text


class Language(NamedTuple):
    """A language's translations and formats. It is plain data, so using it needs no Babel."""

    # The code is the page's `lang` attribute, such as "es" or "pt-BR".
    code: str
    # The name is in the language itself.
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
    # The index of the plural form that each count takes, from a count of 0 upwards.
    plural_forms: Sequence[int] = ()
    # Each message's plural forms, by `message_key`. An untranslated message is left out.
    messages: Mapping[str, Sequence[str]] = {}

    @property
    def is_right_to_left(self) -> bool:
        return self.direction == "rtl"

    def translation(self, context: str, text: str, count: int | None = None) -> str | None:
        """Looks up a message, in its plural form for `count`. None if it is not translated."""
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
