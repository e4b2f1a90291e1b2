"""A page of a PDF to write and draw on, in any language."""

from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from math import inf

from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from ..drawing.picture import Picture
from ..drawing.shapes import NONE, Box, Dot, Image, Label, Line, Shape
from ..locale import ENGLISH, Language, say, translate
from ..locale.direction import without_bidi_controls
from .errors import NoRoomError
from .fonts import Font, Piece, english_font
from .lines import wrapped

SIZES = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN = 42
LINE_SPACING = 1.35
# The scales that are tried in turn, until some text or a whole page fits.
SCALES = (1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7)
# Labels are shrunk, as the embedded fonts are wider than a screen's.
LABEL_SCALE = 0.9


def one_page(
    title: str,
    paper_size: str,
    language: Language,
    fill: "Callable[[Paper], None]",
    footer: str = "shutthebox",
) -> bytes:
    """Makes a PDF by calling `fill`. If a translation is too long, the page is scaled down."""

    def at(zoom: float) -> bytes:
        paper = Paper(title, paper_size, language, zoom)
        fill(paper)
        return paper.finish(footer)

    for zoom in SCALES[:-1]:
        with suppress(NoRoomError):
            return at(zoom)
    return at(SCALES[-1])


class Paper:
    """One page of a PDF. Text is translated, and colours are printed as greys.

    `x` and `y` are in points, from the margins at the top corner where reading starts. So in a
    right-to-left language `x` is from the right, which moves a picture but never mirrors it.
    """

    def __init__(
        self,
        title: str,
        paper_size: str,
        language: Language,
        zoom: float = 1,
        in_any_alphabet: bool = False,
    ) -> None:
        self._is_plain_english = language is ENGLISH and not in_any_alphabet
        self.language, self._file = language, BytesIO()
        full_width, self._full_height = (side / zoom for side in SIZES[paper_size])
        self._margin = MARGIN / zoom
        self.width = full_width - 2 * self._margin
        self.height = self._full_height - 2 * self._margin
        self._canvas = Canvas(self._file, SIZES[paper_size], invariant=True, lang=language.code)
        self._canvas.setTitle(without_bidi_controls(self.words(title)))
        self._canvas.setAuthor("shutthebox")
        if zoom != 1:
            self._canvas.scale(zoom, zoom)

    def words(self, text: str) -> str:
        """Translates text into the page's language."""
        return translate(text, self.language)

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        """Measures translated text, set on one line."""
        return self._font(bold).width(" ".join(self.words(text).split()), size)

    def height_of(self, text: str, size: float, width: float) -> float:
        """Measures translated text, wrapped as `write` would wrap it."""
        size, lines = _fitted(self.words(text), self._font(False), size, width, inf)
        return len(lines) * size * LINE_SPACING

    def label_width(self, text: str, size: float) -> float:
        return self.width_of(text, size * LABEL_SCALE, bold=True)

    def heading(self, title: str, aside: str = "") -> float:
        """Writes the title, with `aside` in the far corner. Returns the y below them."""
        title_width, aside_width = self.width_of(title, 20, bold=True), self.width_of(aside, 11)
        scale = min((self.width - 12) / (title_width + aside_width), 1)
        if scale < SCALES[-1]:
            raise too_long(self.words(title))
        self.write(0, 0, title, 20 * scale, bold=True)
        self.write(self.width - aside_width * scale, 9 * scale, aside, 11 * scale)
        return 36

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 11,
        bold: bool = False,
        width: float = 0,
        height: float = inf,
    ) -> float:
        """Writes text, wrapped, and shrunk if it must be. Returns the y of the next line."""
        font, words = self._font(bold), self.words(text)
        size, lines = _fitted(words, font, size, width or self.width - x + 1, height)
        # A caller that gives a height has already made sure that there is room.
        if height == inf and y + len(lines) * size * LINE_SPACING > self.height + 4:
            raise too_long(words)
        self._canvas.setFont(font.name, size)
        self._canvas.setFillGray(0)
        for line in lines:
            left = self._margin + self._left(x, font.width(line, size))
            self._draw_pieces(
                font.pieces(line, self.language.direction), left, self._up(y + size), size
            )
            y += size * LINE_SPACING
        return y

    def draw(self, *shapes: Shape) -> None:
        """Draws parts of the page itself, such as a table, which are mirrored for right-to-left."""
        self._draw_shapes([self._from_the_left(shape) for shape in shapes], 0, 0, 1)

    def fit(self, picture: Picture, x: float, y: float, width: float, height: float) -> None:
        """Draws a picture in the middle of a space, shrunk if it must be."""
        picture = picture.in_language(self.language)
        scale = min(width / picture.width, height / picture.height, 1)
        left, top = (width - picture.width * scale) / 2, (height - picture.height * scale) / 2
        self.draw_picture(picture, x + left, y + top, scale)

    def draw_picture(self, picture: Picture, x: float, y: float, scale: float) -> None:
        """Draws a picture with its top corner at (x, y)."""
        picture = picture.in_language(self.language)
        self._draw_shapes(list(picture.shapes), self._left(x, picture.width * scale), y, scale)

    def in_reading_order(self, pictures: list[Picture]) -> list[Picture]:
        """Reverses pictures for a right-to-left language, as `beside` always starts at the left."""
        return pictures[::-1] if self.language.is_right_to_left else pictures

    def turn_over(self, footer: str) -> None:
        self.write(0, self.height + 6, footer, 7.5, height=15)
        self._canvas.showPage()

    def finish(self, footer: str) -> bytes:
        """Writes the footer, and returns the PDF."""
        self.turn_over(footer)
        self._canvas.save()
        return self._file.getvalue()

    def _font(self, bold: bool) -> Font:
        if self._is_plain_english:
            return english_font(bold)
        # HarfBuzz is imported only here, as English needs no shaping.
        from .shaping import shaping_font

        return shaping_font(bold)

    def _left(self, x: float, width: float) -> float:
        """Converts the x of something so wide into its distance from the left margin."""
        return self.width - x - width if self.language.is_right_to_left else x

    def _up(self, y: float) -> float:
        """Converts y into the PDF's own coordinate, which is measured from the bottom."""
        return float(self._full_height - self._margin - y)

    def _from_the_left(self, shape: Shape) -> Shape:
        match shape:
            case Box() | Image():
                return replace(shape, x=self._left(shape.x, shape.width))
            case Line():
                return replace(shape, x=self._left(shape.x, shape.across))
            case Label():
                return replace(shape, x=self._left(shape.x, 0), text=self.words(shape.text))
            case Dot():
                return replace(shape, x=self._left(shape.x, 0))

    def _draw_pieces(self, pieces: list[Piece], x: float, y: float, size: float) -> None:
        for piece in pieces:
            self._canvas.drawString(x + piece.across * size, y + piece.up * size, piece.letters)

    def _draw_shapes(self, shapes: list[Shape], left: float, y: float, scale: float) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(self._margin + left, self._up(y))
        canvas.scale(scale, scale)
        for shape in shapes:
            self._draw_shape(shape)
        canvas.restoreState()

    def _draw_shape(self, shape: Shape) -> None:
        canvas, x, y = self._canvas, shape.x, -shape.y
        if isinstance(shape, Image):
            pixels = ImageReader(BytesIO(b64decode(shape.data)))
            canvas.drawImage(pixels, x, y - shape.height, shape.width, shape.height, mask="auto")
            return
        canvas.setLineWidth(shape.weight if isinstance(shape, Line) else 1)
        canvas.setDash([4, 3] if isinstance(shape, Box) and shape.dashed else [])
        fill = NONE if isinstance(shape, Line) else shape.fill
        stroke = NONE if isinstance(shape, Label) else shape.stroke
        canvas.setFillGray(_grey(fill))
        canvas.setStrokeGray(_grey(stroke))
        paint = {"fill": int(fill != NONE), "stroke": int(stroke != NONE)}
        match shape:
            case Box():
                canvas.roundRect(
                    x, y - shape.height, shape.width, shape.height, shape.corner, **paint
                )
            case Dot():
                canvas.circle(x, y, shape.radius, **paint)
            case Line():
                across, down, lift = shape.across, shape.down, shape.arch * 4 / 3
                near = (x + across / 3, y - down / 3 + lift)
                far = (x + across * 2 / 3, y - down * 2 / 3 + lift)
                canvas.bezier(x, y, *near, *far, x + across, y - down)
            case Label():
                font, size = self._font(bold=True), shape.size * LABEL_SCALE
                line = " ".join(shape.text.split())
                canvas.setFont(font.name, size)
                left = x if shape.starts else x - font.width(line, size) / 2
                self._draw_pieces(font.pieces(line), left, -shape.baseline, size)


def too_long(words: str) -> NoRoomError:
    # Translators: {words} is a sentence from a worksheet.
    return NoRoomError(say("This is too long to fit on the page: {words}", words=words))


def _fitted(
    words: str, font: Font, biggest: float, width: float, height: float
) -> tuple[float, list[str]]:
    """Returns the biggest font size that fits, and the lines at that size."""
    for size in (biggest * scale for scale in SCALES):
        lines = wrapped(words, font, size, width)
        is_narrow_enough = all(font.width(line, size) <= width for line in lines)
        if is_narrow_enough and len(lines) * size * LINE_SPACING <= height:
            return size, lines
    raise too_long(words)


def _grey(colour: str) -> float:
    """Converts a colour to a grey. Dark ones go to black, and fills stay pale, to write on."""
    if colour == NONE:
        return 1
    red, green, blue = HexColor(colour).rgb()
    light = float(0.3 * red + 0.59 * green + 0.11 * blue)
    return 0 if light < 0.4 else light if light < 0.6 else (1 + light) / 2
