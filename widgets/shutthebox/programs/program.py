"""One function as it is handed in, and the verdict on it. Nothing here runs a pupil's code."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, islice, repeat
from typing import Any, NamedTuple, Self

from ..locale import say
from .cases import EXERCISES, UNFINISHED, Mistake, cases_of, first_mistake
from .move_tables import Figures, IllegalTableError, built_in_table, figures_of

STRATEGY = "my_strategy"
LONGEST_SOURCE, LONGEST_FAULT = 8000, 600


class Program(NamedTuple):
    name: str
    # Its own source, and then that of the pupil's other functions that it calls.
    source: str
    # JSON: a strategy's table of moves, or else each answer with how many times running it came.
    answers: str = "[]"
    # What stopped it from answering every case.
    fault: str = ""

    def saved(self) -> dict[str, Any]:
        return self._asdict() | {"answers": json.loads(self.answers)}

    @classmethod
    def from_saved(cls, saved: dict[str, Any]) -> Self:
        name, source, fault = (str(saved[key]) for key in ("name", "source", "fault"))
        answers = json.dumps(saved["answers"])
        return cls(name[:100], source[:LONGEST_SOURCE], answers, fault[:LONGEST_FAULT])


class Verdict(NamedTuple):
    is_unfinished: bool = False
    mistake: Mistake | None = None
    # Only a strategy that can play has these.
    figures: Figures | None = None

    @property
    def is_behind(self) -> bool:
        """Whether it is a strategy that does not yet beat biggest card."""
        return bool(self.figures and self.figures.mean_score >= _to_beat())


def exercises_for(functions: Iterable[tuple[str, Sequence[str]]]) -> list[str]:
    """Finds each function's exercise from its name and parameters. A strategy can have any name."""
    exercises: list[str] = []
    every = [*functions]
    for name, parameters in every:
        is_taken = STRATEGY in exercises or any(other == STRATEGY for other, _ in every)
        is_a_strategy = len(parameters) == 3 and parameters[-1] == "moves" and not is_taken
        exercises.append(STRATEGY if is_a_strategy else name)
    return exercises


def in_runs(answers: Iterable[Any]) -> list[tuple[Any, int]]:
    """Packs answers for JSON. A rule has thousands, and nearly all are False."""
    plain = (answer if isinstance(answer, int) else float(answer) for answer in answers)
    return [(answer, len([*run])) for answer, run in groupby(plain)]


def verdict_on(exercise: str, program: Program) -> Verdict:
    """Raises a `ValueError` or a `TypeError` for answers that `Hand in` could not have written."""
    return _verdict(exercise, program.answers, program.fault)


@lru_cache(maxsize=64)
def _verdict(exercise: str, answers: str, fault: str) -> Verdict:
    """The cache saves judging thousands of cases for each pupil who has the same answers."""
    if fault == UNFINISHED:
        return Verdict(is_unfinished=True)
    if exercise in EXERCISES:
        cases = cases_of(exercise)
        every = (
            answer for answer, times in json.loads(answers) for answer in repeat(answer, times)
        )
        given = [*islice(every, len(cases))]
        return Verdict(mistake=first_mistake(exercise, cases, given, fault))
    if exercise != STRATEGY:
        return Verdict()
    # Translators: For the teacher. A pupil's Python function failed when it was asked for a move.
    cannot_play = say("Cannot play")
    if fault:
        return Verdict(mistake=Mistake(cannot_play, fault))
    try:
        return Verdict(figures=figures_of(dict(json.loads(answers))))
    except IllegalTableError as error:
        return Verdict(mistake=Mistake(cannot_play, str(error)))


@lru_cache(maxsize=1)
def _to_beat() -> Any:
    return figures_of(built_in_table("biggest_card")).mean_score
