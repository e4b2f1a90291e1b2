"""The `HandIn` widget."""

from typing import Any

from ...runtime.page import current_page
from ...runtime.widget import PresenterWidget
from .files import activities_to_hand_in
from .presenter import HandInPresenter, SeenByTheTeacher


class HandIn(PresenterWidget[HandInPresenter | SeenByTheTeacher]):
    """Saves all of the lesson's work as one file, for `ClassWork`, and opens such a file again."""

    def __init__(self, **kwargs: Any) -> None:
        page = current_page()
        on_its_own = HandInPresenter(lambda: activities_to_hand_in(page))
        super().__init__(SeenByTheTeacher() if page.class_line else on_its_own, None, **kwargs)
