import itertools
import json
import random

import numpy as np
import pytest

from shutthebox import (
    Game,
    IllegalMoveError,
    InvalidMoveError,
    Rules,
    SaveError,
    SettingError,
    solve,
    why_never_shut,
)
from shutthebox.engine.instructions import how_to_play
from shutthebox.games.common.export import write_rules
from shutthebox.games.registry import read_rules
from tests import oracle

PUB = Rules.preset("pub")


@pytest.mark.parametrize("variation", [1, 3, 4, "one_card", "any_operation"])
def test_moves_in_a_box_of_twenty(variation):
    luck = random.Random(1)
    for _ in range(40):
        dice, most = 2 if variation == "any_operation" else 3, luck.choice([None, 2, 4])
        showing, roll = luck.sample(range(1, 21), 9), tuple(luck.choices(range(1, 9), k=dice))
        rules = Rules(variation, cards=20, sides=8, dice=dice, cards_per_move=most)
        assert list(rules.moves(showing, roll)) == oracle.allowed(
            variation, showing, roll, True, most
        )


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"one_die_choice": True, "one_die_when_low": True}, "one_die_choice.*one_die_when_low"),
        ({"variation": 2, "dice": 3}, "variation=2 and dice=3"),
        ({"variation": "any_operation", "dice": 3}, "any_operation.*dice=3"),
        ({"cards": 6, "start": [5, 7]}, "start has card 7, but cards is 6"),
        ({"start": []}, "start needs at least one"),
        ({"start": [2, 2]}, "start has 2 twice"),
        ({"start": "135"}, "start must be some of the cards"),
        ({"start": itertools.count(1)}, "start has 21"),
        ({"cards_per_move": 0}, "cards_per_move must be 1 or more"),
        ({"dice": 4}, "dice must be"),
        ({"variation": max, "cards": 13}, "function.*cards can be 12"),
    ],
)
def test_settings_that_cannot_be_are_named(settings, words):
    with pytest.raises(SettingError, match=words):
        Rules(**settings)


@pytest.mark.parametrize(
    ("rules", "roll", "cards", "reason"),
    [
        (Rules(3, cards_per_move=2), (4, 2), (1, 2, 3), "That is 3 cards. In this game, a move"),
        (Rules(3, dice=3), (1, 2, 4), (6,), "You chose 6. You need 7."),
        (Rules(3, dice=3), (2, 2, 2), (6,), "2, 2 and 2 are all alike."),
        (Rules("one_card"), (4, 2), (2, 4), "just one card at a time"),
        (Rules("one_card"), (4, 2), (5,), "No die shows 5, and 4 + 2 does not make 5."),
        (Rules("any_operation"), (2, 6), (1, 4), "1 + 4 makes 5. You need 3, 4, 8 or 12."),
    ],
)
def test_reasons_for_a_wrong_move(rules, roll, cards, reason):
    assert reason in rules.why_not(range(1, 10), roll, cards)


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        (Rules(3, cards=20, dice=3, doubles_end_turn=False), "no roll makes as much as 19 or 20"),
        (Rules(3, cards=5, cards_per_move=1, doubles_end_turn=False), "uses 1 has too many cards"),
        (Rules(3, start=[1], doubles_end_turn=False), "1 needs a card that this game leaves out"),
        (Rules(3, cards=18, dice=3), "uses 18 needs three dice all alike"),
    ],
)
def test_why_a_box_is_never_shut(rules, reason):
    assert reason in why_never_shut(rules)


def test_the_player_chooses_one_die_only_when_no_high_card_is_showing():
    game = Game(PUB, seed=1)
    game.arrange({1, 7})
    for attempt in (lambda: game.roll(count=1), lambda: game.roll(3)):
        with pytest.raises(IllegalMoveError, match="no card above 6"):
            attempt()
    game.arrange(range(1, 7))
    one, two = game.copy(), game.copy()
    assert (len(one.roll(count=1)), len(two.roll()), len(game.roll(5))) == (1, 2, 1)
    assert Game.from_json(one.to_json()).dice == one.dice


