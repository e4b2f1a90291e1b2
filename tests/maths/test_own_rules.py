import random
from dataclasses import dataclass, field
from fractions import Fraction
from functools import partial
from itertools import product
from math import sqrt
from statistics import mean
from types import ModuleType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import (
    CampGame,
    CampRules,
    Game,
    IllegalMoveError,
    Rules,
    SaveError,
    SettingError,
    camp_odds,
    can_shut,
    evaluate,
    race,
    simulate,
    simulate_camp,
    solve,
    stuck_cards,
    why_never_shut,
    winnable,
)
from tests import oracle
from tests.own_rules import SIX, AllToTheKitty, AtMost, Bonus, LowestCard, NoOnes

PAIRS = [*product(range(1, 7), repeat=2)]


def first(showing, roll, moves):
    return moves[0]


def test_only_moves_that_use_the_lowest_card():
    def moves(showing, roll):
        return [move for move in oracle.allowed(3, showing, roll) if min(showing) in move]

    shut, score = oracle.value_of_play(range(1, 7), lambda _: PAIRS, moves, lambda s, _: sum(s))
    rules = LowestCard(**SIX)
    assert round(float(shut), 4) == 0.0688
    best = solve(rules, exact=True)
    assert (best.shut_chance, best.mean_score) == (shut, score)
    assert (can_shut(rules), why_never_shut(rules)) == (True, None)
    for played in race(rules, "best_shut", best.best_shut, turns=1500, seed=1).results.values():
        assert played.shut_rate == pytest.approx(float(shut), abs=0.025)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 10**6), st.integers(1, 4), st.sets(st.integers(0, 4), min_size=1))
def test_any_mixture_of_changes_agrees_with_brute_force(seed, variation, changed):
    """Each changed method answers arbitrarily, but always in the same way."""

    def luck(*about):
        return random.Random(repr((seed, about)))

    cards = {1, 3, 4} if 0 in changed else {1, 2, 3, 4}

    def count_for(showing):
        return luck(sorted(showing)).choice([1, 2]) if 1 in changed else 2

    def rolls_of(count):
        every = [*product(range(1, 4), repeat=count)]
        return luck(count).choices(every, k=5 + count) if 2 in changed else every

    def moves_for(showing, roll):
        if 3 not in changed:
            return oracle.allowed(variation, showing, roll)
        every = {*oracle.allowed(1, showing, roll), *oracle.allowed(3, showing, roll)}
        return [move for move in sorted(every) if luck(sorted(showing), roll, move).random() < 0.7]

    def score_for(showing, roll):
        if 4 not in changed:
            return sum(showing)
        return luck(sorted(showing), roll if showing else ()).randint(-3, 3)

    methods = [
        ("full_box", frozenset(cards)),
        ("dice_count", lambda self, showing: count_for(showing)),
        ("rolls", lambda self, count=2: rolls_of(count)),
        ("moves", lambda self, showing, roll: moves_for(showing, roll)),
        ("score", lambda self, showing, roll: score_for(showing, roll)),
    ]
    kind = type("Mixed", (Rules,), dict(methods[place] for place in changed))
    rules = kind(variation, cards=4, sides=3, doubles_end_turn=False)
    game = cards, lambda showing: rolls_of(count_for(showing)), moves_for, score_for

    best = solve(rules, exact=True)
    assert (best.shut_chance, best.mean_score) == oracle.value_of_play(*game)
    assert can_shut(rules) == (best.shut_chance > 0)
    for strategy, pick in (("random", mean), (first, lambda values: values[0])):
        shut, score = oracle.value_of_play(*game, pick, pick)
        odds = evaluate(rules, strategy, exact=True)
        assert (odds.shut_chance, odds.mean_score) == (shut, score)
        played = simulate(rules, strategy, 1000, seed)
        assert played.shut_rate == pytest.approx(float(shut), abs=4.5 * sqrt(0.25 / 1000))
        assert played.mean_score == pytest.approx(float(score), abs=4.5 * 5 / sqrt(1000))
        assert set(played.scores.tolist()) <= odds.distribution.keys()


def test_a_score_of_nought_is_not_taken_for_a_shut_box():
    bonus, plain = (simulate(kind(**SIX), "most_cards", 2000, 3) for kind in (Bonus, Rules))
    assert 0 in bonus.scores
    assert bonus.shut.tolist() == plain.shut.tolist() == (bonus.scores == -10).tolist()


