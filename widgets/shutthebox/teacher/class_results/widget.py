"""The `ClassResults` widget."""

from typing import Any

from ...engine.settings import GameRules
from ...games.registry import spec_for
from ...runtime.page import current_page
from ...runtime.widget import PresenterWidget, StateTrait
from .presenter import ClassResultsPresenter, SentToTheTeacher


class ClassResults(PresenterWidget[ClassResultsPresenter | SentToTheTeacher]):
    """Pools a class's scores, or its winning seats if given `CampRules`, from typing or files."""

    results = StateTrait()
    revealed = StateTrait()

    def __init__(self, rules: GameRules, **kwargs: Any) -> None:
        spec_for(rules, "ClassResults")
        in_class = current_page().class_line is not None and not rules.own_function
        super().__init__(
            SentToTheTeacher() if in_class else ClassResultsPresenter(rules), rules, **kwargs
        )
