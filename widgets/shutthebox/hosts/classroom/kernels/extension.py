"""Runs in a pupil's kernel, before the notebook: gives its Page a line to the class."""

import random
from typing import Any

from ipykernel.comm import Comm

from ....locale.serialisation import to_json
from ....runtime.class_line import ClassLine, Limits
from ....runtime.page import current_page
from ....runtime.rounds import Round

# The comm that carries the line. The server lets no browser read it or write to it.
CLASS_COMM = "shutthebox.class"


def load_ipython_extension(shell: Any) -> None:
    page = current_page()
    # The `comm` package would do, but reaches no kernel before ipykernel 6.18.
    server = Comm(target_name=CLASS_COMM, comm_id=CLASS_COMM)
    line = ClassLine(
        announce=lambda kind, settings: server.send({"game": kind, "settings": settings}),
        report=lambda report: server.send({"report": report}),
        report_progress=lambda game: server.send({"progress": game}),
        report_work=lambda work: server.send({"work": to_json(work)}),
        report_save=lambda save: server.send({"save": save}),
    )

    def receive(message: dict[str, Any]) -> None:
        news = message["content"]["data"]
        if "round" in news:
            line.start(Round.from_dict(news["round"]))
        elif "limits" in news:
            line.limit(Limits(*news["limits"]))
        elif "seed" in news:
            random.seed(news["seed"])
        elif "describe" in news:
            server.send({"planned": to_json([activity.planned() for activity in page.activities])})

    def count_the_cell(about: object) -> None:
        # Voila first runs a line of its own, which sets this variable and is not counted.
        if "VOILA_KERNEL_ID" in page.environment:
            page.cells_run += 1

    server.on_msg(receive)
    shell.events.register("pre_run_cell", count_the_cell)
    page.class_line = line
