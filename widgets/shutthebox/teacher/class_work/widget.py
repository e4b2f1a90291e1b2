"""The `ClassWork` widget."""

from os import PathLike
from pathlib import Path
from typing import Any

from ...engine.errors import SettingError
from ...engine.words import quoted
from ...runtime.page import current_page
from ...runtime.sources import LessonSource
from ...runtime.widget import PresenterWidget
from . import marking
from .presenter import ClassWorkPresenter


class ClassWork(PresenterWidget[ClassWorkPresenter]):
    """Marks the files that `HandIn` saved, for the teacher.

    >>> from shutthebox import ClassWork
    >>> ClassWork()
    <ClassWork>

    folder  where the lessons' notebooks are. One that is not there is taken from our own
    """

    def __init__(self, folder: str | PathLike[str] = ".", **kwargs: Any) -> None:
        if not (isinstance(folder, str | PathLike) and Path(folder).is_dir()):
            raise SettingError(f"ClassWork needs a folder of notebooks, not {quoted(folder)}.")

        def in_the_folder() -> list[LessonSource]:
            # The site has no folders, and leaves this module out.
            from .folders import sources_near

            return sources_near(Path(folder))

        super().__init__(
            ClassWorkPresenter(current_page().lessons or in_the_folder, marking), None, **kwargs
        )
