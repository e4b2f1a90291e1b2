"""The `ClassResults` widget."""

from typing import Any

from ...engine.rules import Rules
from ...engine.settings import GameRules
from ...games.registry import spec_for
from ...runtime.configurable import RulesWidget, setting
from ...runtime.page import current_page
from ...runtime.widget import After, state
from .presenter import ClassResultsPresenter, SentToTheTeacher


class ClassResults(RulesWidget[ClassResultsPresenter | SentToTheTeacher]):
    """A chart that pools a class's results, from typing or from files.

    >>> from shutthebox import ClassResults, Rules
    >>> chart = ClassResults(Rules(variation=3, cards=9))
    >>> chart.results
    ()

    rules  `Rules` to pool scores, or `CampRules` to pool winning seats. This is a trait
    after  the widget, or a list of widgets, to finish before the exact answer is given

    The read-only traits are `results` and `revealed`.
    """

    def __init__(
        self, rules: GameRules | None = None, *, after: After = None, **kwargs: Any
    ) -> None:
        rules = self._starting_rules(rules, kwargs) or self.rules
        in_class = current_page().class_line is not None and not rules.own_function
        presenter = SentToTheTeacher(rules) if in_class else ClassResultsPresenter(rules)
        super().__init__(presenter, rules, after, **kwargs)

    @setting(Rules())
    def rules(self, rules: GameRules) -> GameRules:
        """The rules that were played. Other rules, of the same class, set the results aside."""
        spec_for(rules, "ClassResults")
        return rules

    @state
    def results(self) -> tuple[int, ...]:
        """Every result in the chart, in the order added."""
        return self._presenter.results

    @state
    def revealed(self) -> bool:
        """Whether the exact answer has been asked for."""
        return self._presenter.revealed
