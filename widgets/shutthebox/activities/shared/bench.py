"""What the lab and the designer share: a card with controls, buttons and results."""

from collections.abc import Sequence
from typing import Any

from ...drawing.shapes import Picture
from ...page.presenter import Message, View


def bench_view(kind: str, text: str, message: Message, **parts: Any) -> View:
    return {
        "label": f"{kind}: {text}",
        "kind": kind,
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
        "read_aloud": "Read aloud",
    } | parts


def panel(title: str, note: str, facts: dict[str, str], buttons: Sequence[View] = ()) -> View:
    return {"title": title, "note": note, "facts": list(facts.items()), "buttons": list(buttons)}


def chart(
    title: str, picture: Picture, columns: Sequence[str], rows: Sequence[Sequence[str]]
) -> View:
    table = {"columns": columns, "rows": rows}
    return {"title": title, "svg": picture.svg(), "open": "Show as a table", "table": table}
