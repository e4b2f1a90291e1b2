"""Finds the lessons in a folder. All that is known about a lesson is in its own notebook."""

import json
import os
import re
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from ... import pictures
from ...drawing.images import images_from
from ...engine.errors import GameError, SettingError
from ...engine.saving import decoded
from ...locale import say, say_count, sentences
from ...locale.messages import LESSON, authors_words, lesson_words
from ...runtime.sources import asks_questions, is_for_programming, title_and_cells
from .card import card_of, is_on, order_of, picture_of

INDEX_NOTEBOOK = "index"
CLASS_WORK, PRACTICE = "class-work.ipynb", "practice.ipynb"
# A lesson is for young children if its ages start by the first of these, and end by the second.
YOUNG = 7, 10
OLDEST = 99


@dataclass(frozen=True)
class Lesson:
    """What the gallery and the hosts know about one notebook without running it."""

    path: Path
    title: str
    question: str = ""
    ages: str = ""
    minutes: str = ""
    topic: str = ""
    # What its ending offers to an early finisher: a skill to practise, or else a challenge.
    practice: str = ""
    challenge: str = ""
    order: float = float("inf")
    picture: pictures.Picture | None = None
    # Why the notebook cannot be used. Empty if it can.
    problem: str = ""
    # What is wrong with its card, which does not stop it from being taught.
    card_problem: str = ""
    # Whether it has questions to print. Printing runs a lesson, so a programming one has none.
    asks_questions: bool = False
    has_practice: bool = False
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
    def has_own_worksheet(self) -> bool:
        """Whether a worksheet is made from its questions. Our lessons' worksheets have others."""
        return self.asks_questions and not self.is_ours

    @property
    def age_range(self) -> range:
        """Reads "6–9", "7" or "5+". A lesson whose card gives no age is for every age."""
        ages = [int(age) for age in re.findall("[0-9]{1,2}", self.ages)]
        # "Year 3" and "KS2" are not ages.
        if not ages or not self.ages[0].isdigit():
            return range(OLDEST)
        return range(min(ages), OLDEST if "+" in self.ages else max(ages) + 1)

    @property
    def is_for_the_young(self) -> bool:
        return self.age_range.start <= YOUNG[0] and self.age_range[-1] <= YOUNG[1]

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


def find_lessons(name: str) -> list[Lesson]:
    """Finds a notebook by its path, one of ours by its name or title, or a folder's lessons."""
    # This uses os.path, as Path's methods raise for an unknown user or a name that is too long.
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    shipped = {
        _search_key(known): lesson
        for lesson in lessons_in(shipped_lessons())
        for known in (lesson.title, lesson.name)
    }
    for own in (path, Path(f"{path}.ipynb")):
        if own.suffix == ".ipynb" and os.path.isfile(own):  # noqa: PTH113
            return [read_lesson(own.resolve())]
    if found := shipped.get(_search_key(name.removesuffix(".ipynb"))):
        return [found]
    if name and os.path.isdir(path):  # noqa: PTH112
        if not (lessons := lessons_in(path.resolve())):
            raise SettingError(f"There are no lessons in {path.resolve()}.")
        return lessons
    names = ", ".join(dict.fromkeys(lesson.name for lesson in shipped.values()))
    raise SettingError(f"There is no lesson or notebook called {name}. The lessons are: {names}.")


def read_lesson(path: Path) -> Lesson:
    try:
        # Jupyter reads notebooks as plain UTF-8, so this refuses the same files as it does.
        return lesson_of(json.loads(path.read_text(encoding="utf-8")), path)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        problem = say("This file cannot be read as a notebook. Save it again from JupyterLab.")
        return Lesson(path, path.name, problem=problem)


def lesson_of(notebook: dict[str, Any], path: Path) -> Lesson:
    title, cells = title_and_cells(notebook)
    code = [cell.source for cell in cells if cell.is_run]
    lesson = Lesson(
        path,
        _as_shown(path, title or path.stem),
        language=language_asked_for(notebook),
        asks_questions=asks_questions(code) and not is_for_programming(code),
        has_practice=any(re.search(r"\bPractice\b", cell) for cell in code),
    )
    try:
        card = card_of(notebook, cells)
        lesson = replace(
            lesson,
            question=_as_shown(path, str(card.get("question") or "")),
            ages=str(card.get("ages") or ""),
            minutes=str(card.get("minutes") or ""),
            topic=_as_shown(path, str(card.get("topic") or "")),
            practice=str(card.get("practice") or ""),
            challenge=_as_shown(path, str(card.get("challenge") or "")),
            order=order_of(card),
            shows_code=is_on(card, "show code", usually=False),
            in_steps=is_on(card, "steps", usually=True),
        )
        with images_from(path.parent):
            return replace(lesson, picture=picture_of(card))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        cause = str(error) if isinstance(error, GameError) else ""
        problem = sentences(say("Check this lesson's gallery card."), cause)
        return replace(lesson, card_problem=problem)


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
