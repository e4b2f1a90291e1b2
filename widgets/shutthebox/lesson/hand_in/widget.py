"""The `HandIn` widget."""

from collections.abc import Callable
from typing import Any

from ...engine.errors import SettingError
from ...engine.words import quoted
from ...runtime.page import current_page
from ...runtime.widget import PresenterWidget
from .files import activities_to_hand_in
from .presenter import HandInPresenter, SeenByTheTeacher


class HandIn(PresenterWidget[HandInPresenter | SeenByTheTeacher]):
    """Saves all of the lesson's work as one file, for `ClassWork`, and opens such a file again.

    >>> from shutthebox import HandIn
    >>> HandIn()
    <HandIn>

    functions  a programming lesson's, as in `HandIn(can_go, my_strategy)`. The file then holds
               their source and their answers, in place of the activities' work

    Make it the last line of the lesson's last cell. In a live class the teacher sees the
    activities already, so with no functions it only says so.
    """

    def __init__(self, *functions: Callable[..., Any], **kwargs: Any) -> None:
        page = current_page()
        presenter: HandInPresenter | SeenByTheTeacher
        if functions:
            presenter = _for_programs(functions)
        elif page.class_line:
            presenter = SeenByTheTeacher()
        else:
            presenter = HandInPresenter(lambda: activities_to_hand_in(page))
        super().__init__(presenter, None, **kwargs)


def _for_programs(functions: tuple[Callable[..., Any], ...]) -> HandInPresenter:
    # These are imported late, so that the other lessons' pages need not load them.
    from ...programs.recording import is_a_function, name_in_its_notebook
    from .programs import HandInProgramsPresenter

    for function in functions:
        if not (is_a_function(function) and name_in_its_notebook(function)):
            raise SettingError(
                "HandIn takes the names of your own functions, with no brackets or quotes, "
                f"as in HandIn(can_go, my_strategy), not {quoted(function)}."
            )
    return HandInProgramsPresenter({name_in_its_notebook(one): one for one in functions})
