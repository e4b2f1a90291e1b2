"""What an activity asks of a pupil, and how the pupil has got on. The teacher sees these."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Any, Literal, NamedTuple, Self

from ..locale.emphasis import without_bold

WRONG_TRIES_WHEN_STUCK = 2

Kind = Literal[
    "question", "guess", "hunt", "grid", "game", "design", "explain", "look", "program", "practice"
]


class State(StrEnum):
    """How far a pupil has got with a task. The database stores these values."""

    NOT_STARTED = "not started"
    WORKING = "working"
    RIGHT_FIRST_TIME = "right first time"
    RIGHT_IN_THE_END = "right in the end"
    STUCK = "stuck"
    SHOWN = "shown the answer"
    # For what has no right answer, such as a guess or a reason.
    DONE = "done"


class Task(NamedTuple):
    """One question, hunt, game or the like."""

    kind: Kind
    text: str
    answer: str = ""
    # The answers that can be tapped, or every way in a hunt.
    choices: tuple[str, ...] = ()
    # The task's picture, described in words and as SVG.
    about: str = ""
    picture: str = ""

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        task = cls(*fields)
        return task._replace(choices=tuple(task.choices))

    def in_plain_words(self) -> Self:
        """Removes an author's bold, which the teacher's pages and downloads do not show."""
        text, answer, about = map(without_bold, (self.text, self.answer, self.about))
        choices = tuple(map(without_bold, self.choices))
        return self._replace(text=text, answer=answer, about=about, choices=choices)


class Slip(NamedTuple):
    """A wrong try, with its reason."""

    # A wrong answer, or a kind of wrong move.
    what: str
    reason: str


class Mark(NamedTuple):
    """One pupil's work on one task."""

    state: State = State.NOT_STARTED
    first_answer: str = ""
    slips: tuple[Slip, ...] = ()
    wrong_in_a_row: int = 0
    # The ways found in a hunt, or the designs made.
    found: tuple[str, ...] = ()
    # What the pupil typed in their own words, or their code. No server may store it.
    words: str = ""
    # The pupil's own question, where the notebook gives each pupil other numbers.
    asked: str = ""

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        state, first_answer, slips, wrong_in_a_row, found, *rest = fields
        slips = tuple(Slip(*slip) for slip in slips)
        return cls(State(state), first_answer, slips, wrong_in_a_row, tuple(found), *rest)

    @property
    def is_finished(self) -> bool:
        return self.state not in (State.NOT_STARTED, State.WORKING, State.STUCK)


class Result(NamedTuple):
    """A turn's score or a game's winning seat, for a pooled chart."""

    # The rules, written as in a results file.
    rules: str
    id: str
    value: int
    # Whether it had help, such as the coach's or typed-in dice, and so is not charted.
    is_left_out: bool = False


def unmarked(begun: bool, finished: bool) -> State:
    """Gives the state of a task that has no right answer."""
    if finished:
        return State.DONE
    return State.WORKING if begun else State.NOT_STARTED


def state_of_a_step(marks: Iterable[Mark]) -> State:
    """Sums up a step's marks. A pupil who had to be shown an answer counts as stuck."""
    return _summed_up(frozenset([mark.state for mark in marks]))


@cache
def _summed_up(states: frozenset[State]) -> State:
    """The grid asks this for every pupil and step, and there are few different sets."""
    if states & {State.STUCK, State.SHOWN}:
        return State.STUCK
    if states <= {State.NOT_STARTED}:
        return State.NOT_STARTED
    if states & {State.NOT_STARTED, State.WORKING}:
        return State.WORKING
    if State.RIGHT_IN_THE_END in states:
        return State.RIGHT_IN_THE_END
    return State.RIGHT_FIRST_TIME if State.RIGHT_FIRST_TIME in states else State.DONE
