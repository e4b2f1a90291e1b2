"""The bench: a pane with controls, panels of figures and charts. bench.js draws it."""

from collections.abc import Mapping, Sequence
from itertools import starmap
from typing import TypedDict

from ...drawing.picture import Picture
from ...engine.words import percent
from ...locale import joined, say
from ...ui.controls import ControlView
from ...ui.listening import READ_ALOUD, SILENCE
from ...ui.stills import StillPart, StillText, chosen_options, named_value, pane_still
from ...ui.views import ButtonView, Message, PaneView


class PanelView(TypedDict):
    title: str
    note: str
    # Each is a label and its figure.
    facts: Sequence[tuple[str, str]]
    buttons: Sequence[ButtonView]


class ChartTableView(TypedDict):
    """A chart's figures as text. The first cell of each row is its heading."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class ChartView(TypedDict):
    title: str
    svg: str
    # The label that unfolds the table.
    open: str
    table: ChartTableView


class BenchView(PaneView):
    # Changing one sends the action "change" at once.
    controls: Sequence[ControlView]
    # The main buttons, which are above the message.
    runs: Sequence[ButtonView]
    panels: Sequence[PanelView]
    charts: Sequence[ChartView]
    # The lesser buttons, which come last.
    extras: Sequence[ButtonView]


def bench_view(
    heading: str,
    text: str,
    message: Message,
    *,
    progress: str = "",
    controls: Sequence[ControlView] = (),
    runs: Sequence[ButtonView] = (),
    panels: Sequence[PanelView] = (),
    charts: Sequence[ChartView] = (),
    extras: Sequence[ButtonView] = (),
) -> BenchView:
    return {
        "label": joined(": ", [heading, text]),
        "heading": heading,
        "text": text,
        "progress": progress,
        "controls": list(controls),
        "runs": list(runs),
        "message": message.view(),
        "panels": list(panels),
        "charts": list(charts),
        "extras": list(extras),
        "speech": message.text,
        "reading": message.text or text,
        "read_aloud": READ_ALOUD,
        "silence": SILENCE,
    }


def panel(
    title: str, note: str, facts: Mapping[str, str], buttons: Sequence[ButtonView] = ()
) -> PanelView:
    return {"title": title, "note": note, "facts": list(facts.items()), "buttons": list(buttons)}


def chart(title: str, picture: Picture, table: ChartTableView) -> ChartView:
    # Translators: Opens a chart's figures, in rows and columns.
    as_a_table = say("Show as a table")
    return {"title": title, "svg": picture.svg(), "open": as_a_table, "table": table}


def with_share(figure: str, share: float) -> str:
    """Writes a figure with its percentage, such as "12 (4.8%)"."""
    return joined("", [figure, " (", percent(share), ")"])


def bench_still(view: BenchView) -> list[StillPart]:
    """Shows what each menu is set to, then the charts, then the panels."""
    body: list[StillPart] = [*chosen_options(view["controls"])]
    for drawn in view["charts"]:
        body += [StillText(drawn["title"], 16), drawn["svg"]]
    for figures in view["panels"]:
        body += [StillText(figures["title"], 16), *starmap(named_value, figures["facts"])]
    return pane_still(view, body)
