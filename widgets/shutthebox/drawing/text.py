"""Estimates the width of text, and wraps it. The device chooses the font, so this is generous."""

import re
import unicodedata
from functools import lru_cache

# Widths in ems. Each is at least that in DejaVu Sans Bold, the widest of the usual fonts.
_WIDTHS = {
    letter: width
    for letters, width in (
        (" ijlI.,'’\N{LATIN SMALL LETTER DOTLESS I}", 0.38),
        ("ftr()-:;!/ł¡", 0.5),
        ("abcdeghknopqsuvxyz0123456789?_–“”¿„«»ßøđ", 0.72),
        ("ABCDEFGHJKLNOPQRSTUVXYZ+=×−ŁØĐ", 0.85),
        ("mwMW%", 1.11),
        # Arabic letters are narrower when they are joined to the next, as most are.
        ("\N{ARABIC LETTER ALEF}،؛", 0.4),
        ("ءبتثنيدذرزلةه؟", 0.62),
        ("جحخعغفقكمو", 0.75),
        ("سشصضطظى", 1.05),
    )
    for letter in letters
}
_ANY_OTHER = 1.3
# The last letter of an Arabic word may have a tail, which is this much wider.
_TAIL = 0.42
# These two patterns are compiled on first use, as wide character sets are slow to compile.
_WITH_A_TAIL = "[بتثنيئلفقكسشصض](?![ء-ي])"
# A line does not end at a no-break space, or inside a sum that is being kept in order.
_WORD = r"(?:\u2066[^\u2069]*\u2069|[\S\u00a0\u202f])+"


def text_width(text: str, size: float) -> float:
    tails = 0 if text.isascii() else len(re.findall(_WITH_A_TAIL, text))
    return size * (sum(map(_width_of, text)) + tails * _TAIL)


@lru_cache(maxsize=1024)
def _width_of(letter: str) -> float:
    """Returns a character's width in ems. Accents and bidi controls have none."""
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.category(letter) == "Zs" and unicodedata.east_asian_width(letter) != "F":
        return _WIDTHS[" "]
    without_accent = unicodedata.normalize("NFD", letter)[0]
    return _WIDTHS.get(without_accent, _ANY_OTHER)


def size_to_fit(text: str, room: float, biggest: float) -> float:
    """Returns the biggest font size, up to `biggest`, at which the text fits in `room`."""
    return min(biggest, round(room / (text_width(text, 1) or _WIDTHS[" "]), 1))


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Breaks text into lines that fit. A word is split only if it is longer than a whole line."""
    lines: list[str] = []
    for word in re.findall(_WORD, text):
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if text_width(lines[-1] + letter, size) > room:
                lines.append("")
            lines[-1] += letter
    return lines
