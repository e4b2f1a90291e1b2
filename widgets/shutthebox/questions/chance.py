"""Questions about chance. Those that need the solver import it only when they are made."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce
from itertools import permutations
from math import isclose, log
from typing import Any

from .. import pictures
from ..engine.arguments import checks_arguments
from ..engine.checks import check_choice
from ..engine.dice import Roll
from ..engine.errors import SettingError
from ..engine.own_rules import RulesCache, has_a_move
from ..engine.rules import Rules
from ..engine.words import exact_chance, percent, spans
from ..locale import say, say_count, sentences
from ..locale.messages import CHANGE, lesson_words
from ..runtime.page import current_page
from ..ui.answers import Choice
from .question import Question, without_the_answer

MOST_TRIES = 1_000_000_000


@dataclass(frozen=True, kw_only=True, repr=False)
class QuestionWithTies(Question):
    """A question that also accepts `ties`: answers that are as good as `answer`, or too close."""

    ties: Collection[Choice]

    def reason_against(self, given: Any) -> str | None:
        return None if given in self.ties else super().reason_against(given)


@checks_arguments
def how_many_rolls(rules: Rules, showing: Collection[int]) -> Question:
    """Asks how many of the possible rolls allow a move, with these cards showing.

    >>> from shutthebox import Rules, questions
    >>> questions.how_many_rolls(Rules(variation=3), {2, 9}).answer  # the ways to roll 9 or 11
    6
    """
    good, every = _good_and_every_roll(rules, showing)
    wrong: dict[int, str] = {}
    needed = ""
    if totals := _totals_of(rules, good):
        # Translators: {totals} is what the dice must make, such as "2, 3 or 7 to 9".
        needed = say("You need {totals}.", totals=spans(totals, "or"))
        wrong[len(totals)] = say(
            "That is how many totals work. A total can often be rolled in several ways."
        )
    if reason := _order_matters(good):
        wrong[_count_ignoring_order(good)] = reason
    chance = f"{len(good)}/{len(every)}"
    return Question(
        # Translators: To "go" is to be able to turn a card over. A roll is one way the dice land.
        say_count(
            "How many of the {count} roll let you go?",
            "How many of the {count} rolls let you go?",
            len(every),
        ),
        len(good),
        picture=pictures.cards(showing, rules.cards),
        wrong=without_the_answer(len(good), wrong),
        explain=sentences(needed, say("The chance is {fraction}.", fraction=chance)),
    )


@checks_arguments
def chance_of_going(rules: Rules, showing: Collection[int]) -> Question:
    """Asks for the probability that the next roll allows a move, with these cards showing.

    >>> from shutthebox import Rules, questions
    >>> questions.chance_of_going(Rules(variation=3), {7}).answer
    Fraction(1, 6)
    """
    good, every = _good_and_every_roll(rules, showing)
    chance = Fraction(len(good), len(every))
    wrong: dict[Fraction, str] = {}
    if reason := _order_matters(good):
        wrong[Fraction(_count_ignoring_order(good), _count_ignoring_order(every))] = reason
        wrong[Fraction(_count_ignoring_order(good), len(every))] = reason
    if (totals := _totals_of(rules, good)) and len(every[0]) > 1:
        reason = say("The totals are not equally likely. Count the rolls that make each one.")
        wrong[Fraction(len(totals), len(_totals_of(rules, every)))] = reason
        wrong[Fraction(len(totals), len(every))] = reason
    spellings = dict.fromkeys([f"{len(good)}/{len(every)}", str(chance)])
    return Question(
        # Translators: To "go" is to be able to turn a card over.
        say("What is the probability that the next roll lets you go?"),
        chance,
        picture=pictures.cards(showing, rules.cards),
        wrong=without_the_answer(chance, wrong),
        # Translators: Such as "6 of the 36 rolls work: 6/36 = 1/6, or 16.7%." {good} can be 1.
        explain=say_count(
            "{good} of the {count} roll work: {fractions}, or {percentage}.",
            "{good} of the {count} rolls work: {fractions}, or {percentage}.",
            len(every),
            good=len(good),
            fractions=" = ".join(spellings),
            percentage=percent(float(chance)),
        ),
    )


def _good_and_every_roll(rules: Rules, showing: Collection[int]) -> tuple[list[Roll], list[Roll]]:
    """Returns the rolls that allow a move, and all the rolls."""
    cards = rules.check_cards(showing)
    every = list(rules.rolls(rules.dice_count(cards)))
    return [roll for roll in every if has_a_move(rules, cards, roll)], every


def _totals_of(rules: Rules, rolls: Collection[Roll]) -> set[int]:
    """Returns the totals that the rolls ask for, or none if the rules have no single target."""
    return set() if rules.own_code else {total for roll in rolls if (total := rules.target(roll))}


def _count_ignoring_order(rolls: Collection[Roll]) -> int:
    return len({tuple(sorted(roll)) for roll in rolls})


def _order_matters(good: Sequence[Roll]) -> str:
    """Explains that order matters, with two good rolls as an example. Empty if there are none."""
    for roll in good:
        for other in permutations(roll):
            if other != roll and other in good:
                # Translators: Each value is the dice in order, such as "2 then 6" and "6 then 2".
                return say(
                    "{roll} is a different roll from {other_roll}. Count both orders.",
                    roll=_in_order(roll),
                    other_roll=_in_order(other),
                )
    return ""


def _in_order(roll: Roll) -> str:
    def then(first: str, second: str) -> str:
        # Translators: The numbers on dice, in order: "2 then 6", or "1 then 2 then 5".
        return say("{first} then {second}", first=first, second=second)

    return reduce(then, map(str, roll))


def nearest_whole_numbers(number: Fraction) -> list[int]:
    """Rounds a number. A half gives both neighbours, the higher first, as pupils round up."""
    rounded_up = int(number + Fraction(1, 2))
    return [rounded_up, rounded_up - 1] if number.denominator == 2 else [rounded_up]


@checks_arguments
def how_many_expected(good: int, out_of: int, tries: int) -> Question:
    """Asks how often to expect a move in so many `tries`, when its chance is `good`/`out_of`.

    >>> from shutthebox import questions
    >>> questions.how_many_expected(15, 36, 72).answer
    30
    """
    check_choice("out_of", out_of, range(1, MOST_TRIES + 1))
    check_choice("good", good, range(out_of + 1))
    check_choice("tries", tries, range(1, MOST_TRIES + 1))
    exactly, chance = Fraction(tries * good) / out_of, f"{good}/{out_of}"
    expected, *ties = nearest_whole_numbers(exactly)
    # Translators: To "go" is to be able to turn a card over.
    known = say("The chance that you can go is {fraction}.", fraction=chance)
    asked = say_count(
        "In {count} try, about how many times would you expect to go?",
        "In {count} tries, about how many times would you expect to go?",
        tries,
    )
    # Translators: "That" is the child's answer. The hint is to divide: how many 36s make 360?
    too_few = say_count(
        "That is for {count} try. How many lots of {count} make {tries}?",
        "That is for {count} tries. How many lots of {count} make {tries}?",
        out_of,
        tries=tries,
    )
    values = {"fraction": chance, "tries": tries, "expected": expected}
    if exactly == expected:
        # Translators: Such as "5/36 of 360 is 50."
        explain = say(
            "{fraction} of {tries} is {expected}. Real results will be near that.", **values
        )
    else:
        # Translators: Such as "5/36 of 100 is about 14."
        explain = say(
            "{fraction} of {tries} is about {expected}. Real results will be near that.", **values
        )
    return QuestionWithTies(
        sentences(known, asked),
        expected,
        ties=ties,
        wrong=without_the_answer({expected, *ties}, {good: too_few}),
        explain=explain,
    )


@checks_arguments
def how_often_shut(rules: Rules, choices: Sequence[int] = (1, 7, 25, 50)) -> Question:
    """Asks which of the `choices` is nearest to how often best play shuts the box in 100 turns.

    >>> from shutthebox import Rules, questions
    >>> questions.how_often_shut(Rules(variation=3, cards=9, doubles_end_turn=False)).answer
    7
    """
    if not choices:
        raise SettingError("Give some choices, like choices=[1, 7, 25, 50].")
    for choice in choices:
        check_choice("Each choice", choice, range(101))
    best, at_random = current_page().worked_out(_best_and_random_chances, rules)
    if best == 0 and 0 not in choices:
        choices = (0, *choices)
    nearest_by_ratio = min(
        choices, key=lambda choice: abs(log((choice + 0.1) / (100 * best + 0.1)))
    )
    nearest_by_difference = min(choices, key=lambda choice: abs(choice - 100 * best))
    return QuestionWithTies(
        say("A perfect player has 100 turns. About how many times do they shut the box?"),
        nearest_by_ratio,
        ties=[nearest_by_difference],
        choices=choices,
        # Translators: Each value is a percentage. "Shutting" is turning over every card.
        explain=say(
            "With best play for shutting, the exact chance is {best}. "
            "With random play it is {random}.",
            best=exact_chance(best),
            random=exact_chance(at_random),
        ),
    )


def _best_and_random_chances(rules: Rules) -> list[float]:
    """Returns the chance of shutting under best play, and under random play.

    This plain function wraps the cache because a job must be picklable, to go to a worker.
    """
    return _cached_chances(rules)


@partial(RulesCache, maxsize=8)
def _cached_chances(rules: Rules) -> list[float]:
    from ..maths.evaluation import evaluate

    return [float(evaluate(rules, name).shut_chance) for name in ("best_shut", "random")]


@checks_arguments
def which_change_helps_most(rules: Rules, changes: Mapping[str, Mapping[str, Any]]) -> Question:
    """Asks which change to the rules makes the box easiest to shut.

    `changes` maps the name of each choice to the settings that it changes.

    >>> from shutthebox import Rules, questions
    >>> changes = {"Six cards": {"cards": 6}, "Eight cards": {"cards": 8}}
    >>> questions.which_change_helps_most(Rules(cards=9), changes).answer
    'Six cards'
    """
    if not changes:
        raise SettingError("Give some changes to choose from.")
    games = (rules, *map(rules.with_settings, changes.values()))
    now, *after = current_page().worked_out(_best_chances, games)
    names = [lesson_words(CHANGE, name) if isinstance(name, str) else name for name in changes]
    chances = dict(zip(names, after, strict=True))
    # Translators: That is, before any rule is changed. "Shut" is with every card turned over.
    before = say(
        "With best play, the box starts off shut {percentage} of the time.", percentage=percent(now)
    )
    each = (
        # Translators: A change to the rules, and how often the box is then shut: "Three dice: 9%."
        say("{change}: {percentage}.", change=change, percentage=percent(chance))
        for change, chance in chances.items()
    )
    return QuestionWithTies(
        say("Which change will make the box easiest to shut?"),
        max(chances, key=chances.__getitem__),
        ties=[change for change, chance in chances.items() if isclose(chance, max(after))],
        choices=names,
        picture=pictures.cards(rules.full_box),
        explain=sentences(before, *each),
    )


def _best_chances(games: Sequence[Rules]) -> list[float]:
    from ..maths.solver import solve

    return [float(solve(rules).shut_chance) for rules in games]
