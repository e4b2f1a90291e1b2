"""Words that the games share."""

from collections.abc import Iterable, Mapping

from ...engine.names import shown_name
from ...engine.settings import GameRules, Setting, fixed_setting
from ...locale import joined, listed, say, say_as

# Translators: An instruction on the main button: throw the dice. Keep it short.
ROLL = say_as("button", "Roll")
# Translators: A button that starts another game. Messages name it too, as in "Press Play again."
PLAY_AGAIN = say("Play again")
# Translators: An instruction on a button that stops play for a while. Keep it short.
PAUSE = say_as("button", "Pause")
# Translators: A button: "I have finished", with a dialog or with moving markers. Keep it short.
DONE = say_as("button", "Done")
# Translators: A setting: players throw dice of their own, and tap in what they show.
REAL_DICE = say("We are using real dice")
ROLL_FIRST = say("Roll the dice first.")
# Translators: A short badge by the name of a player of any gender.
WINNER = say("Winner")
# Translators: What the boxes for names in Settings are called, in a list of settings.
NAMES = say("Players' names")


def with_full_stop(words: str) -> str:
    return joined("", [words, "."])


def rules_as_a_sentence(rules: GameRules) -> str:
    return with_full_stop(rules.in_words())


def whose_turn(name: str) -> str:
    # Translators: The heading over a game: who plays now. {name} is a player of any gender, such
    # as "Red" or "Ola", and cannot be declined, so "Now playing: {name}" will do.
    return say("{name}'s turn", name=shown_name(name))


def dice_showing(roll: Iterable[int]) -> str:
    # Translators: For a screen reader. {numbers} is what the dice show, such as "3 and 5".
    return say("Dice: {numbers}", numbers=listed(roll))


def numbered_roll(number: int, roll: Iterable[int]) -> str:
    # Translators: For a screen reader. "Roll" is a noun: the second throw is "Roll 2: 3 and 5."
    return say("Roll {number}: {numbers}.", number=number, numbers=listed(roll))


def with_a_figure(name: str, figure: object) -> str:
    # Translators: One entry in a list of players' scores, wins or chances: "Red 12", "Blue 40%".
    return say("{name} {figure}", name=shown_name(name), figure=figure)


def fixed_by_the_lesson(names: Iterable[str], settings: Mapping[str, Setting]) -> str:
    # Translators: "Fixed" is locked. {settings} lists their labels, such as "Cards and Coach".
    return say("This lesson has fixed {settings}.", settings=_listed_settings(names, settings))


def fixed_by_the_round(names: Iterable[str], settings: Mapping[str, Setting]) -> str:
    # Translators: A round is a spell of play that the teacher starts for the whole class. "Fixed"
    # is locked. {settings} lists their labels, such as "Cards and Coach".
    return say("This round has fixed {settings}.", settings=_listed_settings(names, settings))


def _listed_settings(names: Iterable[str], settings: Mapping[str, Setting]) -> str:
    return listed(
        fixed_setting(name, NAMES if name == "names" else settings[name].label) for name in names
    )
