"""The simulation lab: run trials, watch the results settle, and only then see the exact answer."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.dice import check_seed
from ....engine.errors import GameError, IllegalMoveError, SaveError
from ....engine.saving import parse, unpacking
from ....locale import grouped, say
from ....runtime.gate import HELD
from ....runtime.marks import Mark, Result, Task, unmarked
from ....runtime.presenter import Presenter
from ....runtime.work import Pending
from ....ui.controls import ControlView, Values
from ....ui.views import ButtonView, Message, button
from ..bench import BenchView, bench_still, bench_view
from .experiment import Experiment, LabFindings
from .runs import MOST_TRIALS, Filling, Runs, findings_of, trials_csv

RUN_SIZES = (1, 10, 100, 10_000)
FILLING_MS, FILLING_TICKS = 110, 10
# A pupil has done the task after this many trials.
ENOUGH_TRIALS = 100
# Translators: The name of the activity where the computer plays many turns or games.
TITLE = say("Simulation lab")
# Translators: One batch of simulated turns or games. It is named where its size is wrong.
A_RUN = say("A run")
SHOW, HIDE = say("Show the exact answer"), say("Hide the exact answer")
WORKING = say("That is a big box! Its figures will take a moment.")


class LabView(BenchView):
    # While the charts fill, how many milliseconds the browser waits before it sends a tick.
    tick: int | None


class LabWords(NamedTuple):
    """The sentences that say whether a trial is a turn or a game."""

    start: str
    run_first: str
    estimate_first: str
    # Each of these is given a number of trials.
    trials: Callable[[int], str]
    full: Callable[[int], str]
    were_run: Callable[[int], str]


class LabPresenter(Presenter[LabView]):
    """What every game's lab does. A game's subclass supplies its experiment and its controls.

    A save has only the seed and the size of each run. The trials are played again from those.
    """

    KIND = "lab"
    WORDS: ClassVar[LabWords]
    # Whether changing a control plays the same dice again. If not, it clears the lab.
    KEEPS_THE_DICE: ClassVar[bool]

    revealed: bool
    _experiment: Experiment
    _runs: Runs
    _filling: Filling

    def __init__(self, experiment: Experiment, seed: int | None) -> None:
        super().__init__()
        self._start(experiment, check_seed(seed))

    @abstractmethod
    def _experiment_with(self, rules: Any, choices: Values) -> Experiment:
        """Makes the experiment for these rules, with some controls changed. Raises if it cannot."""

    @abstractmethod
    def _choices(self) -> Values:
        """Gives the value of each control, by its name."""

    @abstractmethod
    def _heading(self) -> str: ...

    @abstractmethod
    def _controls(self) -> Sequence[ControlView]: ...

    @abstractmethod
    def _exact(self) -> object:
        """Works out the exact answers for `Experiment.findings`. Long work may give `Pending`."""

    @property
    def rules(self) -> Any:
        return self._experiment.rules

    @rules.setter
    def rules(self, rules: Any) -> None:
        self._clear(self._experiment_with(rules, {}), self._next_seed)

    @property
    def trials(self) -> int:
        return self._runs.total

    @property
    def begun(self) -> bool:
        return bool(self._runs.sizes)

    def progress(self) -> str:
        return self.WORDS.were_run(self.trials) if self.begun else ""

    @property
    def question_revealed(self) -> str:
        # Translators: Names something that a teacher can hold back from the pupils.
        return say("The lab's exact answer")

    def tasks(self) -> list[Task]:
        return [Task("look", TITLE)]

    def marks(self) -> list[Mark]:
        return [_mark_for(self.trials)]

    def mark_hand_in(self, text: str) -> tuple[list[Mark], list[Result]]:
        """Marks a save without playing its runs, as the mark depends only on their sizes."""
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            return [_mark_for(sum(_read_run_sizes(saved)))], []

    @property
    def _shows_the_answer(self) -> bool:
        return self.revealed and not self.gate.answer_is_held

    def on_run(self, count: int, moving: bool = False) -> None:
        """Adds a run. `moving` is whether the browser allows animation."""
        # Ten thousand trials give the answer away as surely as the exact one does.
        self.gate.expect_open()
        runs = self._runs.with_another(check_choice(A_RUN, count, RUN_SIZES))
        if runs.total > MOST_TRIALS:
            raise IllegalMoveError(self.WORDS.full(MOST_TRIALS))
        if self._experiment.is_long:
            # The view plays these, as long work goes on only while a view asks for it.
            self._runs = runs
            return
        filling = Filling(self.trials, min(count, FILLING_TICKS) if moving else 1)
        self._runs = runs.play(self._experiment, self.work)
        self._filling = filling.advanced(self.trials)

    def on_tick(self) -> None:
        self._filling = self._filling.advanced(self.trials)

    def on_change(self, values: Values) -> None:
        experiment = self._experiment_with(self.rules, values)
        if self.KEEPS_THE_DICE:
            self._start(experiment, self._runs.seed, self._runs.sizes, self.revealed)
        else:
            self._clear(experiment, self._runs.seed)

    def on_reveal(self) -> None:
        if not self.begun:
            raise IllegalMoveError(self.WORDS.estimate_first)
        if self.gate.answer_is_held:
            raise IllegalMoveError(HELD)
        if not self.revealed:
            self.gate.expect_open()
        self.revealed = not self.revealed

    def on_clear(self) -> None:
        self._clear(self._experiment, self._next_seed)

    def on_download(self) -> None:
        if not self._runs.are_all_played:
            raise IllegalMoveError(WORKING)
        if (trials := self._runs.trials) is None:
            raise IllegalMoveError(self.WORDS.run_first)
        text = self.work.wait_for(trials_csv, self._experiment, trials, self.trials, shared=False)
        self.offer_file(f"{self._experiment.TRIAL}s.csv", text)

    @property
    def _next_seed(self) -> int:
        return self._runs.seed + 1 if self.begun else self._runs.seed

    def _clear(self, experiment: Experiment, seed: int) -> None:
        self.set_aside()
        self._start(experiment, seed)

    def _start(
        self, experiment: Experiment, seed: int, sizes: Sequence[int] = (), revealed: bool = False
    ) -> None:
        """Replaces the experiment and its runs. If a pupil's strategy fails, nothing changes."""
        runs = Runs(seed, tuple(sizes))
        if not experiment.is_long:
            runs = runs.play(experiment, self.work)
        self._experiment, self._runs, self.revealed = experiment, runs, revealed
        self._filling = Filling(runs.total if runs.are_all_played else 0)

    def _catch_up(self) -> object:
        """Polls for unplayed runs, then gives the exact answers, None if hidden, or `Pending`."""
        if not self._runs.are_all_played:
            self._runs = self._runs.play_in_the_background(self._experiment, self.work)
            if not self._runs.are_all_played:
                return Pending()
            self._filling = Filling(self.trials)
        return self._exact() if self._filling.shown and self._shows_the_answer else None

    def _findings(self) -> LabFindings:
        """Describes the trials on show, even while long work is pending or after it has failed."""
        try:
            exact, notice = self._catch_up(), ""
        except GameError as error:
            exact, notice = None, str(error)
        if isinstance(exact, Pending):
            exact, notice = None, WORKING
        trials, shown = self._runs.trials, self._filling.shown
        if trials is None:
            return LabFindings(notice or self.WORDS.start, [], [])
        found = self.work.wait_for(
            findings_of, self._experiment, trials, shown, exact, shared=False
        )
        return found._replace(sentence=notice or found.sentence)

    still = staticmethod(bench_still)

    def _view(self) -> LabView:
        findings, words = self._findings(), self.WORDS
        message = self.feedback or Message(findings.sentence)
        reveal = HIDE if self._shows_the_answer else SHOW
        may_reveal = self.begun and self.gate.is_open and not self.gate.answer_is_held
        bench = bench_view(
            TITLE,
            self._heading(),
            message,
            progress=words.trials(self._filling.shown),
            controls=self._controls(),
            runs=[self._run_button(count) for count in RUN_SIZES],
            panels=findings.panels,
            charts=findings.charts,
            extras=[
                button(reveal, "reveal", ready=may_reveal),
                button(say("Download CSV"), "download", ready=self.begun),
                *([button(say("Start again"), "clear", icon="again")] if self.begun else []),
                *self.way_back(say("Bring back my last results")),
            ],
        )
        return {
            **bench,
            "tick": FILLING_MS if self._filling.ticks_to_go else None,
            # Translators: For a screen reader, while the computer plays many turns or games.
            "speech": say("Running.") if self._filling.ticks_to_go else message.text,
        }

    def _run_button(self, count: int) -> ButtonView:
        # Translators: A short button. The computer plays 1, 10, 100 or 10,000 turns or games.
        label = say("Run {number}", number=grouped(count))
        return button(label, "run", ready=self.gate.is_open, count=count)

    def _saved(self) -> dict[str, Any]:
        return {
            "seed": self._runs.seed,
            "runs": self._runs.sizes,
            "revealed": self.revealed,
            "choices": self._choices(),
        }

    def _saved_rules(self, saved: dict[str, Any]) -> Any:
        """Gives the rules that a save's choices apply to. A subclass may save its own."""
        return self.rules

    def _restore(self, saved: dict[str, Any]) -> None:
        sizes = _read_run_sizes(saved)
        revealed = check_choice("revealed", saved["revealed"], YES_OR_NO)
        experiment = self._experiment_with(self._saved_rules(saved), dict(saved["choices"]))
        self._start(experiment, check_seed(saved["seed"]), sizes, revealed)


def _read_run_sizes(saved: dict[str, Any]) -> list[int]:
    sizes = [check_choice(A_RUN, size, RUN_SIZES) for size in saved["runs"]]
    if sum(sizes) > MOST_TRIALS:
        raise SaveError(say("The saved runs are more than the lab holds."))
    return sizes


def _mark_for(trials: int) -> Mark:
    return Mark(unmarked(trials > 0, trials >= ENOUGH_TRIALS))
