"""The `HandIn` widget."""

from typing import Any

from ...runtime.page import current_page
from ...runtime.widget import PresenterWidget
from .files import activities_to_hand_in
from .presenter import HandInPresenter, SeenByTheTeacher


class HandIn(PresenterWidget[HandInPresenter | SeenByTheTeacher]):
    """Saves all of the lesson's work as one file, for `ClassWork`, and opens such a file again.

    >>> from shutthebox import HandIn
    >>> HandIn()
    <HandIn>

    It has no settings. Make it the last line of the lesson's last cell. In a live class the
    teacher sees the work already, so it only says so.
    """

    def __init__(self, **kwargs: Any) -> None:
        page = current_page()
        to_a_file = HandInPresenter(lambda: activities_to_hand_in(page))
        super().__init__(SeenByTheTeacher() if page.class_line else to_a_file, None, **kwargs)
