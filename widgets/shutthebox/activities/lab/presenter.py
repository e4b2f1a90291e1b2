"""The simulation lab: run trials, watch the results settle, and only then see the exact answer."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

import numpy as np

from ...drawing import charts
from ...engine.checks import YES_OR_NO, check_choice
from ...engine.dice import check_seed
from ...engine.errors import IllegalMoveError, SaveError
from ...engine.words import percent
from ...maths.tables import Array
from ...page.presenter import Action, Message, Presenter, View, button
from ...results.export import results_csv
from ..shared.bench import bench_view, chart
from ..shared.dialogs import values_in

RUNS = (1, 10, 100, 10_000)
MOST_TRIALS = 100_000
FILLING_MS, FILLING_FRAMES = 110, 10


class LabPresenter(Presenter):
    """Keeps only the seed and the size of each run. The results are played again from those."""

    KIND = "lab"
    # What one trial is called: a turn, or a game.
    TRIAL: ClassVar[str]

    rules: Any
    revealed: bool
    _seed: int
    _runs: tuple[int, ...]
    _results: list[Array]
    # A run is played at once, and then shown over a few frames.
    _shown: int
    _frames: int

    def __init__(self, seed: int | None) -> None:
        super().__init__()
        self._start(check_seed(seed), ())

    @abstractmethod
    def _play(self, trials: int, seed: int) -> Array:
        """A row for each thing that is recorded, and a column for each trial."""

    @abstractmethod
    def _choices(self) -> dict[str, Any]:
        """What the controls are set to."""

    @abstractmethod
    def _choose(self, values: dict[str, Any]) -> bool:
        """Takes on the controls' values. True if the same dice should be played again."""

    @abstractmethod
    def _setting_out(self) -> tuple[str, list[View]]:
        """The heading and the controls."""

    @abstractmethod
    def _findings(self, results: Array) -> tuple[str, list[View], list[View]]:
        """A sentence, the panels and the charts."""

    @abstractmethod
    def _columns(self, results: Array) -> dict[str, Array]: ...

    @property
    def trials(self) -> int:
        return sum(self._runs)

    @property
    def begun(self) -> bool:
        return bool(self._runs)

    def on_run(self, action: Action) -> None:
        # Ten thousand trials give the answer away as surely as the exact one does.
        self.expect_unlocked()
        count = check_choice("A run", action.get("count"), RUNS)
        if self.trials + count > MOST_TRIALS:
            raise IllegalMoveError(
                f"The lab holds {MOST_TRIALS:,} {self.TRIAL}s. Press Start again."
            )
        self._results.append(self._play(count, self._seed_for(self._seed, len(self._runs))))
        self._shown, self._runs = self.trials, (*self._runs, count)
        self._frames = min(count, FILLING_FRAMES) if action.get("moving") else 1
        self.on_tick(action)

    def on_tick(self, action: Action) -> None:
        if self._frames:
            # By ratios, or all the movement would be over in the first frame.
            so_far = max(self._shown, 1)
            grown = round(so_far * (self.trials / so_far) ** (1 / self._frames))
            self._shown, self._frames = (
                min(max(grown, self._shown + 1), self.trials),
                self._frames - 1,
            )

    def on_change(self, action: Action) -> None:
        self._try(values_in(action))

    def on_reveal(self, action: Action) -> None:
        if not self._runs:
            raise IllegalMoveError(f"Run some {self.TRIAL}s first, and make your own estimate.")
        if not self.revealed:
            self.expect_unlocked()
        self.revealed = not self.revealed

    def on_clear(self, action: Action) -> None:
        self.start_again()

    def on_download(self, action: Action) -> None:
        if not self._runs:
            raise IllegalMoveError(f"Run some {self.TRIAL}s first.")
        columns = {
            self.TRIAL: np.arange(1, self.trials + 1),
            **self._columns(np.hstack(self._results)),
        }
        lists = {heading: column.tolist() for heading, column in columns.items()}
        self.offer_file(f"{self.TRIAL}s.csv", results_csv(lists, self.rules))

    def start_again(self) -> None:
        self._start(self._seed + self.begun, ())

    def _try(self, values: dict[str, Any]) -> None:
        """Changes the controls, unless a pupil's strategy then fails."""
        before = self._choices()
        same_dice = self._choose(values)
        try:
            self._start(self._seed, self._runs if same_dice else (), self.revealed and same_dice)
        except ValueError:
            self._choose(before)
            raise

    def _start(self, seed: int, runs: Sequence[int], revealed: bool = False) -> None:
        self._results = [self._play(count, self._seed_for(seed, n)) for n, count in enumerate(runs)]
        self._seed, self._runs, self.revealed = seed, tuple(runs), revealed
        self._shown, self._frames = sum(runs), 0

    @staticmethod
    def _seed_for(seed: int, run: int) -> int:
        return seed % 2**64 * MOST_TRIALS + run

    def _view(self) -> View:
        heading, controls = self._setting_out()
        sentence = f"Press a Run button, and the computer plays that many {self.TRIAL}s."
        panels: list[View] = []
        drawn: list[View] = []
        if self._shown:
            sentence, panels, drawn = self._findings(np.hstack(self._results)[:, : self._shown])
        message = self.feedback or Message(sentence)
        exact = f"{'Hide' if self.revealed else 'Show'} the exact answer"
        return bench_view(
            "Simulation lab",
            heading,
            message,
            progress=f"{self._shown:,} {self.TRIAL}{'s' * (self._shown != 1)}",
            controls=controls,
            runs=[
                button(f"Run {count:,}", "run", ready=self.unlocked(), count=count)
                for count in RUNS
            ],
            panels=panels,
            charts=drawn,
            extras=[
                button(exact, "reveal", ready=self.begun and self.unlocked()),
                button("Download CSV", "download", ready=self.begun),
                button("Start again", "clear", icon="again"),
            ],
            tick=FILLING_MS if self._frames else None,
            speech="Running." if self._frames else message.text,
        )

    def _settling_chart(
        self,
        title: str,
        hits: dict[str, Array],
        exact: Iterable[float | None],
        truth: str = "exact",
    ) -> View:
        counts = np.unique(np.geomspace(1, self._shown, 60).round().astype(int))
        lines = [
            charts.Series(
                name,
                [
                    *zip(
                        counts.tolist(), (np.cumsum(hit)[counts - 1] / counts).tolist(), strict=True
                    )
                ],
                chance,
            )
            for (name, hit), chance in zip(hits.items(), exact, strict=True)
        ]
        marks = sorted(
            {count for count in (1, 10, 100, 1000, 10_000, self._shown) if count <= self._shown}
        )
        rows = [
            [f"{count:,}", *(percent(hit[:count].mean()) for hit in hits.values())]
            for count in marks
        ]
        across = f"{self.TRIAL}s played"
        return chart(
            title, charts.settling(across, "share so far", lines, truth), [across, *hits], rows
        )

    def _saved(self) -> dict[str, Any]:
        return {
            "seed": self._seed,
            "runs": self._runs,
            "revealed": self.revealed,
            "choices": self._choices(),
        }

    def _restore(self, saved: dict[str, Any]) -> None:
        runs = [check_choice("A run", count, RUNS) for count in saved["runs"]]
        if sum(runs) > MOST_TRIALS:
            raise SaveError("The saved runs are more than the lab holds.")
        seed, revealed = (
            check_seed(saved["seed"]),
            check_choice("revealed", saved["revealed"], YES_OR_NO),
        )
        self._try(dict(saved["choices"]))
        self._start(seed, runs, revealed)
