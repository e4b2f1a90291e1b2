"""Lends the Class work page to a folder of a teacher's own notebooks."""

from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import LargeFileManager

from ...lesson.gallery.catalogue import CLASS_WORK, shipped_lessons


class LendingContents(LargeFileManager):
    def get(self, path: str, *details: Any, **options: Any) -> Any:
        asked = Path(self._get_os_path(path))  # type: ignore[no-untyped-call]
        if asked.name == CLASS_WORK and asked.parent.is_dir() and not asked.exists():
            return LargeFileManager(root_dir=str(shipped_lessons())).get(CLASS_WORK)
        return super().get(path, *details, **options)  # type: ignore[no-untyped-call]