def test_scores_may_be_fractions_but_then_are_not_exact():
    class Halves(Rules):
        def score(self, showing, roll):
            return sum(showing) / 2

    assert solve(Halves(**SIX)).mean_score == pytest.approx(solve(Rules(**SIX)).mean_score / 2)
    halves, plain = (simulate(kind(**SIX), "best", 200, 1) for kind in (Halves, Rules))
    assert (halves.scores * 2).tolist() == plain.scores.tolist()
    with pytest.raises(SettingError, match="Halves"):
        solve(Halves(**SIX), exact=True)


def test_rules_that_look_equal_do_not_share_an_answer():
    limit = 1

    @dataclass(frozen=True)
    class Hidden(Rules):
        extra: list = field(default_factory=list, compare=False)
        on_the_class = 0

        def moves(self, showing, roll):
            most = limit + len(self.extra) + self.on_the_class
            return [move for move in super().moves(showing, roll) if len(move) <= most]

    # Two dice never make 1, so card 1 can go only with another.
    alone = Hidden(**SIX)
    assert (solve(alone).shut_chance, can_shut(alone)) == (0, False)
    assert can_shut(Hidden(**SIX, extra=[1]))
    assert (can_shut(AtMost(1, **SIX)), can_shut(AtMost(2, **SIX))) == (False, True)
    assert AtMost(1, **SIX) != AtMost(2, **SIX)
    Hidden.on_the_class = 1
    assert solve(alone).shut_chance > 0
    Hidden.on_the_class, limit = 0, 2
    assert solve(Hidden(**SIX)).shut_chance > 0


OWN_CODE = """
from shutthebox import Rules
{before}

class Limited(Rules):
    def moves(self, showing, roll):
        return [*(move for move in super().moves(showing, roll) if len(move) <= {most})]

def allows(roll, cards):
    return sum(cards) == sum(roll) and len(cards) <= {most}
"""


@pytest.mark.parametrize("is_a_function", [False, True])
@pytest.mark.parametrize(
    ("before", "most", "change"),
    [
        ("MOST = 1", "MOST", "MOST = 2"),
        ("MOST = {'cards': [1]}", "MOST['cards'][0]", "MOST['cards'][0] = 2"),
        ("MOST = 1\ndef most(n): return most(n - 1) if n else MOST", "most(1)", "MOST = 2"),
        ("def most(): return 1", "most()", "def most(): return 2"),
        ("m = [1]\nmost = (lambda x: lambda: x[0])(m)", "most()", "m[0] = 2"),
        ("m = [1]\ndef most(x=m): return x[0]", "most()", "m[0] = 2"),
        ("m = [1]\nmost = partial(max, m)", "most()", "m[0] = 2"),
        ("class Config: most = 1", "Config.most", "Config.most = 2"),
        ("class C: __slots__ = ['most']\nc = C()\nc.most = 1", "c.most", "c.most = 2"),
        ("M = 1\nclass C: most = property(lambda _: M)\nc = C()", "c.most", "M = 2"),
        ("M = 1\nclass C: most = staticmethod(lambda: M)", "C.most()", "M = 2"),
        ("class N(int): pass\nMOST = N(1)", "MOST", "MOST = N(2)"),
        ("R = type('R', (Rules,), {'most': 1})", "R.most", "R.most = 2"),
        ("class C(list): pass\nc = C()\nc.most = 1", "c.most", "c.most = 2"),
        ("config = ModuleType('config')\nconfig.most = 1", "config.most", "config.most = 2"),
        ("import numpy\nmost = numpy.ones(2000)", "most[1000]", "most[1000] = 2"),
        ("import ipywidgets\nmost = ipywidgets.IntSlider(1)", "most.value", "most.value = 2"),
    ],
)
def test_answers_follow_whatever_own_rules_read(before, most, change, is_a_function):
    cells = {"__name__": "__main__", "partial": partial, "ModuleType": ModuleType}
    exec(OWN_CODE.format(before=before, most=most), cells)
    plain = Rules(**SIX | {"variation": cells["allows"]})
    rules = plain if is_a_function else cells["Limited"](**SIX)
    first = solve(rules)
    assert (first.shut_chance, can_shut(rules)) == (0, False)
    # A global that only shares its name with a method is not read.
    cells["moves"] = 5
    assert solve(rules) is first
    exec(change, cells)
    right = solve(Rules(**SIX, cards_per_move=2), exact=True).shut_chance
    assert (solve(rules, exact=True).shut_chance, can_shut(rules)) == (right, True)


