"""How quickly a busy class of 300 answers: python -m benchmarks.busy_class [SECONDS]

It needs no browser. It gives the p95 of action to reply during heavy work, and the longest time
for which each kind of work holds the server's event loop.
"""

import base64
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from benchmarks import crowd as crowds
from benchmarks.long_games import BIG, CAMP, board_after, table_after_a_game
from benchmarks.measuring import PLAY
from scripts.pupils import Pupil
from scripts.servers import Server, a_class, running

BENCH = "/voila/render/probability-bench.ipynb"
OTHER_LESSON = "/voila/render/what-are-the-chances.ipynb"
SLOWEST_LESSONS = (
    "sum-and-difference",
    "ways-to-score",
    "invent-a-game",
    "is-camp-dice-fair",
    "probability-bench",
)
PUPILS, IN_THE_LAB = 300, 5
LOOP_TIMER = Path(__file__).with_name("loop_timer.py")


@contextmanager
def heavy_work(server: Server) -> Iterator[None]:
    """Meanwhile, five pupils run the biggest lab over and over, and the teacher adds sheets."""
    stop = threading.Event()

    def run_the_lab(number: int) -> int:
        pupil, runs = Pupil(server.url), 0
        pupil.fetch(f"{server.printed('Pupils')}&then=/shutthebox/")
        pupil.open(BENCH)
        # The bench's second lab is for Camp Dice.
        pupil.turn_to("lab", last=number % 2 == 0)
        biggest = {"players": 30, "markers": 10} if number % 2 == 0 else {"rival": "best"}
        pupil.act("change", values=biggest)
        while not stop.is_set():
            if runs % 10 == 0:
                pupil.act("clear")
            view = pupil.act("run", count=10_000, moving=True)
            while view["tick"]:
                # A browser waits this long between the frames in which the chart fills.
                time.sleep(view["tick"] / 1000)
                view = pupil.act("tick")
            if runs % 10 == 0:
                pupil.act("reveal")
            runs += 1
        pupil.leave()
        return runs

    def add_sheets() -> list[str]:
        teacher = Pupil(server.url)
        teacher.open_as_the_teacher(server.printed("Teacher"))
        # The biggest that can be added, and then the slowest to read, which has too many results.
        named = "".join(f"{f'Pupil {n}':<46},78\n" for n in range(19_990))
        said = []
        for sheet in (f"Name,Score\n{named}", "78,78,78,78,78,78,78,78\n" * 25_000):
            file = ["class.csv", base64.b64encode(sheet.encode()).decode()]
            teacher.turn_to("class-results").act("ping")
            view = teacher.act("upload", files=[file])
            if view["review"]:
                view = teacher.act("accept")
            said.append(view["message"]["text"])
        teacher.drop()
        return said

    with ThreadPoolExecutor(IN_THE_LAB + 1) as threads:
        labs, sheets = threads.map(run_the_lab, range(IN_THE_LAB)), threads.submit(add_sheets)
        try:
            yield
        finally:
            stop.set()
        print(f"  Meanwhile: {sum(labs)} runs of 10,000. The teacher saw: {sheets.result()}")


def visit(server: Server, path: str, saved: dict[str, str] | None = None) -> None:
    pupil = Pupil(server.url)
    pupil.fetch(f"{server.printed('Pupils')}&then=/shutthebox/")
    pupil.open(path, saved=saved)
    pupil.leave()


def other_work(
    server: Server, teacher: Pupil, crowd: crowds.Crowd
) -> dict[str, Callable[[], object]]:
    """Everything else that is known to take a while, in a class that has played."""
    saves = [
        (PLAY, board_after(1, **BIG, players=8, turns=20)),
        (CAMP, table_after_a_game(players=30, markers=10)),
    ]

    def steer() -> None:
        teacher.turn_to("steering").act("pause")
        teacher.act("unpause")

    def start_a_round() -> None:
        dialog = teacher.turn_to("desk").act("new_round")["dialog"]
        controls = [control for section in dialog["sections"] for control in section["controls"]]
        values = {control["name"]: control["value"] for control in controls if "name" in control}
        teacher.act("start_round", values=values | {"cards": 9, "same_rules": True})

    def move_the_class() -> None:
        for lesson in SLOWEST_LESSONS:
            title = teacher.turn_to("steering").view["title"]
            teacher.act("change", values={"lesson": lesson})
            while teacher.view["title"] == title:
                teacher.socket.receive()

    def restore_games() -> None:
        for path, saved in saves:
            visit(server, path, saved)

    def open_the_teachers_pages() -> None:
        for path in ("/shutthebox/", "/shutthebox/notes/products", "/shutthebox/printables"):
            teacher.fetch(path)
        second, projector = Pupil(server.url), Pupil(server.url)
        second.open_as_the_teacher(server.printed("Teacher"))
        projector.open_as_the_projector(teacher)
        second.drop()
        projector.drop()

    return {
        "restoring the longest games": restore_games,
        "a first visit in Arabic": lambda: visit(server, f"{PLAY}?lang=ar"),
        "the teacher's other pages": open_the_teachers_pages,
        "downloading the results": lambda: teacher.turn_to("desk").act("download"),
        "pausing and resuming": steer,
        "a new round": start_a_round,
        "moving through five lessons": move_the_class,
        "everyone opening another lesson": lambda: crowd.open(server.url + OTHER_LESSON),
    }


def main(seconds: int) -> None:
    crowds.PLAY_SECONDS = seconds
    started: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "holds")
        with running([sys.executable, LOOP_TIMER, log, *a_class("play", PUPILS)[3:]]) as server:
            started["everyone joining"] = time.time()
            crowd, teacher = crowds.Crowd([], PUPILS), Pupil(server.url)
            teacher.open_as_the_teacher(server.printed("Teacher"))
            crowd.open(server.printed("Pupils"))
            started["the labs and the sheets"] = time.time()
            with heavy_work(server):
                print(f"Action to reply during heavy work, p95: {crowd.play():.0f} ms")
            for name, work in other_work(server, teacher, crowd).items():
                started[name] = time.time()
                work()
                # By the time that this is answered, the server has caught up.
                crowd.pupils[-1].act("ping")
            ended = time.time()
            for device in (teacher, *crowd.pupils):
                device.drop()
        holds = [[*map(float, line.split())] for line in log.read_text().splitlines()]

    print("The longest hold of the event loop, by the clock and in CPU time:")
    for name, start, end in zip(
        started, started.values(), [*started.values(), ended][1:], strict=True
    ):
        during = [(wall, cpu) for when, wall, cpu in holds if start <= when < end] or [(0, 0)]
        wall, cpu = (1000 * max(lengths) for lengths in zip(*during, strict=True))
        print(f"  {name}: {wall:.0f} ms, {cpu:.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else crowds.PLAY_SECONDS)
