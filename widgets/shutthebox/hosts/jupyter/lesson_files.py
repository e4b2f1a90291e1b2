"""Copies our lessons into a user's folder, and serves Class work in a folder that lacks it."""

from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import LargeFileManager

from ...lesson.gallery.lessons import CLASS_WORK, shipped_lessons
from ..ports import StartError


def copy_lessons(folder: Path, for_pupils: bool = False) -> list[Path]:
    """Copies the files that the folder lacks. Lists those that it has but that differ from ours."""
    source, differing = shipped_lessons(), []
    try:
        # Pupils get only notebooks, which leaves out the teacher's notes and the solutions.
        for original in sorted(source.rglob("*.ipynb" if for_pupils else "*")):
            name = original.relative_to(source)
            if original.is_dir() or any(part.startswith((".", "__")) for part in name.parts):
                continue
            if for_pupils and original.name == CLASS_WORK:
                continue
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            try:
                with (folder / name).open("xb") as copy:
                    copy.write(original.read_bytes())
            except FileExistsError:
                if (folder / name).read_bytes() != original.read_bytes():
                    differing.append(name)
    except OSError as error:
        raise StartError(f"Cannot put the lessons in {folder}: {error.strerror}.") from None
    return differing


class ContentsWithClassWork(LargeFileManager):
    """Serves our own Class work notebook in any folder that has none."""

    def get(self, path: str, *details: Any, **options: Any) -> Any:
        asked = Path(self._get_os_path(path))  # type: ignore[no-untyped-call]
        if asked.name == CLASS_WORK and asked.parent.is_dir() and not asked.exists():
            return LargeFileManager(root_dir=str(shipped_lessons())).get(CLASS_WORK)
        return super().get(path, *details, **options)  # type: ignore[no-untyped-call]
