"""A pupil's design, and the form in which "Earlier designs" keeps one."""

import json
from typing import Any, NamedTuple

from ....engine.checks import check_choice
from ....engine.rules import Rules
from ....engine.saving import pack, parse, unpacking
from ....lesson.answers import read_own_words
from ....runtime.earlier import Earlier
from .briefs import BRIEFS

KIND, VERSION = "designer", 2
MOST_KEPT, LONGEST_NAME = 5, 40


class Design(NamedTuple):
    """A name goes wherever its rules go, so it can never end up on someone else's."""

    rules: Rules
    name: str = ""


class EarlierDesign(NamedTuple):
    design: Design
    # How far the pupil had got with it: the brief, the guess in English, and the answer.
    brief: str = ""
    guess: str | None = None
    revealed: bool = False
    # Its place among the kept designs, if that is where it was removed from.
    place: int | None = None

    def packed(self) -> Earlier:
        saved = self._asdict()
        rules, name = saved.pop("design")
        used = {key: one for key, one in saved.items() if one != self._field_defaults[key]}
        contents = {"rules": rules.to_saved(), "name": name} | used
        return Earlier(json.dumps(pack(KIND, VERSION, contents), separators=(",", ":")))


def designs_in(text: str, lessons_own: Rules) -> list[EarlierDesign]:
    """An entry holds one design. Version 1's held a whole designer, with all that it had kept."""
    with unpacking(parse(text), KIND, VERSION) as saved:
        kept = enumerate(saved.get("kept", ())[:MOST_KEPT])
        removed = [EarlierDesign(Design(lessons_own.with_saved(one)), place=n) for n, one in kept]
        return [*removed, read_design(saved, lessons_own)]


def read_design(saved: dict[str, Any], lessons_own: Rules) -> EarlierDesign:
    """A designer's own save spells the design in hand in the same way."""
    name, place = read_own_words(saved.get("name"), LONGEST_NAME), saved.get("place")
    return EarlierDesign(
        Design(lessons_own.with_saved(saved["rules"]), name),
        check_choice("brief", saved.get("brief", ""), ("", *BRIEFS)),
        saved["guess"] if isinstance(saved.get("guess"), str) else None,
        saved.get("revealed") is True,
        None if place is None else check_choice("place", place, range(MOST_KEPT)),
    )
