"""How much room words need. The font is whatever the device has, so this is generous."""

# In ems, each at least as wide as in DejaVu Sans Bold, which is the widest of the usual fonts.
_WIDTHS = {
    letter: width
    for letters, width in (
        (" ijlI.,'’", 0.38),
        ("ftr()-:;!/", 0.5),
        ("abcdeghknopqsuvxyz0123456789?_–“”", 0.72),
        ("ABCDEFGHJKLNOPQRSTUVXYZ+=×−", 0.85),
        ("mwMW%", 1.11),
    )
    for letter in letters
}
_ANY_OTHER = 1.3


def text_width(text: str, size: float) -> float:
    return size * sum(_WIDTHS.get(letter, _ANY_OTHER) for letter in text)


def size_to_fit(text: str, room: float, biggest: float) -> float:
    return min(biggest, round(room / text_width(text or " ", 1), 1))


def wrapped(text: str, size: float, room: float) -> list[str]:
    """Lines that each fit. A word is broken only if it is too long for a line of its own."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if text_width(lines[-1] + letter, size) > room:
                lines.append("")
            lines[-1] += letter
    return lines
