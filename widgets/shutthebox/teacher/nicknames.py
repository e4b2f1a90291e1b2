"""Names for devices, so that nothing that a pupil types is shown or stored.

They are stored and compared in English, and can be shown in any language.
"""

import re
import secrets
from collections.abc import Collection
from itertools import count

from ..locale import Language, english
from ..locale.direction import bidi_isolated
from ..locale.text import wording, written
from .nickname_words import ANIMALS, KINDS

_KINDS = {english(kind): kind for kind in KINDS}
_ANIMALS = {animal.removeprefix("{kind} "): animal for animal in ANIMALS}
_NICKNAME = re.compile(r"(\w+) (\w+)( \d+)?")


def new_nickname(taken: Collection[str]) -> str:
    """One with an animal of its own while there are any, since young children hear only that."""
    used = {name.split()[1] for name in taken}
    animals = [animal for animal in _ANIMALS if animal not in used] or list(_ANIMALS)
    name = f"{secrets.choice(list(_KINDS))} {secrets.choice(animals)}"
    numbered = (f"{name} {number}" for number in count(2))
    return name if name not in taken else next(one for one in numbered if one not in taken)


def shown_nickname(nickname: str) -> str:
    """It equals the stored one. Anything that is not a nickname keeps its own words."""
    found = _NICKNAME.fullmatch(nickname)
    if found and found[1] in _KINDS and found[2] in _ANIMALS:
        return kind_of_animal(found[1], found[2], found[3] or "")
    return nickname


@wording
def kind_of_animal(language: Language, kind: str, animal: str, number: str) -> str:
    """nickname_words.py tells translators how an animal chooses the form of its adjective."""
    forms = written(_KINDS[kind], language).split("|")
    pattern, _, wanted = written(_ANIMALS[animal], language).partition("|")
    numbered = {str(place): form for place, form in enumerate(forms, start=1)}
    adjective = numbered.get(wanted.strip(), forms[0])
    return pattern.strip().replace("{kind}", adjective.strip()) + number


@wording
def with_the_pupils_own(language: Language, nickname: str, on_their_page: str) -> str:
    """For a teacher who has to find a child whose page is in another language."""
    words = written(nickname, language)
    if words == on_their_page:
        return words
    # Brackets that were split between two lines would face the wrong way.
    unbroken = on_their_page.replace(" ", "\N{NO-BREAK SPACE}")
    return f"{words} ({bidi_isolated(unbroken, language.direction)})"
