"""What the lab and the designer share: a card with controls, buttons and results."""

from collections.abc import Sequence
from itertools import starmap
from typing import Any

from ...drawing.picture import Picture
from ...engine.words import percent
from ...locale import joined, say
from ...runtime.presenter import Untyped
from ...ui.stills import StillPart, StillText, chosen_options, named_value, pane_still
from ...ui.views import Message


def bench_view(kind: str, text: str, message: Message, **parts: Any) -> Untyped:
    return {
        "label": joined(": ", [kind, text]),
        "heading": kind,
        "text": text,
        "progress": "",
        "controls": [],
        "runs": [],
        "message": message.view(),
        "panels": [],
        "charts": [],
        "extras": [],
        "speech": message.text,
        "reading": message.text or text,
        "read_aloud": say("Read aloud"),
    } | parts


def panel(title: str, note: str, facts: dict[str, str], buttons: Sequence[Untyped] = ()) -> Untyped:
    return {"title": title, "note": note, "facts": list(facts.items()), "buttons": list(buttons)}


def with_share(figure: str, share: float) -> str:
    """12 (4.8%)."""
    return joined("", [figure, " (", percent(share), ")"])


def chart(
    title: str, picture: Picture, columns: Sequence[str], rows: Sequence[Sequence[str]]
) -> Untyped:
    table = {"columns": columns, "rows": rows}
    # Translators: Opens a chart's figures, in rows and columns.
    as_a_table = say("Show as a table")
    return {"title": title, "svg": picture.svg(), "open": as_a_table, "table": table}


def bench_still(view: Untyped) -> list[StillPart]:
    """Shows what each menu is set to, then the charts, then the panels."""
    body: list[StillPart] = [*chosen_options(view["controls"])]
    for drawn in view["charts"]:
        body += [StillText(drawn["title"], 16), drawn["svg"]]
    for figures in view["panels"]:
        body += [StillText(figures["title"], 16), *starmap(named_value, figures["facts"])]
    return pane_still(view, body)
