"""What one trial run found out about a notebook."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from ...runtime.mistakes import Mistake

if TYPE_CHECKING:
    from ...drawing.images import SmallImage
    from ...printing.worksheets import OwnQuestion
    from ...runtime.frames import Frame
    from ...runtime.work import Job, Outcome

OutputKind = Literal[
    "activity",
    "restyled activity",
    "widget",
    "picture",
    "markdown",
    "html",
    "svg",
    "text",
    "printed",
]
EffectKind = Literal["input", "program", "network", "thread", "file", "import", "widget"]


class Effect(NamedTuple):
    """Something that a cell did, which a host may be unable to do."""

    kind: EffectKind
    # The file's path, the module's name, or the full name of the ipywidgets class. Otherwise empty.
    subject: str
    cell: int
    line: int


class Output(NamedTuple):
    """One thing that a cell showed. A restyled activity has a layout or a script of its own."""

    kind: OutputKind
    type_name: str
    # The Markdown, the HTML, the SVG or the text.
    content: str = ""
    # What an SVG is a picture of.
    description: str = ""
    # An activity's index in `Findings.previews`.
    preview: int = 0


class Preview(NamedTuple):
    """How an activity looks to a new visitor."""

    frame: "Frame"
    # Its still picture.
    svg: str
    description: str


class Failure(NamedTuple):
    """Why a run did not finish. In a crash, the child process ended without a word."""

    kind: Literal["error", "timeout", "crash"]
    error_type: str = ""
    error_repr: str = ""
    # None if the error came through no line of the notebook.
    mistake: Mistake | None = None

    @property
    def in_words(self) -> str:
        if self.kind == "timeout":
            return "Its cells ran for too long."
        if self.kind == "crash":
            return "It stopped the Python that was trying it."
        return f"{self.mistake.location}: {self.mistake.cause}" if self.mistake else self.error_repr


class Findings(NamedTuple):
    """After a failure, only the effects up to that moment are known."""

    failure: Failure | None = None
    # In the order in which they first happened.
    effects: Sequence[Effect] = ()
    # How long the cells took.
    seconds: float = 0
    # A list for each cell, which is empty if the cell is left off the page.
    outputs: Sequence[Sequence[Output]] = ()
    # Whether any cell printed, even one that is left off the page.
    prints: bool = False
    leaves_a_thread: bool = False
    # The name of each module that this run was the first to load.
    modules: frozenset[str] = frozenset()
    # The first cell with each kind of code that activities must call, or 0 if there is none.
    own_strategy_cell: int = 0
    own_rule_cell: int = 0
    own_rules_class_cell: int = 0
    # For each cell, the editions of the activities that it shows.
    editions: Sequence[Sequence[str]] = ()
    has_hand_in: bool = False
    questions: Sequence["OwnQuestion"] = ()
    images: tuple["SmallImage", ...] = ()
    # One for each activity on the page.
    previews: Sequence[Preview] = ()
    # The query of a link that would change no setting.
    usual_link: str = ""
    # The jobs behind the previews, but for any that need NumPy or the notebook's own code.
    prepared: Sequence[tuple["Job", "Outcome"]] = ()
