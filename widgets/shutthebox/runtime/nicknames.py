"""A pupil is known by an animal, which has a nickname, such as "Brave Owl", and a picture.

Nicknames are stored and compared in English, and can be shown in any language.
"""

import re
import secrets
from collections.abc import Collection
from functools import cache
from itertools import chain, count, cycle

from ..locale import Language, english, say_as
from ..locale.direction import bidi_isolated
from ..locale.text import wording, written

# The class's database holds these words in English, so none may ever be removed. None is about
# looks or cleverness, and none of the animals is a playground insult.
ADJECTIVES = (
    # Translators: This note is for all the adjectives, from Amber to Swift. Each child in a class
    # is given a nickname of an adjective and an animal, such as "Brave Otter". If adjectives agree
    # with nouns in your language, give every form, with | between them and always in the same
    # order: "Dzielny | Dzielna" or "Dorado | Dorada". One form is enough if it never changes. None
    # may be a playground insult, or be about looks or cleverness. Swap any for another kind word
    # that a child of five knows, but keep them short, and all different.
    say_as("nickname (see Amber)", "Amber"),
    say_as("nickname (see Amber)", "Bold"),
    say_as("nickname (see Amber)", "Brave"),
    say_as("nickname (see Amber)", "Bright"),
    say_as("nickname (see Amber)", "Calm"),
    say_as("nickname (see Amber)", "Cheery"),
    say_as("nickname (see Amber)", "Cosmic"),
    say_as("nickname (see Amber)", "Daring"),
    say_as("nickname (see Amber)", "Eager"),
    say_as("nickname (see Amber)", "Gentle"),
    say_as("nickname (see Amber)", "Golden"),
    say_as("nickname (see Amber)", "Happy"),
    say_as("nickname (see Amber)", "Jolly"),
    say_as("nickname (see Amber)", "Kind"),
    say_as("nickname (see Amber)", "Lively"),
    say_as("nickname (see Amber)", "Lucky"),
    say_as("nickname (see Amber)", "Merry"),
    say_as("nickname (see Amber)", "Mighty"),
    say_as("nickname (see Amber)", "Noble"),
    say_as("nickname (see Amber)", "Plucky"),
    say_as("nickname (see Amber)", "Silver"),
    say_as("nickname (see Amber)", "Snowy"),
    say_as("nickname (see Amber)", "Starry"),
    say_as("nickname (see Amber)", "Sunny"),
    say_as("nickname (see Amber)", "Swift"),
)
ANIMALS = (
    # Translators: This note is for all the animals, from Alpaca to Zebra. {kind} is an adjective,
    # such as Brave: put it where your language does. It takes its first form (see Amber), unless
    # you end with | and the number of another: "{kind} Borsuk", but "{kind} Wydra | 2" and
    # "Nutria {kind} | 2". Most are shown beside their picture, so name that same animal. If its
    # usual name is a playground insult where your language is spoken, use a pet form or a near
    # relative. Keep them short, and all different: a teacher tells the children apart by them.
    say_as("nickname (see Alpaca)", "{kind} Alpaca"),
    say_as("nickname (see Alpaca)", "{kind} Badger"),
    say_as("nickname (see Alpaca)", "{kind} Bear"),
    say_as("nickname (see Alpaca)", "{kind} Bee"),
    say_as("nickname (see Alpaca)", "{kind} Butterfly"),
    say_as("nickname (see Alpaca)", "{kind} Crab"),
    say_as("nickname (see Alpaca)", "{kind} Deer"),
    say_as("nickname (see Alpaca)", "{kind} Dinosaur"),
    say_as("nickname (see Alpaca)", "{kind} Dolphin"),
    say_as("nickname (see Alpaca)", "{kind} Dragon"),
    say_as("nickname (see Alpaca)", "{kind} Duck"),
    say_as("nickname (see Alpaca)", "{kind} Eagle"),
    say_as("nickname (see Alpaca)", "{kind} Falcon"),
    say_as("nickname (see Alpaca)", "{kind} Finch"),
    say_as("nickname (see Alpaca)", "{kind} Fish"),
    say_as("nickname (see Alpaca)", "{kind} Flamingo"),
    say_as("nickname (see Alpaca)", "{kind} Fox"),
    say_as("nickname (see Alpaca)", "{kind} Gecko"),
    say_as("nickname (see Alpaca)", "{kind} Giraffe"),
    say_as("nickname (see Alpaca)", "{kind} Hare"),
    say_as("nickname (see Alpaca)", "{kind} Hawk"),
    say_as("nickname (see Alpaca)", "{kind} Hedgehog"),
    say_as("nickname (see Alpaca)", "{kind} Heron"),
    say_as("nickname (see Alpaca)", "{kind} Jaguar"),
    say_as("nickname (see Alpaca)", "{kind} Kangaroo"),
    say_as("nickname (see Alpaca)", "{kind} Kestrel"),
    say_as("nickname (see Alpaca)", "{kind} Kitten"),
    say_as("nickname (see Alpaca)", "{kind} Koala"),
    say_as("nickname (see Alpaca)", "{kind} Ladybird"),
    say_as("nickname (see Alpaca)", "{kind} Lark"),
    say_as("nickname (see Alpaca)", "{kind} Lemur"),
    say_as("nickname (see Alpaca)", "{kind} Leopard"),
    say_as("nickname (see Alpaca)", "{kind} Lion"),
    say_as("nickname (see Alpaca)", "{kind} Llama"),
    say_as("nickname (see Alpaca)", "{kind} Lynx"),
    say_as("nickname (see Alpaca)", "{kind} Meerkat"),
    say_as("nickname (see Alpaca)", "{kind} Newt"),
    say_as("nickname (see Alpaca)", "{kind} Octopus"),
    say_as("nickname (see Alpaca)", "{kind} Otter"),
    say_as("nickname (see Alpaca)", "{kind} Owl"),
    say_as("nickname (see Alpaca)", "{kind} Panda"),
    say_as("nickname (see Alpaca)", "{kind} Panther"),
    say_as("nickname (see Alpaca)", "{kind} Parrot"),
    say_as("nickname (see Alpaca)", "{kind} Peacock"),
    say_as("nickname (see Alpaca)", "{kind} Penguin"),
    say_as("nickname (see Alpaca)", "{kind} Pony"),
    say_as("nickname (see Alpaca)", "{kind} Puffin"),
    say_as("nickname (see Alpaca)", "{kind} Puma"),
    say_as("nickname (see Alpaca)", "{kind} Rabbit"),
    say_as("nickname (see Alpaca)", "{kind} Raven"),
    say_as("nickname (see Alpaca)", "{kind} Robin"),
    say_as("nickname (see Alpaca)", "{kind} Seal"),
    say_as("nickname (see Alpaca)", "{kind} Squirrel"),
    say_as("nickname (see Alpaca)", "{kind} Swan"),
    say_as("nickname (see Alpaca)", "{kind} Tiger"),
    say_as("nickname (see Alpaca)", "{kind} Turtle"),
    say_as("nickname (see Alpaca)", "{kind} Unicorn"),
    say_as("nickname (see Alpaca)", "{kind} Wolf"),
    say_as("nickname (see Alpaca)", "{kind} Wombat"),
    say_as("nickname (see Alpaca)", "{kind} Wren"),
    say_as("nickname (see Alpaca)", "{kind} Zebra"),
)
_ADJECTIVES = {english(adjective): adjective for adjective in ADJECTIVES}
_ANIMALS = {animal.removeprefix("{kind} "): animal for animal in ANIMALS}
_NICKNAME = re.compile(r"(\w+) (\w+)( \d+)?")
# These are all in Unicode 12, which Windows 10 has. The other animals are only in older records.
PICTURES = {
    "Badger": "🦡",
    "Bear": "🐻",
    "Bee": "🐝",
    "Butterfly": "🦋",
    "Crab": "🦀",
    "Deer": "🦌",
    "Dinosaur": "🦕",
    "Dolphin": "🐬",
    "Dragon": "🐉",
    "Duck": "🦆",
    "Eagle": "🦅",
    "Fish": "🐠",
    "Flamingo": "🦩",
    "Fox": "🦊",
    "Gecko": "🦎",
    "Giraffe": "🦒",
    "Hedgehog": "🦔",
    "Kangaroo": "🦘",
    "Kitten": "🐈",
    "Koala": "🐨",
    "Ladybird": "🐞",
    "Leopard": "🐆",
    "Lion": "🦁",
    "Llama": "🦙",
    "Octopus": "🐙",
    "Otter": "🦦",
    "Owl": "🦉",
    "Panda": "🐼",
    "Parrot": "🦜",
    "Peacock": "🦚",
    "Penguin": "🐧",
    "Pony": "🐴",
    "Rabbit": "🐰",
    "Squirrel": "🐿️",
    "Swan": "🦢",
    "Tiger": "🐯",
    "Turtle": "🐢",
    "Unicorn": "🦄",
    "Wolf": "🐺",
    "Zebra": "🦓",
}
_WITH_NO_PICTURE = [animal for animal in _ANIMALS if animal not in PICTURES]
PAW_PRINTS = "🐾"


