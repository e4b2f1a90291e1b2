"""The simulation lab: run trials, watch the results settle, and only then see the exact answer."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, NamedTuple

from ....engine.checks import YES_OR_NO, check_choice
from ....engine.dice import check_seed
from ....engine.errors import GameError, IllegalMoveError, SaveError
from ....engine.saving import parse, unpacking
from ....locale import grouped, say
from ....runtime.actions import Action
from ....runtime.gate import HELD
from ....runtime.marks import Mark, Result, Task, unmarked
from ....runtime.presenter import Presenter, Untyped
from ....runtime.work import StillWorkingError
from ....ui.dialogs import values_in
from ....ui.stills import StillPart
from ....ui.views import Message, button
from ..bench import bench_still, bench_view
from .experiment import (
    MOST_TRIALS,
    Experiment,
    Findings,
    Trials,
    findings_of,
    play_runs,
    trials_csv,
)

RUNS = (1, 10, 100, 10_000)
FILLING_MS, FILLING_FRAMES = 110, 10
ENOUGH_TRIALS = 100
# Translators: The name of the activity where the computer plays many turns or games.
TITLE = say("Simulation lab")
# Translators: One batch of simulated turns or games. It is named where its size is wrong.
A_RUN = say("A run")
SHOW, HIDE = say("Show the exact answer"), say("Hide the exact answer")
WORKING = say("That is a big box! Its figures will take a moment.")


class LabWords(NamedTuple):
    start: str
    run_first: str
    estimate_first: str
    # Each of these is given a number of trials.
    trials: Callable[[int], str]
    full: Callable[[int], str]
    were_run: Callable[[int], str]


class LabPresenter(Presenter):
    """Saves only the seed and the size of each run. The results are played again from those."""

    KIND = "lab"
    WORDS: ClassVar[LabWords]
    # Whether changing a control plays the same dice again, or clears the lab.
    KEEPS_THE_DICE: ClassVar[bool]

    revealed: bool
    _experiment: Experiment
    _seed: int
    _runs: tuple[int, ...]
    _played: Trials | None
    # How many of the runs are in `_played`. Long ones are played later, beside the page.
    _runs_played: int
    # A run is played at once, and then shown over a few frames.
    _shown: int
    _frames_to_go: int

    def __init__(self, experiment: Experiment, seed: int | None) -> None:
        super().__init__()
        self._start(experiment, check_seed(seed), ())

    @abstractmethod
    def _with_rules(self, rules: Any) -> Experiment: ...

    @abstractmethod
    def _with_choices(self, experiment: Any, values: dict[str, Any]) -> Experiment:
        """The experiment with these controls changed."""

    @abstractmethod
    def _choices(self) -> dict[str, Any]:
        """What the controls are set to."""

    @abstractmethod
    def _heading(self) -> str: ...

    @abstractmethod
    def _controls(self) -> list[Untyped]: ...

    @abstractmethod
    def _exact(self) -> Any: ...

    @property
    def rules(self) -> Any:
        return self._experiment.rules

    @rules.setter
    def rules(self, rules: Any) -> None:
        self._clear(self._with_rules(rules), self._next_seed)

    @property
    def trials(self) -> int:
        return sum(self._runs)

    @property
    def begun(self) -> bool:
        return bool(self._runs)

    def progress(self) -> str:
        return self.WORDS.were_run(self.trials) if self.begun else ""

    @property
    def reveals(self) -> str:
        # Translators: Names something that a teacher can hold back from the pupils.
        return say("The lab's exact answer")

    def tasks(self) -> list[Task]:
        return [Task("look", TITLE)]

    def marks(self) -> list[Mark]:
        return [_mark_for(self.trials)]

    def mark_again(self, text: str) -> tuple[list[Mark], list[Result]]:
        """The runs are not played, as nothing is asked about how they came out."""
        with unpacking(parse(text), self.KIND, self.VERSION) as saved:
            return [_mark_for(sum(_read_runs(saved)))], []

    @property
    def _shows_the_answer(self) -> bool:
        return self.revealed and not self.gate.answer_is_held

    def on_run(self, action: Action) -> None:
        # Ten thousand trials give the answer away as surely as the exact one does.
        self.gate.expect_open()
        count = check_choice(A_RUN, action.get("count"), RUNS)
        if self.trials + count > MOST_TRIALS:
            raise IllegalMoveError(self.WORDS.full(MOST_TRIALS))
        if self._experiment.is_long:
            self._runs += (count,)
            return
        self._play_up_to((*self._runs, count))
        self._shown, self._runs = self.trials, (*self._runs, count)
        self._frames_to_go = min(count, FILLING_FRAMES) if action.get("moving") else 1
        self.on_tick()

    def _play_up_to(self, runs: tuple[int, ...]) -> None:
        experiment, done = self._experiment, self._runs_played
        new = self.work(
            play_runs,
            experiment,
            self._seed,
            runs[done:],
            done,
            shared=False,
            long=experiment.is_long,
        )
        self._played = self._played.followed_by(new) if self._played else new
        self._runs_played = len(runs)

    def on_tick(self) -> None:
        if self._frames_to_go:
            # By ratios, or all the movement would be over in the first frame.
            so_far = max(self._shown, 1)
            grown = round(so_far * (self.trials / so_far) ** (1 / self._frames_to_go))
            self._shown = min(max(grown, self._shown + 1), self.trials)
            self._frames_to_go -= 1

    def on_change(self, action: Action) -> None:
        experiment = self._with_choices(self._experiment, values_in(action))
        if self.KEEPS_THE_DICE:
            self._start(experiment, self._seed, self._runs, self.revealed)
        else:
            self._clear(experiment, self._seed)

    def on_reveal(self) -> None:
        if not self._runs:
            raise IllegalMoveError(self.WORDS.estimate_first)
        if self.gate.answer_is_held:
            raise IllegalMoveError(HELD)
        if not self.revealed:
            self.gate.expect_open()
        self.revealed = not self.revealed

    def on_clear(self) -> None:
        self._clear(self._experiment, self._next_seed)

    def on_download(self) -> None:
        if not self._runs:
            raise IllegalMoveError(self.WORDS.run_first)
        if self._runs_played < len(self._runs):
            raise IllegalMoveError(WORKING)
        text = self.work(trials_csv, self._experiment, self._played, self.trials, shared=False)
        self.offer_file(f"{self._experiment.TRIAL}s.csv", text)

    @property
    def _next_seed(self) -> int:
        return self._seed + 1 if self.begun else self._seed

    def _clear(self, experiment: Experiment, seed: int) -> None:
        self.set_aside()
        self._start(experiment, seed, ())

    def _start(
        self, experiment: Experiment, seed: int, runs: Sequence[int], revealed: bool = False
    ) -> None:
        """Changes nothing if a pupil's strategy fails."""
        now = () if experiment.is_long else runs
        self._played = self.work(play_runs, experiment, seed, now, 0, shared=False) if now else None
        self._runs_played = len(now)
        self._experiment = experiment
        self._seed = seed
        self._runs = tuple(runs)
        self.revealed = revealed
        self._shown = sum(now)
        self._frames_to_go = 0

    def _findings(self) -> Findings:
        exact, why_waiting = None, ""
        try:
            if self._runs_played < len(self._runs):
                self._play_up_to(self._runs)
                self._shown = self.trials
            if self._shown and self._shows_the_answer:
                exact = self._exact()
        except StillWorkingError as waiting:
            if not waiting.is_long:
                raise
            why_waiting = WORKING
        except GameError as error:
            why_waiting = str(error)
        if not self._shown:
            return Findings(why_waiting or self.WORDS.start, [], [])
        found = self.work(
            findings_of, self._experiment, self._played, self._shown, exact, shared=False
        )
        return found._replace(sentence=why_waiting or found.sentence)

    def still(self, view: Untyped) -> list[StillPart]:
        return bench_still(view)

    def _view(self) -> Untyped:
        findings, words = self._findings(), self.WORDS
        message = self.feedback or Message(findings.sentence)
        reveal = HIDE if self._shows_the_answer else SHOW
        may_reveal = self.begun and self.gate.is_open and not self.gate.answer_is_held
        bench = bench_view(
            TITLE,
            self._heading(),
            message,
            progress=words.trials(self._shown),
            controls=self._controls(),
            runs=[self._run_button(count) for count in RUNS],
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
            "tick": FILLING_MS if self._frames_to_go else None,
            # Translators: For a screen reader, while the computer plays many turns or games.
            "speech": say("Running.") if self._frames_to_go else message.text,
        }

    def _run_button(self, count: int) -> Untyped:
        # Translators: A short button. The computer plays 1, 10, 100 or 10,000 turns or games.
        label = say("Run {number}", number=grouped(count))
        return button(label, "run", ready=self.gate.is_open, count=count)

    def _saved(self) -> dict[str, Any]:
        return {
            "seed": self._seed,
            "runs": self._runs,
            "revealed": self.revealed,
            "choices": self._choices(),
        }

    def _saved_experiment(self, saved: dict[str, Any]) -> Experiment:
        return self._with_choices(self._experiment, dict(saved["choices"]))

    def _restore(self, saved: dict[str, Any]) -> None:
        runs = _read_runs(saved)
        revealed = check_choice("revealed", saved["revealed"], YES_OR_NO)
        self._start(self._saved_experiment(saved), check_seed(saved["seed"]), runs, revealed)


def _read_runs(saved: dict[str, Any]) -> list[int]:
    runs = [check_choice(A_RUN, count, RUNS) for count in saved["runs"]]
    if sum(runs) > MOST_TRIALS:
        raise SaveError(say("The saved runs are more than the lab holds."))
    return runs


def _mark_for(trials: int) -> Mark:
    return Mark(unmarked(trials > 0, trials >= ENOUGH_TRIALS))
