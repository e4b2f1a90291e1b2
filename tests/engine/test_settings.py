"""A setting that a later release adds changes nothing that does not use it."""

import json
from dataclasses import dataclass

import pytest

from shutthebox import CampGame, CampRules, Game, Rules
from shutthebox.engine.settings import GameRules, rule
from shutthebox.engine.variations import VARIATIONS
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.common.export import write_rules
from shutthebox.runtime.links import Visit
from tests import oracle


@dataclass(frozen=True, repr=False)
class Later(GameRules):
    FIRST_SETTINGS = ("cards",)

    cards: int = rule("Cards", 12, range(1, 13))
    jokers: int = rule("Jokers", 0, range(3))

    def _first_settings_in_words(self):
        return [f"{self.cards} cards"]


@pytest.mark.parametrize(
    ("rules", "saved", "key", "written", "words"),
    [
        (Later(), {"cards": 12}, "Later(cards=12)", "cards=12", "12 cards"),
        (
            Later(jokers=2),
            {"cards": 12, "jokers": 2},
            "Later(cards=12, jokers=2)",
            "cards=12 jokers=2",
            "12 cards, jokers: 2",
        ),
    ],
)
def test_a_later_setting_is_written_only_when_it_is_used(rules, saved, key, written, words):
    assert (rules.to_saved(), repr(rules), write_rules(rules)) == (saved, key, written)
    assert (Later.from_saved(saved), rules.in_words()) == (rules, words)


@pytest.mark.parametrize(
    ("game", "lacking", "rules"),
    [
        (Game(Rules(cards=5, one_die_when_low=True)), "one_die_when_low", Rules(cards=5)),
        (CampGame(CampRules(3, kitty="fire")), "kitty", CampRules(3)),
    ],
)
def test_a_save_that_lacks_a_setting_takes_its_default(game, lacking, rules):
    saved = game.to_dict()
    del saved["rules"][lacking]
    assert type(game).from_dict(saved).rules == rules


def test_a_board_saved_before_an_option_existed_opens():
    saved, board = json.loads(BoardPresenter({"dots": True}).save()), BoardPresenter()
    del saved["options"]["coach"]
    assert board.arrive(Visit(saved=json.dumps(saved)))
    assert (board.settings["dots"], board.settings["coach"]) == (True, False)


def test_a_subclass_with_another_default_still_has_its_setting_checked():
    @dataclass(frozen=True)
    class Small(Rules):
        cards: int = 6

    with pytest.raises(ValueError, match="cards must be"):
        Small(cards=21)


@pytest.mark.parametrize("number", [1, 2])
def test_a_variations_example_lists_its_moves(number):
    moves = oracle.allowed(number, range(1, 7), (2, 3))
    singles = ", ".join(str(move[0]) for move in moves if len(move) == 1)
    assert f"turn over {singles} or " in VARIATIONS[number].example
