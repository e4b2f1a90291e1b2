"""Questions about chance. Those that need the solver load it when they are made."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from math import log
from typing import Any

from .. import pictures
from ..engine.camp_rules import CampRules
from ..engine.checks import check_choice
from ..engine.dice import Roll
from ..engine.rules import Rules
from ..engine.words import counted, exact_chance, listed, percent, spans
from ..page.page import current_page
from .question import Question


def how_many_rolls(rules: Rules, showing: Collection[int]) -> Question:
    every = rules.rolls(rules.dice_count(showing))
    good = [roll for roll in every if rules.moves(showing, roll)]
    totals = {target for roll in good if (target := rules.target(roll))}
    unordered = _pairs_among(good)
    pair = next((roll for roll in good if roll != roll[::-1]), (2, 5))
    needed = f"You need {spans(totals, 'or')}. " if totals else ""
    return Question(
        f"How many of the {len(every)} rolls let you go?",
        len(good),
        picture=pictures.cards(showing, rules.cards),
        wrong={
            len(totals): "That is how many totals work. Most totals can be rolled in several ways.",
            unordered: "Nearly! {0} then {1} is a different roll from {1} then {0}.".format(*pair),
        },
        explain=f"{needed}The chance is {len(good)}/{len(every)}.",
    )


def chance_of_going(rules: Rules, showing: Collection[int]) -> Question:
    every = rules.rolls(rules.dice_count(showing))
    good = [roll for roll in every if rules.moves(showing, roll)]
    chance = Fraction(len(good), len(every))
    turned_round = "A 2 then a 5 is a different roll from a 5 then a 2. Count both orders."
    wrong = {
        Fraction(_pairs_among(good), _pairs_among(every)): turned_round,
        Fraction(_pairs_among(good), len(every)): turned_round,
    }
    totals = {target for roll in good if (target := rules.target(roll))}
    if totals:
        reason = "The totals are not equally likely. Count the rolls that make each one."
        wrong[Fraction(len(totals), len({rules.target(roll) for roll in every}))] = reason
        wrong[Fraction(len(totals), len(every))] = reason
    spellings = dict.fromkeys([f"{len(good)}/{len(every)}", str(chance)])
    return Question(
        "What is the probability that the next roll lets you go?",
        chance,
        picture=pictures.cards(showing, rules.cards),
        wrong=wrong,
        explain=f"{len(good)} of the {len(every)} rolls work: {' = '.join(spellings)}, "
        f"or {percent(float(chance))}.",
    )


def _pairs_among(rolls: Collection[Roll]) -> int:
    """How many there would be, if the order of the dice did not matter."""
    return len({tuple(sorted(roll)) for roll in rolls})


def chance_all_safe(dice: int) -> Question:
    """In Camp Dice, half of a die's faces cost nothing."""
    check_choice("dice", dice, range(1, 6))
    chance = Fraction(1, 2) ** dice
    if dice == 1:
        return Question(
            "You roll one die. What is the probability that it is safe?",
            chance,
            wrong={Fraction(1, 6): "That is for just one number. How many numbers are safe?"},
            explain="4, 5 and 6 are safe, and 3/6 = 1/2.",
        )
    return Question(
        f"You roll {dice} dice. What is the probability that every one is safe?",
        chance,
        wrong={
            Fraction(1, dice + 1): "Those outcomes are not equally likely. List every order.",
            Fraction(1, 2): "That is for one die. Each extra die must be safe as well.",
        },
        explain=f"{' × '.join(['1/2'] * dice)} = {chance}.",
    )


def how_many_expected(good: int, out_of: int, tries: int) -> Question:
    expected = round(tries * good / out_of)
    return Question(
        f"The chance that you can go is {good}/{out_of}. "
        f"In {tries} tries, about how many times would you expect to go?",
        expected,
        wrong={good: f"That is for {out_of} tries. How many lots of {out_of} make {tries}?"},
        explain=f"{good}/{out_of} of {tries} is {expected}. Real results will be near that.",
    )


def how_often_shut(rules: Rules, choices: Sequence[int] = (1, 7, 25, 50)) -> Question:
    best, careless = current_page().worked_out(_best_and_careless_chances, rules)
    return Question(
        "A perfect player has 100 turns. About how many times do they shut the box?",
        min(choices, key=lambda choice: abs(log((choice + 0.1) / (100 * best + 0.1)))),
        choices=choices,
        explain=f"With best play for shutting, the exact chance is {exact_chance(best)}. "
        f"With random play it is {exact_chance(careless)}.",
    )


def _best_and_careless_chances(rules: Rules) -> list[float]:
    from ..maths.evaluation import evaluate

    return [float(evaluate(rules, name).shut_chance) for name in ("best_shut", "random")]


def which_change_helps_most(rules: Rules, changes: Mapping[str, Mapping[str, Any]]) -> Question:
    """`changes` gives each choice its settings, like {"Three dice": {"dice": 3}}."""
    games = (rules, *map(rules.with_settings, changes.values()))
    now, *after = current_page().worked_out(_best_chances, games)
    chances = dict(zip(changes, after, strict=True))
    return Question(
        "Which change will make the box easiest to shut?",
        max(chances, key=chances.__getitem__),
        choices=tuple(changes),
        picture=pictures.cards(rules.full_box),
        explain=" ".join(
            [
                f"With best play, the box starts off shut {percent(now)} of the time.",
                *(f"{change}: {percent(chance)}." for change, chance in chances.items()),
            ]
        ),
    )


def _best_chances(games: Sequence[Rules]) -> list[float]:
    from ..maths.solver import solve

    return [float(solve(rules).shut_chance) for rules in games]


def best_seat(rules: CampRules) -> Question:
    from ..maths.camp_chain import camp_odds

    odds = current_page().worked_out(camp_odds, rules)
    seats = dict(
        zip((f"Seat {n + 1}" for n in range(rules.players)), odds.win_chances, strict=True)
    )
    spell, truth = (exact_chance, "exact") if odds.exact else (percent, "estimated")
    chances = listed(map(spell, odds.win_chances))
    return Question(
        f"There are {rules.players} players, and seat 1 rolls first. Where would you sit?",
        max(seats, key=seats.__getitem__),
        choices=[*seats, "It makes no difference"],
        explain=f"The {truth} chances, starting with seat 1, are {chances}. "
        "Why? Think about when you can lose markers.",
    )


def markers_left(holding: int, roll: Roll) -> Question:
    paid = CampRules(markers=10).pay(holding, roll)
    return Question(
        f"You have {counted(holding, 'marker')} and roll these dice. How many do you have left?",
        paid.left,
        picture=pictures.dice(*roll),
        wrong=dict.fromkeys(
            range(holding + 6), "Each 1, 2 or 3 costs a marker, while you have any."
        ),
        explain=f"{paid.forward} forward, {paid.back} back and {paid.kitty} to the kitty.",
    )


def fair_share(players: int, games: int) -> Question:
    return Question(
        f"{players} friends play {games} fair games. About how many should each of them win?",
        round(games / players),
        explain=f"Each one's chance is 1/{players}.",
    )
