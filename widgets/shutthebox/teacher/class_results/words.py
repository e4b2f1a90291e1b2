"""What is said about a number of results, for each game, and about their flags."""

from ...engine.settings import GameRules
from ...games.registry import spec_for
from ...locale import say, say_as
from ...runtime.rounds import BY_HAND, COACHED, COMPUTER, PRACTICE, REAL_DICE

# Translators: A button that adds results to the chart. It is not arithmetic.
ADD = say_as("results to a chart", "Add")
COUNT_THEM = {
    # Translators: A tick box. "Count" means include in the chart.
    COMPUTER: say("Count the computer's turns"),
    # Translators: A tick box. "Count" means include. The coach helped with these turns.
    COACHED: say("Count coached turns"),
    # Translators: A tick box. "Count" means include. Someone set up the cards for these turns.
    BY_HAND: say("Count those set by hand"),
    # Translators: A tick box: include the results that were played with real dice.
    REAL_DICE: say("Count real dice"),
    # Translators: A tick box. "Count" means include. These were played outside the contest.
    PRACTICE: say("Count practice games"),
}
SHOWN_FLAGS = {
    # Translators: A short tag. The computer played it.
    COMPUTER: say_as("tag on a result", "computer"),
    # Translators: A short tag. The coach helped.
    COACHED: say_as("tag on a result", "coached"),
    # Translators: A short tag. Someone set up the cards.
    BY_HAND: say_as("tag on a result", "set by hand"),
    # Translators: A short tag. It was played with real dice.
    REAL_DICE: say_as("tag on a result", "real dice"),
    # Translators: A short tag. It was played outside the contest.
    PRACTICE: say_as("tag on a result", "practice"),
}


def number_flagged(count: int, flag: str) -> str:
    # Translators: How many results have a tag, listed in "Left out: 3 coached and 1 practice."
    # If a number cannot come before the tag, write "{tag} ({number})".
    return say("{number} {tag}", number=count, tag=SHOWN_FLAGS[flag])


def number_of_results(count: int, rules: GameRules) -> str:
    return spec_for(rules).result.words.how_many(count)


def add_these(count: int, rules: GameRules) -> str:
    return spec_for(rules).result.words.add(count)


def added(count: int, rules: GameRules) -> str:
    return spec_for(rules).result.words.added(count)


def removed(count: int, rules: GameRules) -> str:
    return spec_for(rules).result.words.removed(count)


def remove(name: str) -> str:
    # Translators: A button. {entry} is one result, such as 12, or a file, such as "7B.csv (28)".
    return say("Remove {entry}", entry=name)
