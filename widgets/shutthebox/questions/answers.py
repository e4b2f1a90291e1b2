"""What several kinds of question share: the wording of answers, and reading typed digits."""

import unicodedata

from ..locale import joined, say, say_as, sentences

YES, NO = say("Yes"), say("No")
# Translators: Follows the reason why an answer is wrong. It means "try again".
ANOTHER_GO = say("Have another go.")
ALREADY_OVER = say("That card is already turned over.")
PLACE_EVERY_ONE = say("Find a place for every one first.")
# Translators: Your language's semicolon, for a list such as "4 + 12; 7 + 9".
SEMICOLON = joined("", [say_as("semicolon", ";"), " "])
NOT_A_NEW_WAY = say("The same cards in a new order are not a new way.")


def too_small_or_big(given: object, is_too_small: bool) -> str:
    """Tells a pupil which way a wrong number is out."""
    if is_too_small:
        return sentences(say("{answer} is too small.", answer=given), ANOTHER_GO)
    return sentences(say("{answer} is too big.", answer=given), ANOTHER_GO)


_ARABIC_SIGNS = str.maketrans(
    {
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
        "\N{ARABIC THOUSANDS SEPARATOR}": " ",
        "\N{ARABIC COMMA}": ",",
        "\N{ARABIC PERCENT SIGN}": "%",
    }
)


def in_plain_figures(typed: object) -> str:
    """Normalises a number that was typed on a keyboard of any language.

    The digits become 0 to 9, Arabic separators become ASCII, and invisible characters are dropped.
    Anything but a string gives "".
    """
    text = typed if isinstance(typed, str) else ""
    visible = (character for character in text if unicodedata.category(character) != "Cf")
    return "".join(
        str(unicodedata.decimal(character, character)) for character in visible
    ).translate(_ARABIC_SIGNS)