def test_a_game_keeps_to_a_functions_first_moves_whatever_has_been_solved():
    most = 1
    game = Game(Rules(lambda roll, cards: len(cards) <= most, cards=2))
    solve(game.rules)
    most = 2
    solve(game.rules)
    with pytest.raises(SettingError, match="changed its mind"):
        game.roll(1, 2)
    most = 1
    game.roll(1, 2)
    assert game.moves == ((1,), (2,))


def test_why_a_subclass_is_never_shut():
    rules = AtMost(1, **SIX)
    assert stuck_cards(rules) == {1: "these rules never let you turn over 1"}
    better = winnable(rules)
    assert (type(better), better.most, better.one_die_when_low) == (AtMost, 1, True)


@pytest.mark.parametrize(
    ("method", "function", "words"),
    [
        ("moves", lambda self, showing, roll: [(7,)], r"\.moves gave \(7,\)"),
        ("moves", lambda self, showing, roll: [()], r"\.moves gave \(\)"),
        ("moves", lambda self, showing, roll: [1], r"\.moves gave 1"),
        ("moves", lambda self, showing, roll: 1 / 0, " raised ZeroDivisionError"),
        ("moves", lambda self, showing, roll: [random.sample([*showing], 1)], " uses randomness"),
        ("why_not", lambda self, showing, roll, cards: "No.", r"\.why_not forbids"),
        ("dice_count", lambda self, showing: 3, " raised InvalidMoveError: A roll is one die"),
        ("rolls", lambda self, count: [], r"\.rolls\(2\) must list"),
        ("full_box", frozenset({1, 20}), r"\.full_box must be"),
        ("score", lambda self, showing, roll: "none", r"\.score gave 'none'"),
        ("score", lambda self, showing, roll: 10**30, r"\.score gave"),
        ("score", lambda self, showing, roll: sum(roll), " must give a shut box the same score"),
    ],
)
def test_what_cannot_be_followed_is_refused_by_name(method, function, words):
    rules = type("Odd", (Rules,), {method: function})(**SIX)
    for ask in (solve, simulate, lambda rules: evaluate(rules, "random")):
        with pytest.raises(SettingError, match=f"^Odd{words}"):
            ask(rules)


def test_a_game_throws_the_subclasss_own_dice():
    rolls = {Game(NoOnes(**SIX), seed=seed).roll() for seed in range(400)}
    assert rolls == set(product(range(2, 7), repeat=2))
    with pytest.raises(IllegalMoveError, match="never show 1 and 3"):
        Game(NoOnes(**SIX)).roll(1, 3)


def test_a_saved_game_does_not_quietly_become_a_plain_one():
    game = Game(AtMost(2, **SIX))
    game.roll(3, 4)
    game.turn_over(2, 5)
    again = Game.from_json(game.to_json(), AtMost(2))
    assert (again.rules, again.showing) == (game.rules, {1, 3, 4, 6})
    with pytest.raises(SaveError, match="AtMost"):
        Game.from_json(game.to_json())
    with pytest.raises(SaveError, match="not played with LowestCard"):
        Game.from_json(game.to_json(), LowestCard())


def test_a_subclass_that_changes_no_play_is_just_the_rules():
    class Camp(CampRules):
        motto = "Be prepared"

    class Named(Rules):
        name = "ours"

    assert camp_odds(Camp(2, 1)).win_chances[0] == pytest.approx(1 / 33)
    assert solve(Named(**SIX), exact=True).shut_chance_from({3}) == Fraction(2, 36)
    assert Game.from_json(Game(Named(**SIX)).to_json()).rules == Rules(**SIX)


def test_camp_dice_with_its_own_payments():
    class OnlyOnes(CampRules):
        def paid_dice(self, holding, roll):
            return super().paid_dice(holding, [die if die == 1 else 6 for die in roll])

    # With a marker each, the first to roll a 1 loses.
    safe = (5 / 6) ** 5
    played = simulate_camp(OnlyOnes(2, 1), 2000, seed=1)
    assert played.win_rates[0] == pytest.approx(safe / (1 + safe), abs=0.04)
    with pytest.raises(SettingError, match=r"^AllToTheKitty changes destination"):
        camp_odds(AllToTheKitty())


def test_camp_dice_refuses_a_pay_that_no_game_would_follow():
    class Free(CampRules):
        def pay(self, holding, roll):
            return super().pay(holding, (6,) * 5)

    with pytest.raises(SettingError, match=r"^Free changes pay"):
        CampGame(Free()).roll(1, 2, 3, 4, 5)
