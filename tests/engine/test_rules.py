from dataclasses import FrozenInstanceError
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import InvalidMoveError, Rules, SettingError
from tests import oracle

FULL = range(1, 13)


def playing_on(variation, **settings):
    return Rules(variation=variation, doubles_end_turn=False, **settings)


@pytest.mark.parametrize(
    ("variation", "roll", "moves"),
    [
        (1, (4, 5), ((4,), (5,), (4, 5))),
        (1, (3, 3), ((3,),)),
        (2, (4, 5), ((1,), (9,), (4, 5))),
        (2, (3, 3), ((3,), (6,))),
        (3, (3, 3), ((6,), (1, 5), (2, 4), (1, 2, 3))),
    ],
)
def test_moves_from_a_full_box(variation, roll, moves):
    assert playing_on(variation).moves(FULL, roll) == moves


def test_there_are_eight_ways_to_make_nine():
    assert len(playing_on(3).moves(FULL, (4, 5))) == len(playing_on(4).moves(FULL, (3, 3))) == 8


def test_both_needs_both_cards_in_variation_2():
    assert playing_on(2).moves({4, 7}, (4, 5)) == ()


def test_a_card_counts_once():
    assert playing_on(3).moves({2}, (2, 4)) == ()


def test_a_move_that_biggest_first_misses():
    assert playing_on(3).moves({3, 4, 5}, (2, 5)) == ((3, 4),)


def test_a_move_of_four_cards():
    assert playing_on(3).moves({1, 2, 3, 4}, (4, 6)) == ((1, 2, 3, 4),)


@pytest.mark.parametrize("variation", [1, 2, 3, 4])
@pytest.mark.parametrize("roll", [(1,), 1])
def test_one_die_can_turn_over_card_1(variation, roll):
    assert Rules(variation, one_die_when_low=True).moves({1, 2}, roll) == ((1,),)


@pytest.mark.parametrize(
    ("scoring", "roll", "score"),
    [
        ("sum", (5, 2), 23),
        ("concatenate", (5, 2), 52),
        ("digital", (5, 2), 11012),
        ("concatenate", (10, 3), 103),
        ("concatenate", (4,), 4),
    ],
)
def test_scores(scoring, roll, score):
    rules = Rules(scoring=scoring, sides=12)
    assert rules.score({1, 10, 12}, roll) == score
    assert rules.score(set(), roll) == 0


@given(oracle.any_rules, st.data())
def test_agrees_with_brute_force(rules, data):
    showing = data.draw(st.sets(st.integers(1, rules.cards)))
    roll = tuple(data.draw(st.lists(st.integers(1, rules.sides), min_size=1, max_size=2)))
    tried = data.draw(st.lists(st.integers(1, rules.cards), unique=True, max_size=3))
    moves = oracle.allowed(rules.variation, showing, roll, rules.doubles_end_turn)
    assert list(rules.moves(showing, roll)) == moves
    assert rules.score(showing, roll) == oracle.score(rules.scoring, showing, roll)
    assert (rules.why_not(showing, roll, tried) is None) == (tuple(sorted(tried)) in moves)


def best_chance_of_shutting(rules):
    @cache
    def chance(showing):
        rolls = rules.rolls(rules.dice_count(showing))
        best = (
            max((chance(showing - set(move)) for move in rules.moves(showing, roll)), default=0)
            for roll in rolls
        )
        return Fraction(sum(best), len(rolls)) if showing else 1

    return chance(rules.full_box)


def test_the_rules_give_published_chances():
    # Durango Bill (durangobill.com/ShutTheBox.html), then UnaryPlus/shut-the-box-strategy.
    assert round(float(best_chance_of_shutting(playing_on(3, cards=9))), 6) == 0.071432
    assert best_chance_of_shutting(Rules.preset("traditional")) == Fraction(956177159, 9795520512)


def test_the_other_presets():
    assert Rules.preset("nrich") == Rules(1, "sum", 12, 6, True, False)
    assert round(float(best_chance_of_shutting(Rules.preset("beginners"))), 3) == 0.165
    with pytest.raises(SettingError, match="Did you mean 'beginners'"):
        Rules.preset("beginner")


@pytest.mark.parametrize(
    ("variation", "roll", "cards", "reason"),
    [
        (3, (5, 3), (4, 3), "4 + 3 makes 7. You need 8."),
        (4, (5, 3), (8,), "You chose 8. You need 15."),
        (1, (4, 5), (4, 9), "No die shows 9. The dice show 4 and 5."),
        (2, (4, 5), (4,), "4 is only one of the dice. You need both, or their sum or difference."),
        (2, (4, 5), (7,), "7 is not the sum or the difference of 4 and 5."),
        (
            2,
            (4, 5),
            (2, 7),
            "The dice show 4 and 5. For their sum or difference, use just one card.",
        ),
        (1, (4,), (3,), "The die shows 4, not 3."),
        (3, (4, 4), (8,), "4 and 4 is a double, and a double ends the turn."),
        (3, (6, 5), (11,), "11 is already turned over."),
    ],
)
def test_reasons(variation, roll, cards, reason):
    assert Rules(variation).why_not(range(1, 11), roll, cards) == reason


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("variation", 5, "from 1 to 4, not 5"),
        ("variation", "3", "from 1 to 4, not '3'"),
        ("variation", True, "from 1 to 4, not True"),
        ("cards", 9.0, "from 1 to 20, not 9.0"),
        ("cards", 0, "from 1 to 20"),
        ("sides", 1, "from 2 to 12"),
        pytest.param("sides", 10**5000, "not a huge number", id="huge"),
        ("scoring", "product", "'sum', 'concatenate', 'digital' or 'count'"),
        ("doubles_end_turn", "no", "True or False"),
    ],
)
def test_a_wrong_setting_is_named(name, value, allowed):
    with pytest.raises(SettingError, match=f"{name} must be .*{allowed}"):
        Rules(**{name: value})


@pytest.mark.parametrize(
    ("showing", "roll"),
    [({13}, (1, 2)), ("12", (1, 2)), ({1}, (0, 2)), ({1}, (1, 2, 3)), ({1}, ())],
)
def test_malformed_cards_and_dice(showing, roll):
    with pytest.raises(InvalidMoveError):
        Rules().moves(showing, roll)


def test_rules_are_frozen():
    with pytest.raises(FrozenInstanceError):
        Rules().cards = 9
