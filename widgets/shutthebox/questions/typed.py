"""A number as it comes from a keyboard of any language."""

import unicodedata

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
