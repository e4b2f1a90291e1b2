"""What one pupil's long games cost a classmate: python -m benchmarks.long_games"""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from typing import Any
from urllib.parse import quote

from scripts.pupils import Pupil
from scripts.servers import a_class, running
from shutthebox import Game, Rules
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.camp.table.presenter import CampPresenter

from .measuring import PLAY, report

BIG = {"variation": "any_operation", "cards": 20, "sides": 12, "doubles_end_turn": False}
CAMP = "/voila/render/camp-dice.ipynb"
TRIES = 7


def board_after(games: int, **settings: Any) -> dict[str, str]:
    """Gives a board's save after so many whole games, each followed by Play again."""
    board = BoardPresenter(settings, seed=1)
    for _ in range(games):
        while not board.game.over:
            board.game.roll()
            if board.game.moves:
                board.game.turn_over(board.game.moves[0])
        board.new_game()
    return {board.KIND: board.save()}


def table_after_a_game(**settings: Any) -> dict[str, str]:
    table = CampPresenter(settings, seed=1)
    while not table.game.over:
        table.game.roll()
    return {table.KIND: table.save()}


def classmates_wait(classmate: Pupil, action: Callable[[], object]) -> float:
    """Has the classmate tap throughout an action, and gives the median of the worst waits."""

    def milliseconds_for_a_tap() -> float:
        start = time.perf_counter()
        classmate.act("close")
        return 1000 * (time.perf_counter() - start)

    worst = []
    with ThreadPoolExecutor(1) as other_pupil:
        for _ in range(TRIES):
            acting = other_pupil.submit(action)
            waits = [milliseconds_for_a_tap()]
            while not acting.done():
                waits.append(milliseconds_for_a_tap())
            acting.result()
            worst.append(max(waits))
    return median(worst)


def waits_beside(classmate: Pupil, address: str, saved: Mapping[str, str]) -> dict[str, float]:
    pupil = Pupil(address)
    pupil.open(address, saved=saved)
    assert not pupil.frame["reply"]["unread"]
    reload = partial(pupil.act, "hello", saved=saved[pupil.frame["kind"]], reloaded=True)
    actions = {"a tap": partial(pupil.act, "close"), "a reload": reload}
    waits = {name: classmates_wait(classmate, action) for name, action in actions.items()}
    pupil.leave()
    return waits


def waits_beside_a_roll(classmate: Pupil, address: str, **rules: Any) -> dict[str, float]:
    """Rolls from a different nearly full box each time, so that no list of moves is cached."""
    pupil = Pupil(address)
    pupil.open(address, saved=board_after(0, **rules))
    box, sides = Game(Rules(**rules)).showing, Rules(**rules).sides
    left_out = iter(2 * sorted(box))

    def roll() -> None:
        showing = sorted(box - {next(left_out)})
        pupil.act("arrange", values={"showing": showing, "die1": sides - 3, "die2": sides})

    rolling = classmates_wait(classmate, roll)
    hinting = classmates_wait(classmate, partial(pupil.act, "hint"))
    pupil.leave()
    return {"a roll": rolling, "a hint": hinting}


def main() -> None:
    cases = {
        "a big game of 10 turns": (PLAY, board_after(1, **BIG, turns=10)),
        "eight big games of 4 turns": (PLAY, board_after(8, **BIG, turns=4)),
        "a big game of 160 turns": (PLAY, board_after(1, **BIG, players=8, turns=20)),
        "Camp Dice for 30": (CAMP, table_after_a_game(players=30, markers=10)),
    }
    with running(a_class("play", 30)) as server:
        joining = server.printed("Pupils")
        classmate = Pupil(joining)
        classmate.open(joining)

        def compare(case: str, waits: Mapping[str, float], usual: Mapping[str, float]) -> None:
            for action, wait in waits.items():
                what = f"A classmate's tap, behind {action} with {case}"
                report(what, wait, "ms", "with a usual board", usual[action])

        usual = waits_beside(classmate, joining, board_after(0))
        for case, (lesson, saved) in cases.items():
            compare(case, waits_beside(classmate, f"{joining}&then={quote(lesson)}", saved), usual)
        usual = waits_beside_a_roll(classmate, joining)
        compare("20 cards", waits_beside_a_roll(classmate, joining, **BIG), usual)
        classmate.leave()


if __name__ == "__main__":
    main()
