"""Decides, from a trial run, whether a notebook can go on the site, and keeps its first screen."""

import ast
import tempfile
from collections.abc import Iterator, Sequence
from html import escape
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypedDict

from ...drawing.images import SmallImage
from ...lesson.gallery.lessons import Lesson
from ...printing.worksheets import OwnQuestion
from ...runtime.frames import Frame
from ...runtime.links import ON_A_SITE
from ...runtime.sources import Cell
from ..prose import as_image, html_of, with_pictures
from ..trial.findings import Effect, Findings, Output, Preview
from ..trial.parent import trial_runs
from .in_browser.pickling import pickled
from .in_browser.stand_ins import STOCK_WIDGETS
from .modules import BUILT_IN, LEFT_OUT, OF_NO_USE, is_among, pack_with
from .packs import FOR_EVERY_PAGE
from .pins import WHEELS, WHEELS_FOR_MATHS, WHEELS_FOR_SHEETS

LONGEST_SECONDS = 120
# Several runs show whether the notebook gives the same page each time.
RUNS = 3
PACKAGES = (
    "shutthebox",
    "IPython.display.display",
    "IPython.display.Markdown",
    *(pin.name for pin in WHEELS),
)
_NEVER_IN_A_BROWSER = {
    "input": "It asks for typed input",
    "program": "It runs another program",
    "network": "It uses the network",
    "thread": "It starts a thread",
}


class CannotRunError(Exception):
    """The message gives the cell and the reason."""


class FirstPicture(TypedDict):
    frame: Frame
    # HTML, for a browser that has no JavaScript.
    still: str


class Trial(NamedTuple):
    """What the site keeps from a notebook's trial runs."""

    # For each cell: its activities' indexes in `pictures`, and any other output as HTML.
    outputs: list[list[int | str]]
    # One for each activity, or None if the activity differs from visit to visit.
    pictures: list[FirstPicture | None]
    # The query of a link that would change nothing.
    usual_link: str
    # The pickled jobs and outcomes that the first screen needs.
    prepared: str
    uses_maths: bool
    # Packs that must come before its cells run, beyond those that every page has.
    needs_first: list[str]
    images: tuple[SmallImage, ...]
    questions: Sequence[OwnQuestion]


def try_notebook(lesson: Lesson, cells: list[Cell], standard_modules: tuple[str, ...]) -> Trial:
    """Raises `CannotRunError` for anything that a browser could not do."""
    needs_first: set[str] = set()
    for number, cell in enumerate(cells, start=1):
        if cell.kind == "code":
            needs_first.update(_packs_for(cell.source, number, standard_modules))
    # The site has none of the author's files, so the cells run in an empty folder.
    with (
        tempfile.TemporaryDirectory() as empty,
        trial_runs(lesson.path, LONGEST_SECONDS, {ON_A_SITE: "yes"}, Path(empty)) as every_run,
    ):
        runs = [_checked(run) for run in islice(every_run, RUNS)]
    if "numpy" in runs[0].modules and any("accept" in cell.source for cell in cells):
        needs_first.add("maths")
    return Trial(
        outputs=_same_outputs(runs, lesson),
        pictures=[*map(_picture_if_the_same, zip(*(run.previews for run in runs), strict=False))],
        usual_link=runs[0].usual_link,
        prepared=pickled(runs[0].prepared),
        uses_maths="shutthebox.maths.arrays" in runs[0].modules,
        needs_first=sorted(needs_first),
        images=tuple({image: None for run in runs for image in run.images}),
        questions=runs[0].questions,
    )


def _checked(run: Findings) -> Findings:
    for effect in run.effects:
        if why := _why_not_in_a_browser(effect):
            raise CannotRunError(f"cell {effect.cell}, line {effect.line}: {why}")
    if run.failure:
        raise CannotRunError(run.failure.in_words)
    for cell, outputs in enumerate(run.outputs, start=1):
        for output in outputs:
            if output.kind in ("widget", "restyled activity"):
                raise CannotRunError(
                    f"cell {cell}: It shows a widget that only Jupyter can draw "
                    f"({output.type_name}). The site draws our own, with no layout of their own."
                )
    return run


