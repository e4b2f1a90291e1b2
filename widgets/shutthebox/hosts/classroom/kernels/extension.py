"""Runs in a pupil's kernel, before the notebook: gives its Page a line to the class."""

from typing import Any

from ipykernel.comm import Comm

from ....locale.serialisation import to_json
from ....runtime.class_line import ClassLine, Limits
from ....runtime.page import current_page
from ....runtime.rounds import Round

# The comm that carries it. The server keeps this from the browser, in both directions.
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
    )

    def hear(message: dict[str, Any]) -> None:
        said = message["content"]["data"]
        if "round" in said:
            line.start(Round.from_dict(said["round"]))
        elif "limits" in said:
            line.limit(Limits(*said["limits"]))
        elif "describe" in said:
            server.send({"planned": to_json([activity.planned() for activity in page.activities])})

    def count_the_cell(about: object) -> None:
        # Voila first runs a line of its own, which sets this.
        if "VOILA_KERNEL_ID" in page.environment:
            page.cells_run += 1

    server.on_msg(hear)
    shell.events.register("pre_run_cell", count_the_cell)
    page.class_line = line