def new_nickname(taken: Collection[str]) -> str:
    """Picks a nickname with a picture of its own. Once every animal is taken, it has a number."""
    used = set(map(picture_of, taken))
    numbers = chain([""], (f" {number}" for number in count(2)))
    free = (
        [animal + number for animal in PICTURES if PICTURES[animal] + number.strip() not in used]
        for number in numbers
    )
    return f"{secrets.choice(list(_ADJECTIVES))} {secrets.choice(next(filter(None, free)))}"


def one_for_each_picture() -> list[str]:
    """Lists the nicknames that a browser gives out where there is no class to do so."""
    return [f"{kind} {animal}" for kind, animal in zip(cycle(_ADJECTIVES), PICTURES, strict=False)]


@cache
def picture_of(nickname: str) -> str:
    """Gives the animal's emoji, and then any number that tells it from others of its kind."""
    found = _NICKNAME.fullmatch(nickname)
    animal, number = (found[2], (found[3] or "").strip()) if found else ("", "")
    if animal in _WITH_NO_PICTURE:
        return f"{PAW_PRINTS}{_WITH_NO_PICTURE.index(animal) + 1}"
    return PICTURES.get(animal, PAW_PRINTS) + number


def shown_nickname(nickname: str) -> str:
    """Makes a stored nickname translatable. Any other string is returned as it is."""
    found = _NICKNAME.fullmatch(nickname)
    if found and found[1] in _ADJECTIVES and found[2] in _ANIMALS:
        return kind_of_animal(found[1], found[2], found[3] or "")
    return nickname


@wording
def kind_of_animal(language: Language, kind: str, animal: str, number: str) -> str:
    """Writes a nickname, with the form of the adjective that agrees with the animal."""
    forms = written(_ADJECTIVES[kind], language).split("|")
    pattern, _, wanted = written(_ANIMALS[animal], language).partition("|")
    numbered = {str(position): form for position, form in enumerate(forms, start=1)}
    adjective = numbered.get(wanted.strip(), forms[0])
    return pattern.strip().replace("{kind}", adjective.strip()) + number


@wording
def with_the_pupils_own(language: Language, nickname: str, on_their_page: str) -> str:
    """Adds the nickname as the pupil's page spells it, in brackets, if that differs."""
    words = written(nickname, language)
    if words == on_their_page:
        return words
    # Brackets that were split between two lines would face the wrong way.
    unbroken = on_their_page.replace(" ", "\N{NO-BREAK SPACE}")
    return f"{words} ({bidi_isolated(unbroken, language.direction)})"
