"""Shapes a line in any language: python-bidi reorders it, and HarfBuzz joins its letters."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import uharfbuzz
from bidi import get_display

from .fonts import Font, Piece, dejavu_file, is_unseen

# This matches Hebrew and Arabic, with their vowels and joiners. It leaves out their numerals, which
# run from left to right.
_RIGHT_TO_LEFT = re.compile(
    "([\u0590-\u061b\u061d-\u065f\u066d-\u06ef\u06fa-\u08ff\u200c\u200d\ufb1d-\ufdff\ufe70-\ufefc]+)"
)
_FIRST_PRIVATE_CODE = 0xE000


class Glyph(NamedTuple):
    """One shaped letter, measured in ems. A vowel moves `across` and `up` to sit on its letter."""

    letter: str
    advance: float
    across: float = 0
    up: float = 0


class ShapingFont(Font):
    """A font that can set right-to-left and joined scripts."""

    def __init__(self, file: Path) -> None:
        super().__init__(file)
        face = uharfbuzz.Face(file.read_bytes())
        self._shaper, self._em = uharfbuzz.Font(face), face.upem
        self._letters = self._letter_for_each_glyph()
        # Widths are cached, as each word is measured again at every size that is tried.
        self._width_in_ems = lru_cache(maxsize=4096)(self._measure)

    def width(self, line: str, size: float) -> float:
        return size * self._width_in_ems(line)

    def pieces(self, line: str, direction: str | None = None) -> list[Piece]:
        pieces: list[Piece] = []
        across, follows_on = 0.0, False
        for glyph in self._glyphs(line, direction):
            is_plain = glyph == self._plain(glyph.letter)
            if follows_on and is_plain:
                pieces[-1] = pieces[-1]._replace(letters=pieces[-1].letters + glyph.letter)
            else:
                pieces.append(Piece(glyph.letter, across + glyph.across, glyph.up))
            across, follows_on = across + glyph.advance, is_plain
        return pieces

    def _measure(self, line: str) -> float:
        return sum(glyph.advance for glyph in self._glyphs(line, None))

    def _glyphs(self, line: str, direction: str | None) -> Iterator[Glyph]:
        """Yields a line's glyphs from left to right."""
        line = unicodedata.normalize("NFC", line)
        self.check_letters(line)
        for run in _RIGHT_TO_LEFT.split(_in_visual_order(line, direction)):
            if _RIGHT_TO_LEFT.fullmatch(run):
                yield from self._shaped(run[::-1])
            else:
                yield from (self._plain(letter) for letter in run if not is_unseen(letter))

    def _plain(self, letter: str) -> Glyph:
        glyph_number = self._face.charToGlyph[ord(letter)]
        return Glyph(letter, self._face.hmetrics[glyph_number][0] / self._em)

    def _shaped(self, word: str) -> Iterator[Glyph]:
        """Shapes one right-to-left run with HarfBuzz."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(word)
        buffer.direction = "rtl"
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer)
        for found, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            measures = (position.x_advance, position.x_offset, position.y_offset)
            yield Glyph(
                self._letters[found.codepoint], *(measure / self._em for measure in measures)
            )

    def _letter_for_each_glyph(self) -> list[str]:
        """Lists a character for each of the font's glyphs.

        ReportLab can draw only characters, so a joined form that Unicode lacks gets a private-use
        code.
        """
        face = self._face
        codes = {glyph: code for code, glyph in sorted(face.charToGlyph.items(), reverse=True)}
        spare = (code for code in count(_FIRST_PRIVATE_CODE) if code not in face.charToGlyph)
        for glyph, (advance, _) in enumerate(face.hmetrics):
            if glyph not in codes:
                code = codes[glyph] = next(spare)
                face.charToGlyph[code], face.charWidths[code] = glyph, 1000 * advance / self._em
        return [chr(codes[glyph]) for glyph in range(len(codes))]


@cache
def shaping_font(bold: bool) -> Font:
    return ShapingFont(dejavu_file(bold))


def _in_visual_order(line: str, direction: str | None) -> str:
    """Returns the letters from left to right, with brackets mirrored in right-to-left runs."""
    return str(get_display(line, base_dir={"ltr": "L", "rtl": "R", None: None}[direction]))
