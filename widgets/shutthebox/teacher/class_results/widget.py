"""The `ClassResults` widget."""

from typing import Any

from ...engine.settings import GameRules
from ...games.registry import spec_for
from ...runtime.page import current_page
from ...runtime.widget import After, PresenterWidget, state
from .presenter import ClassResultsPresenter, SentToTheTeacher


class ClassResults(PresenterWidget[ClassResultsPresenter | SentToTheTeacher]):
    """A chart that pools a class's results, from typing or from files.

    >>> from shutthebox import ClassResults, Rules
    >>> chart = ClassResults(Rules(variation=3, cards=9))
    >>> chart.results
    ()

    rules  any game's rules: `Rules` pools scores, and `CampRules` pools winning seats
    after  the widget, or a list of widgets, to finish before the exact answer is given

    The read-only traits are `rules`, `results` and `revealed`.
    """

    def __init__(self, rules: GameRules, *, after: After = None, **kwargs: Any) -> None:
        spec_for(rules, "ClassResults")
        self._rules = rules
        in_class = current_page().class_line is not None and not rules.own_function
        presenter = SentToTheTeacher() if in_class else ClassResultsPresenter(rules)
        super().__init__(presenter, rules, after, **kwargs)

    @state
    def rules(self) -> GameRules:
        """The rules that were played. They cannot change, as the results would no longer fit."""
        return self._rules

    @state
    def results(self) -> tuple[int, ...]:
        """Every result in the chart, in the order added."""
        return self._presenter.results

    @state
    def revealed(self) -> bool:
        """Whether the exact answer has been asked for."""
        return self._presenter.revealed
