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
    path: Path
    title: str
    question: str = ""
    ages: str = ""
    minutes: str = ""
    topic: str = ""
    order: float = float("inf")
    picture: pictures.Picture | None = None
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
        """A teacher's own lesson keeps its own words, and a programming one stays in English."""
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
    """By its file's name, so that a teacher's edited copy is still translated."""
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
    """The teacher's page for handed-in files, and not a lesson that happens to have its name."""
    return path.name == CLASS_WORK and path.is_file() and b"ClassWork" in path.read_bytes()


def find_lesson(name: str) -> Lesson:
    """A notebook of the user's own, or else a shipped lesson by its file's name or its title."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    shipped = {
        _plain(known): one
        for one in lessons_in(shipped_lessons())
        for known in (one.title, one.name)
    }
    # Path's own methods raise for an unknown user or a name that is too long.
    for own in (path, Path(f"{path}.ipynb")):
        if own.suffix == ".ipynb" and os.path.isfile(own):  # noqa: PTH113
            lesson = read_lesson(own.resolve())
            if lesson.problem:
                raise SettingError(f"{own}: {lesson.problem}")
            return lesson
    if found := shipped.get(_plain(name.removesuffix(".ipynb"))):
        return found
    names = ", ".join(dict.fromkeys(one.name for one in shipped.values()))
    raise SettingError(f"There is no lesson or notebook called {name}. The lessons are: {names}.")


def read_lesson(path: Path) -> Lesson:
    try:
        # Jupyter reads notebooks as plain UTF-8, so one that it would refuse is marked here too.
        notebook = json.loads(path.read_text(encoding="utf-8"))
        title, about = _title(notebook) or path.stem, notebook["metadata"].get("shutthebox", {})
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        problem = say("This file cannot be read as a notebook. Save it again from JupyterLab.")
        return Lesson(path, path.name, problem=problem)
    title = _own_words(path, title)
    try:
        words = [str(about.get(key) or "") for key in ("question", "ages", "minutes", "topic")]
        question, ages, minutes, topic = words
        question, topic = _own_words(path, question), _own_words(path, topic)
        order, picture = float(about.get("order", "inf")), _picture(about.get("picture"))
        shows_code = bool(about.get("show_code"))
        in_steps = about.get("steps", True) not in (False, "no", "false", "off")
        facts = question, ages, minutes, topic
        language = language_asked_for(notebook)
        return Lesson(path, title, *facts, order, picture, "", shows_code, in_steps, language)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        advice = say("Check “shutthebox” in this notebook's metadata.")
        cause = str(error) if isinstance(error, GameError) else ""
        return Lesson(path, title, sentences(advice, cause))


def language_asked_for(notebook: dict[str, Any]) -> str:
    """A page is written before its cells run, so the call is looked for in their source."""
    code = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
    calls = re.findall(r"""(?m)^(?:\w+\.)?use_language\(["']([\w-]+)["']\)""", "\n".join(code))
    return calls[-1] if calls else ""


def _own_words(path: Path, words: str) -> str:
    return lesson_words(LESSON, words) if words and is_ours(path.stem) else authors_words(words)


def read_notes(path: Path) -> str:
    return decoded(path.read_bytes())


def _plain(name: str) -> str:
    return re.sub(r"[ _?-]", "", name.lower())


def _title(notebook: dict[str, Any]) -> str:
    """The heading that the notebook starts with, as the page's template also finds it."""
    first: dict[str, Any] = next(iter(notebook["cells"]), {})
    source = "".join(first["source"]) if first.get("cell_type") == "markdown" else ""
    heading = re.match(r"# (.+)", source.strip())
    return heading[1].strip() if heading else ""


def _picture(call: Any) -> pictures.Picture | None:
    """["array", 3, 4] is pictures.array(3, 4). An argument can be such a call too."""
    if call is None:
        return None
    name, *given = call
    check_known([name], [known for known in pictures.__all__ if known.islower()], "picture")
    nested = name in ("above", "beside")
    drawn: pictures.Picture = getattr(pictures, name)(*(map(_picture, given) if nested else given))
    return drawn