def _why_not_in_a_browser(effect: Effect) -> str:
    kind, subject = effect.kind, effect.subject
    if kind in _NEVER_IN_A_BROWSER:
        return f"{_NEVER_IN_A_BROWSER[kind]}, which a page on the site cannot do."
    if kind == "file":
        return f"It opens {subject}, and the site has none of your files."
    if kind == "import" and is_among(subject, LEFT_OUT):
        return f"It needs {subject}, which the site does not have."
    if kind == "widget" and is_among(subject, STOCK_WIDGETS):
        return f"It uses ipywidgets.{subject.rpartition('.')[2]}, which only Jupyter can draw."
    return ""


def _same_outputs(runs: list[Findings], lesson: Lesson) -> list[list[int | str]]:
    first, *others = ([_as_on_the_page(shown, lesson) for shown in run.outputs] for run in runs)
    for index, outputs in enumerate(first):
        if any(other[index] != outputs for other in others):
            raise CannotRunError(
                f"cell {index + 1}: It shows something different each time. "
                "On the site, only our widgets can do that."
            )
    return first


def _as_on_the_page(outputs: Sequence[Output], lesson: Lesson) -> list[int | str]:
    """Turns one cell's outputs into HTML and activities' indexes. What it printed comes first."""
    printed = "".join(output.content for output in outputs if output.kind == "printed")
    on_the_page: list[int | str] = [_as_text(printed)] if printed else []
    for output in outputs:
        if output.kind == "activity":
            on_the_page.append(output.preview)
        elif output.kind == "markdown":
            on_the_page.append(html_of(output.content, lesson))
        elif output.kind == "html":
            on_the_page.append(with_pictures(output.content, lesson.path.parent, {}))
        elif output.kind in ("picture", "svg"):
            on_the_page.append(as_image(output.content, output.description))
        elif output.kind == "text":
            on_the_page.append(_as_text(output.content))
    return on_the_page


def _picture_if_the_same(previews: Sequence[Preview]) -> FirstPicture | None:
    first = previews[0]
    if any(preview != first for preview in previews):
        return None
    return {"frame": first.frame, "still": as_image(first.svg, first.description)}


def _as_text(text: str) -> str:
    return f'<pre class="stb-printed">{escape(text)}</pre>'


def _packs_for(source: str, cell: int, standard_modules: tuple[str, ...]) -> Iterator[str]:
    """Reads a cell for the packs that it needs, even in code that a trial run does not reach."""
    nodes = [*ast.walk(_parsed(source, cell))]
    # A question calls its `accept` as it is made, so a trial run sees what that needs.
    accepting = [
        node.value for node in nodes if isinstance(node, ast.keyword) and node.arg == "accept"
    ]
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.Lambda) and node not in accepting:
            # The function may be called in the middle of a tap, too late to wait for NumPy.
            yield "maths"
        elif isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Gallery":
            why = "It shows a Gallery, and the site has its own."
            raise CannotRunError(f"cell {cell}, line {node.lineno}: {why}")
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "HandIn" and node.args:
            why = "It hands in functions, and pupils cannot write code on the site."
            raise CannotRunError(f"cell {cell}, line {node.lineno}: {why}")
        elif isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for module in (prefix + alias.name for alias in node.names):
                is_there = is_among(module, PACKAGES + BUILT_IN + standard_modules)
                if not is_there or is_among(module, OF_NO_USE + LEFT_OUT):
                    why = f"It imports {module}, which the site does not have."
                    raise CannotRunError(f"cell {cell}, line {node.lineno}: {why}")
                yield from _packs_with(module)


def _packs_with(module: str) -> tuple[str, ...]:
    if is_among(module, tuple(pin.name for pin in WHEELS_FOR_MATHS)):
        return ("maths",)
    if is_among(module, tuple(pin.name for pin in WHEELS_FOR_SHEETS)):
        return "maths", "sheets"
    if not is_among(module, PACKAGES + BUILT_IN) and pack_with(module) not in FOR_EVERY_PAGE:
        # That module may import any other part of the standard library.
        return "maths", "sheets", "library"
    return ()


def _parsed(source: str, cell: int) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError as error:
        why = f"SyntaxError: {error.msg}"
        if (error.text or "").lstrip().startswith(("%", "!")):
            why = "Lines that start with % or ! need Jupyter."
        raise CannotRunError(f"cell {cell}, line {error.lineno}: {why}") from None
