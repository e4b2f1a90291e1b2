"""Frames, which are all that Python tells the browser about an activity."""

from collections.abc import Callable
from typing import Literal, TypedDict

from ..locale import Language, translate_view
from .links import LinkSettings
from .saved_work import SavedWorkPolicy
from .views import View


class StepStatus(TypedDict):
    """What a lesson's steps need to know about one activity."""

    place: int
    # The places of the activities that must be finished first.
    waits_for: list[int]
    begun: bool
    # None if the activity has nothing to finish.
    finished: bool | None
    link: LinkSettings | None


class Reply(TypedDict, total=False):
    """Names the last action that was answered. It is empty until there has been one."""

    id: str
    hello: bool
    # Whether the action brought a save that could not be opened.
    unread: bool


class UntranslatedFrame(TypedDict):
    # Chooses the script that draws the view.
    kind: str
    view: View
    saved: str
    # Says how far the saved work has got. It is empty if nobody would miss the work.
    progress: str
    # It is long and never changes, so it is None from the first action after the browser's hello.
    # It is always None on the teacher's pages.
    saved_work: SavedWorkPolicy | None
    # The browser keeps the save under these two. `copy` counts a Page's activities of one identity.
    identity: str
    copy: int
    step_status: StepStatus
    reply: Reply
    # A notice to show while the pupil waits for a job.
    working: str
    # Whether an error stops the activity from being drawn. If so, the view and save are the last
    # that could be.
    broken: bool


class FrameLanguage(TypedDict):
    code: str
    direction: Literal["ltr", "rtl"]


class Frame(UntranslatedFrame):
    language: FrameLanguage


def translate_frame(frame: UntranslatedFrame, language: Language) -> Frame:
    translated: UntranslatedFrame = translate_view(frame, language)
    direction: Literal["ltr", "rtl"] = "rtl" if language.is_right_to_left else "ltr"
    return {**translated, "language": {"code": language.code, "direction": direction}}


class FramePublisher:
    """Holds an activity's latest frame, and gives each new one to its watchers, translated."""

    def __init__(self, first: UntranslatedFrame, language: Callable[[], Language]) -> None:
        self._language = language
        self.watchers: list[Callable[[Frame], None]] = []
        self.publish(first)

    def publish(self, frame: UntranslatedFrame) -> None:
        self.untranslated = frame
        self.latest = self.latest_in(self._language())
        for watcher in list(self.watchers):
            watcher(self.latest)

    def translate_again(self) -> None:
        """Publishes the latest frame again, after the Page's language has changed."""
        self.publish(self.untranslated)

    def latest_in(self, language: Language) -> Frame:
        return translate_frame(self.untranslated, language)
