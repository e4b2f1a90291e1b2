"""Finds the lessons in a folder. All that is known about a lesson is in its own notebook."""

import json
import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ... import pictures
from ...engine.checks import check_known
from ...engine.errors import GameError, SettingError
from ...engine.saving import decoded
from ...locale import say, say_count, sentences
from ...locale.messages import LESSON, authors_words, lesson_words

INDEX_NOTEBOOK = "index"
CLASS_WORK = "class-work.ipynb"


@dataclass(frozen=True)
class Lesson:
    """What the gallery and the hosts know about one notebook without running it."""

    path: Path
    title: str
    question: str = ""
    ages: str = ""
    minutes: str = ""
    topic: str = ""
    order: float = float("inf")
    picture: pictures.Picture | None = None
    # Why the notebook cannot be used. Empty if it can.
    problem: str = ""
    shows_code: bool = False
    in_steps: bool = True
    # The language that it asks for with `use_language`. Empty if none.
    language: str = ""

    @property
    def is_ours(self) -> bool:
        return is_ours(self.name)

    @property
    def is_translated(self) -> bool:
        """Whether its words are in the catalogues. Only shipped lessons that hide code are."""
        return self.is_ours and not self.shows_code

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def notes(self) -> Path | None:
        notes = self.path.with_suffix(".md")
        return notes if notes.is_file() else None

    @property
    def facts(self) -> list[str]:
        # Translators: The pupils' ages, such as "6–9" or "5+".
        ages = self.ages and say("Ages {ages}", ages=self.ages)
        return [fact for fact in (ages, _time_taken(self.minutes), self.topic) if fact]


def _time_taken(minutes: str) -> str:
    if re.fullmatch("[0-9]{1,4}", minutes):
        return say_count("{count} minute", "{count} minutes", int(minutes))
    # Translators: A length of time that is not one number, such as "20–30".
    return minutes and say("{minutes} minutes", minutes=minutes)


@cache
def is_ours(name: str) -> bool:
    """Whether a shipped lesson has this name. A teacher's edited copy counts, and is translated."""
    return name in {path.stem for path in shipped_lessons().glob("*.ipynb")}


def shipped_lessons() -> Path:
    package = Path(__file__).resolve().parents[2]
    # An editable install runs from the checkout, where the lessons are outside the package.
    inside = package / "lessons"
    return inside if inside.is_dir() else package.parents[1] / "lessons"


def lessons_in(folder: Path) -> list[Lesson]:
    paths = (
        path
        for path in folder.glob("*.ipynb")
        if path.stem != INDEX_NOTEBOOK and not (path.name.startswith(".") or is_class_work(path))
    )
    return sorted(map(read_lesson, paths), key=lambda lesson: (lesson.order, lesson.name))


def is_class_work(path: Path) -> bool:
    """Whether this is the teacher's page for hand-ins, and not a lesson with the same name."""
    return path.name == CLASS_WORK and path.is_file() and b"ClassWork" in path.read_bytes()


def find_lesson(name: str) -> Lesson:
    """Finds a notebook by its path, or else a shipped lesson by its file's name or its title."""
    # This uses os.path, as Path's methods raise for an unknown user or a name that is too long.
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    shipped = {
        _search_key(known): lesson
        for lesson in lessons_in(shipped_lessons())
        for known in (lesson.title, lesson.name)
    }
    for own in (path, Path(f"{path}.ipynb")):
        if own.suffix == ".ipynb" and os.path.isfile(own):  # noqa: PTH113
            lesson = read_lesson(own.resolve())
            if lesson.problem:
                raise SettingError(f"{own}: {lesson.problem}")
            return lesson
    if found := shipped.get(_search_key(name.removesuffix(".ipynb"))):
        return found
    names = ", ".join(dict.fromkeys(lesson.name for lesson in shipped.values()))
    raise SettingError(f"There is no lesson or notebook called {name}. The lessons are: {names}.")


def read_lesson(path: Path) -> Lesson:
    try:
        # Jupyter reads notebooks as plain UTF-8, so this refuses the same files as it does.
        notebook = json.loads(path.read_text(encoding="utf-8"))
        title, about = _title(notebook) or path.stem, notebook["metadata"].get("shutthebox", {})
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        problem = say("This file cannot be read as a notebook. Save it again from JupyterLab.")
        return Lesson(path, path.name, problem=problem)
    title = _as_shown(path, title)
    try:
        return Lesson(
            path,
            title,
            question=_as_shown(path, str(about.get("question") or "")),
            ages=str(about.get("ages") or ""),
            minutes=str(about.get("minutes") or ""),
            topic=_as_shown(path, str(about.get("topic") or "")),
            order=float(about.get("order", "inf")),
            picture=_picture(about.get("picture")),
            shows_code=bool(about.get("show_code")),
            in_steps=about.get("steps", True) not in (False, "no", "false", "off"),
            language=language_asked_for(notebook),
        )
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        advice = say("Check “shutthebox” in this notebook's metadata.")
        cause = str(error) if isinstance(error, GameError) else ""
        return Lesson(path, title, sentences(advice, cause))


def language_asked_for(notebook: dict[str, Any]) -> str:
    """Finds the last `use_language` in the source, as the HTML is made before any cell runs."""
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    calls = re.findall(r"""(?m)^(?:\w+\.)?use_language\(["']([\w-]+)["']\)""", "\n".join(code))
    return calls[-1] if calls else ""


def _as_shown(path: Path, words: str) -> str:
    """Makes a shipped lesson's words translatable, and leaves a teacher's as they are."""
    return lesson_words(LESSON, words) if words and is_ours(path.stem) else authors_words(words)


def read_notes(path: Path) -> str:
    return decoded(path.read_bytes())


def _search_key(name: str) -> str:
    return re.sub(r"[ _?-]", "", name.lower())


def _title(notebook: dict[str, Any]) -> str:
    """Finds the heading that the notebook starts with. The page's template does the same."""
    first: dict[str, Any] = next(iter(notebook["cells"]), {})
    source = "".join(first["source"]) if first.get("cell_type") == "markdown" else ""
    heading = re.match(r"# (.+)", source.strip())
    return heading[1].strip() if heading else ""


def _picture(call: Any) -> pictures.Picture | None:
    """Draws ["array", 3, 4] as pictures.array(3, 4). An argument can be such a list too."""
    if call is None:
        return None
    name, *given = call
    check_known([name], [known for known in pictures.__all__ if known.islower()], "picture")
    nested = name in ("above", "beside")
    drawn: pictures.Picture = getattr(pictures, name)(*(map(_picture, given) if nested else given))
    return drawn