def test_a_shut_box_can_win_at_once_even_from_behind():
    game = Game(Rules(3, cards=2, shut_wins=True), players=3, turns=3)
    game.roll(6, 5)
    game.roll(1, 2)
    game.turn_over(1, 2)
    assert (game.over, game.winners, game.player) == (True, ("Blue",), "Blue")
    assert game.totals["Green"] == 0
    game.undo()
    assert (game.over, game.winners) == (False, ())


def test_a_card_that_the_game_leaves_out_cannot_be_set():
    with pytest.raises(InvalidMoveError, match="does not use card 2"):
        Game(Rules(start=[1, 3])).arrange({1, 2})


@pytest.mark.parametrize("seed", range(60))
def test_any_game_is_saved_and_spelt(seed):
    rules, luck = oracle.house_rules(seed), random.Random(seed)
    game = Game(rules, 2, 2, seed)
    while not game.over:
        game.roll(count=luck.choice(rules.dice_choices(game.showing)))
        if game.moves:
            game.turn_over(luck.choice(game.moves))
    again = Game.from_json(game.to_json(), rules if rules.own_function else None)
    assert (again.rules, again.finished) == (rules, game.finished)
    assert rules.own_function or read_rules(write_rules(rules)) == rules


def test_the_rules_read_as_sentences():
    assert how_to_play(PUB.with_settings({"start": range(4, 10), "cards_per_move": 2})) == [
        "Start with cards 4 to 9.",
        "Roll two dice.",
        "Add the dice. Turn over any cards that make that total.",
        "You may turn over 2 cards at most for each roll.",
        "Keep rolling for as long as you can go.",
        "When no card above 6 is showing, you may choose to roll one die.",
        "When you cannot go, add up the cards left. That is your score.",
        "The lowest total wins.",
    ]


def total(roll, cards):
    assert (type(roll), cards) == (tuple, tuple(sorted(cards)))
    return np.sum(roll) == sum(cards) if len(cards) == 1 else sum(roll) == sum(cards)


def test_a_function_is_solved_like_the_variation_that_it_restates():
    rules = Rules(total, cards=9, doubles_end_turn=False)
    assert solve(rules).mean_score == pytest.approx(11.157508444202621, rel=1e-13)
    assert (rules.variation, repr(rules)[:23]) == (total, "Rules(variation=total, ")


def test_a_save_has_only_the_functions_name_and_says_so():
    text = Game(Rules(total, cards=3)).to_json()
    assert (json.loads(text)["rules"]["variation"], json.loads(text)["own_rules"]) == (
        "own",
        "total",
    )
    with pytest.raises(SaveError, match=r"'total'. A save holds no code"):
        Game.from_json(text)
    with pytest.raises(SaveError, match="not played with odd_total_or_first_die"):
        Game.from_json(text, Rules(oracle.odd_total_or_first_die))


CALLS = itertools.count()


@pytest.mark.parametrize(
    ("allows", "fault"),
    [
        (lambda roll, cards: cards[1] > 0, "raised IndexError"),
        (lambda roll: True, "A rule takes two arguments"),
        (lambda roll, cards: None, "returned nothing"),
        (lambda roll, cards: sum(cards) % 2, "returned 1, but a rule must return True or False"),
        (lambda roll, cards: "no", "returned 'no'"),
        (lambda roll, cards: random.random() < 0.5, "changed its mind"),
        (lambda roll, cards: next(CALLS) % 2 == 0, "changed its mind"),
    ],
)
def test_a_faulty_function_is_explained_with_the_roll_and_the_cards(allows, fault):
    game = Game(Rules(allows, cards=6))
    for attempt in (lambda: game.roll(1, 2), lambda: solve(game.rules)):
        with pytest.raises(
            SettingError, match=rf"(?s)your_rule .*{fault}.*Roll: \(1, 2\).*Cards: "
        ):
            attempt()
    assert game.events == ()


def test_a_function_that_changes_later_is_caught_and_new_rules_start_afresh():
    most = 6

    def allows(roll, cards):
        return sum(cards) <= most

    game = Game(Rules(allows, cards=3))
    assert solve(game.rules).shut_chance == pytest.approx(5 / 6)
    most = 2
    with pytest.raises(SettingError, match="changed its mind"):
        game.roll(1, 2)
    assert solve(Rules(allows, cards=3)).shut_chance == 0
