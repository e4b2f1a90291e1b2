"""Words that several kinds of question use."""

import unicodedata

from ..locale import say, sentences

YES, NO = say("Yes"), say("No")
# Translators: Follows the reason why an answer is wrong. It means "try again".
ANOTHER_GO = say("Have another go.")
NOT_A_NEW_WAY = say("The same cards in a new order are not a new way.")


def too_small_or_big(given: object, is_too_small: bool) -> str:
    if is_too_small:
        return sentences(say("{answer} is too small.", answer=given), ANOTHER_GO)
    return sentences(say("{answer} is too big.", answer=given), ANOTHER_GO)


_SIGNS = str.maketrans(
    {
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
        "\N{ARABIC THOUSANDS SEPARATOR}": " ",
        "\N{ARABIC COMMA}": ",",
        "\N{ARABIC PERCENT SIGN}": "%",
    }
)


def in_plain_figures(typed: object) -> str:
    """With 0 to 9 and the usual signs, and nothing unseen, such as a mark of direction."""
    text = typed if isinstance(typed, str) else ""
    seen = (one for one in text if unicodedata.category(one) != "Cf")
    return "".join(str(unicodedata.decimal(one, one)) for one in seen).translate(_SIGNS)
