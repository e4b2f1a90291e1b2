"""When somebody last used the class. A tab that is merely open, or reconnecting, is no use."""

import time

from ...runtime.actions import HELLO, PING


class Usage:
    def __init__(self) -> None:
        self._last_used = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        return time.monotonic() - self._last_used

    def note(self) -> None:
        self._last_used = time.monotonic()

    def note_action(self, action: object) -> None:
        """Counts any action but those that a page sends by itself."""
        if isinstance(action, dict) and action.get("type") not in (HELLO, PING):
            self.note()
