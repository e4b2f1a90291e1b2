"""A sheet of paper to draw on, measured in points from its top left corner."""

from io import BytesIO

from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ..drawing.shapes import NONE, Box, Dot, Label, Line, Picture, Shape

SIZES = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN = 42

# ReportLab ships these, and embeds them, so that × and − print the same everywhere.
PLAIN, BOLD = "Vera", "VeraBd"
for _name in (PLAIN, BOLD):
    pdfmetrics.registerFont(TTFont(_name, f"{_name}.ttf"))


class Sheet:
    """`x` and `y` are within the margins. Every colour is printed as a grey."""

    def __init__(self, title: str, paper: str) -> None:
        self._file = BytesIO()
        full_width, self._full_height = SIZES[paper]
        self.width, self.height = full_width - 2 * MARGIN, self._full_height - 2 * MARGIN
        self._canvas = Canvas(self._file, SIZES[paper], invariant=True, lang="en-GB")
        self._canvas.setTitle(title)
        self._canvas.setAuthor("shutthebox")

    def heading(self, title: str, aside: str = "") -> float:
        """Returns where the page's contents can start."""
        self.write(0, 0, title, 20, bold=True)
        self.write(self.width - pdfmetrics.stringWidth(aside, PLAIN, 11), 9, aside)
        return 36

    def write(
        self, x: float, y: float, text: str, size: float = 11, bold: bool = False, width: float = 0
    ) -> float:
        """Wrapped text. Returns where the next line would start."""
        font = BOLD if bold else PLAIN
        self._canvas.setFont(font, size)
        self._canvas.setFillGray(0)
        # simpleSplit would break at a no-break space.
        joined = text.replace("\N{NO-BREAK SPACE}", "·")
        for line in simpleSplit(joined, font, size, width or self.width - x + 1):
            self._canvas.drawString(MARGIN + x, self._up(y + size), line.replace("·", " "))
            y += size * 1.35
        if y > self.height + MARGIN / 2:
            raise ValueError(f"This runs off the page: {text}")
        return y

    def draw(self, *shapes: Shape) -> None:
        self.place(Picture(0, 0, shapes, ""), 0, 0, 1)

    def fit(self, picture: Picture, x: float, y: float, width: float, height: float) -> None:
        """In the middle of a space, shrunk if it must be."""
        scale = min(width / picture.width, height / picture.height, 1)
        left, top = (width - picture.width * scale) / 2, (height - picture.height * scale) / 2
        self.place(picture, x + left, y + top, scale)

    def place(self, picture: Picture, x: float, y: float, scale: float) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(MARGIN + x, self._up(y))
        canvas.scale(scale, scale)
        for shape in picture.shapes:
            self._draw(shape)
        canvas.restoreState()

    def finish(self, footer: str = "shutthebox") -> bytes:
        self.write(0, self.height + 6, footer, 7.5)
        self._canvas.save()
        return self._file.getvalue()

    def _up(self, y: float) -> float:
        return float(self._full_height - MARGIN - y)

    def _draw(self, shape: Shape) -> None:
        canvas, x, y = self._canvas, shape.x, -shape.y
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
                # Vera is wider than the screen's fonts.
                canvas.setFont(BOLD, shape.size * 0.9)
                show = canvas.drawString if shape.starts else canvas.drawCentredString
                show(x, -shape.baseline, shape.text)


def _grey(colour: str) -> float:
    """Dark colours go to black, and fills stay pale enough to photocopy and to write on."""
    if colour == NONE:
        return 1
    red, green, blue = HexColor(colour).rgb()
    light = float(0.3 * red + 0.59 * green + 0.11 * blue)
    return 0 if light < 0.4 else light if light < 0.6 else (1 + light) / 2
