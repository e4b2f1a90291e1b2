"""Makes the different ways of writing one word the same, in any language."""

import re
import unicodedata

LONGEST_HEADING = 200
WORD_OR_NUMBER = re.compile(r"\d+|[^\W\d]+")
# Taking off accents does not reach these. A hamza on ya stays, as it tells "winner" from a name.
_ALIKE = str.maketrans("łةىئ", "lهيء", "\N{ARABIC TATWEEL}¿¡؟")  # noqa: RUF001
_ARABIC_THE = re.compile(r"\b(ال|لل)+(?=\w\w)")


def plain(text: str) -> str:
    words = text[:LONGEST_HEADING].lower().replace("_", " ").replace("’", "'").split()
    return " ".join(words).strip("#*.:!? ")


def folded(text: str) -> str:
    """As `plain`, and with no accents, and no "the" on the front of an Arabic word."""
    letters = unicodedata.normalize("NFKD", plain(text).translate(_ALIKE))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _ARABIC_THE.sub("", bare).strip()


def as_listed(phrase: str) -> str:
    """How a folded phrase is looked up. 1 stands for any number."""
    return " ".join("1" if one.isdecimal() else one for one in WORD_OR_NUMBER.findall(phrase))
