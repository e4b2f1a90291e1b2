"""Makes the different ways of writing one word the same, in any language."""

import re
import unicodedata

LONGEST_HEADING = 200
# Taking off accents does not reach these. A hamza on ya stays, as it tells "winner" from a name.
_ALIKE = str.maketrans("łةىئ", "lهيء", "\N{ARABIC TATWEEL}¿¡؟")  # noqa: RUF001
_ARABIC_THE = re.compile(r"\b(ال|لل)+(?=\w\w)")


def plain(text: str) -> str:
    words = text[:LONGEST_HEADING].lower().replace("_", " ").replace("’", "'").split()
    return " ".join(words).strip("#*.:!? ")


def words_in(text: str) -> list[str]:
    """Its words and numbers, with no capitals, no accents and no Arabic article."""
    letters = unicodedata.normalize("NFKD", plain(text).translate(_ALIKE))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"\d+|[^\W\d]+|[%×]", _ARABIC_THE.sub("", bare))
