"""Runs in a pupil's kernel, before the notebook: gives its Page a line to the class."""

from typing import Any

from ipykernel.comm import Comm

from ....page.class_line import ClassLine
from ....page.page import current_page
from ....page.rounds import Round

# The comm that carries it. The server keeps this from the browser, in both directions.
CLASS_COMM = "shutthebox.class"


def load_ipython_extension(shell: object) -> None:
    # The `comm` package would do, but reaches no kernel before ipykernel 6.18.
    server = Comm(target_name=CLASS_COMM, comm_id=CLASS_COMM)
    line = ClassLine(
        announce=lambda kind, settings: server.send({"game": kind, "settings": settings}),
        report=lambda report: server.send({"report": report}),
        report_progress=lambda game: server.send({"progress": game}),
    )

    def start_round(message: dict[str, Any]) -> None:
        line.start(Round.from_dict(message["content"]["data"]))

    server.on_msg(start_round)
    current_page().class_line = line
