"""All that the engine, the maths and a plain presenter say can be shown in another language."""

import json
import pickle
import random
from itertools import combinations

import pytest

from shutthebox import (
    CampGame,
    CampRules,
    Game,
    GameError,
    Rules,
    evaluate,
    race,
    solve,
    stuck_cards,
    why_never_shut,
)
from shutthebox.engine import instructions
from shutthebox.engine.names import default_name, shown_name
from shutthebox.engine.scoring import SCORINGS, why_not_the_score, working
from shutthebox.engine.variations import VARIATIONS
from shutthebox.locale import english, translate
from shutthebox.locale.text import NotebookLanguage, current_notebook_language
from shutthebox.maths.estimates import estimate
from shutthebox.maths.limits import why_no_duel, why_too_big
from shutthebox.runtime.links import Visit, read_link
from shutthebox.runtime.presenter import Presenter
from shutthebox.runtime.saved_work import saved_work_policy
from shutthebox.strategies import LABELS, choose, choose_dice
from shutthebox.ui.controls import control
from tests.made_up import english_left_in, language, made_up
from tests.own_rules import SIX, LowestCard

ROLLS = [(4,), (2, 3), (4, 4), (6, 2), (1, 2, 4), (2, 2, 2)]
MOVES = [cards for size in (1, 2, 3) for cards in combinations(range(1, 10), size)]
RULES = [
    Rules(),
    Rules(variation=3),
    Rules(variation=3, cards=18, dice=3, sides=8, scoring="digital"),
    Rules(variation=3, cards=18, dice=3),
    Rules(variation=4, dice=1, sides=4, scoring="count", shut_wins=True),
    Rules(variation=4, cards_per_move=1, one_die_choice=True),
    Rules(variation=4, cards_per_move=2, sides=9, scoring="concatenate", one_die_when_low=True),
    Rules(variation=2, start=[1, 9, 10, 11], doubles_end_turn=False),
    Rules(variation=3, start=[1]),
]


def assert_translated(said, *code):
    """Names from Python and from links stay as they are."""
    for words in english_left_in(said):
        for name in code:
            words = words.replace(name, "")
        assert english_left_in(f"{words} ") == []


def refusal(attempt):
    with pytest.raises(GameError) as caught:
        attempt()
    return str(caught.value)


@pytest.mark.parametrize("key", VARIATIONS)
def test_a_variations_tasks_and_reasons(key):
    way = VARIATIONS[key]
    said = [way.name, way.example, *map(way.rule_for, (1, 2, 3))]
    for roll in [roll for roll in ROLLS if len(roll) <= way.most_dice]:
        rules = Rules(variation=key, dice=len(roll))
        said += [way.prompt(roll, True), way.prompt(roll, False), way.how_card_goes(4, roll)]
        said += [way.why_stuck(roll, left) for left in ([9], [1, 2], [10, 11])]
        said += [way.roll_sentence(roll, False, dots) for dots in (True, False)]
        for cards in MOVES:
            said += [way.choice_sentence(roll, cards, True), rules.why_not({1, 2}, roll, cards)]
            if cards not in way.moves(roll, rules.full_box):
                said += [way.why_not(roll, cards), way.slip(roll, cards)]
    assert_translated(said)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_rules_in_words(rules):
    roll = (2, 3, 4)[: rules.dice]
    said = [rules.in_words(), rules.summary(), instructions.how_to_play(rules)]
    said += [why_never_shut(rules), stuck_cards(rules), rules.why_stuck(frozenset({1, 2, 3}), roll)]
    said += [rules.why_not(range(1, 13), roll, cards) for cards in [(), (1, 2, 9)]]
    assert_translated(said)


@pytest.mark.parametrize("rules", [Rules(), CampRules()], ids=repr)
def test_settings(rules):
    for setting in rules.settings().values():
        labels = [setting.label_of(setting.default)]
        if setting.name != "start":
            labels += [option["label"] for option in control(setting, None).get("options", [])]
        # Inside a longer string, as a lone word such as "yes" would pass for an icon's name.
        assert_translated([f"{translate(label, language())} " for label in labels])
        assert_translated([setting.label, setting.section, rules.in_words()])


@pytest.mark.parametrize("scoring", SCORINGS)
def test_scores(scoring):
    said = [SCORINGS[scoring], working(scoring, [], (1, 2))]
    for roll in [*ROLLS, (4, 11), (4, 11, 2)]:
        for left in ([7], [1, 3, 8]):
            said.append(working(scoring, left, roll))
            said += [why_not_the_score(scoring, left, roll, n) for n in range(35)]
    assert_translated(said)


def test_refused_moves_and_names():
    rolled, pub = Game(), Game(Rules.preset("pub"))
    rolled.roll(1, 2)
    attempts = [
        rolled.roll,
        Game().undo,
        lambda: Game().turn_over(1),
        lambda: Game().turn_over(13),
        lambda: Game().roll(7, 1),
        lambda: Game().roll(1, 2, 3),
        lambda: Game().arrange([]),
        lambda: pub.roll(count=1),
        lambda: CampGame().roll(1, 2),
        lambda: Game(players=["Red", "Red"]),
        lambda: Game(players=["?" * 41]),
        lambda: Game(players=["?\n?"]),
    ]
    assert_translated([*map(refusal, attempts)])


def test_a_seat_past_the_last_colour():
    assert default_name(30) == "Player 31"
    assert_translated(shown_name("Player 31"))


@pytest.mark.parametrize(
    "damage",
    [
        {"format": None},
        {"format": "?"},
        {"version": "?"},
        {"version": 9},
        {"rules": {}},
        {"rules": {"variation": "own"}},
        {"turns": 0},
        {"events": 3},
        {"events": [["move", 1]]},
        {"own_rules": "?"},
    ],
    ids=str,
)
def test_damaged_saves(damage):
    said = refusal(lambda: Game.from_json(json.dumps(Game().to_dict() | damage)))
    assert_translated(said, "shutthebox/game", "variation", "turns", "move")


@pytest.mark.parametrize(
    "query",
    ["card=3", "cards=99", "start=1,1", "start=?", "start=30", "seed=?", "board=?", "?" * 2001],
    ids=lambda query: query[:10],
)
def test_bad_links(query):
    _, problems = read_link(query, Rules.settings(), 1)
    assert problems
    assert_translated(problems, "cards", "card", "start")


def test_a_clash():
    said = refusal(lambda: Rules(variation=2, dice=3))
    assert_translated(said, "variation", "dice")


def test_a_links_language_is_not_a_setting_of_its_game():
    assert read_link("lang=es&cards=9", Rules.settings(), 1) == ({"cards": 9}, "")


@pytest.mark.parametrize(
    "mine",
    [lambda *_: None, lambda *_: 99, lambda: 0, lambda *_: random.random() < 0.5],
    ids=["nothing", "a number", "no arguments", "random"],
)
def test_faults_in_someones_own_function(mine):
    mine.__name__, mine.choose_dice = "f", lambda showing: 5
    low = frozenset({1, 2})
    said = [
        refusal(lambda: solve(Rules(variation=mine, cards=6))),
        refusal(lambda: choose(mine, low, (1, 2), ((2,),) * 20)),
        refusal(lambda: choose_dice(mine, Rules.preset("pub"), low)),
    ]
    pythons_own = ["takes 0 positional arguments but", "were given", "TypeError", "<lambda>"]
    assert_translated(said, *pythons_own, "choose_dice", "`return`", "True", "False")


def test_limits_and_estimates():
    big = Rules(variation=4, cards=20, dice=3, sides=12)
    figures = estimate(Rules(), "random")
    said = [why_too_big(big), why_too_big(LowestCard(cards=13)), why_no_duel(Rules(cards=17), 1)]
    assert all(said)
    said += [
        figures.source,
        refusal(lambda: evaluate(Rules(), lambda *given: random.choice(given[2]))),
    ]
    assert_translated([*said, *LABELS.values(), LowestCard(**SIX).in_words()], "LowestCard")
    assert "," in translate(figures.mean_in_words, language())


class Plain(Presenter):
    KIND = "plain"

    def _view(self):
        return {}


def test_what_every_presenter_says():
    presenter = Plain()
    presenter.arrive(Visit(saved="{", recoverable="{"))
    presenter.offer_file("1.0", "")
    assert presenter.trouble
    policy = saved_work_policy({}, is_a_pupils=True, in_a_class=True)
    views = [presenter.view(), presenter.feedback.text, policy]
    assert_translated(views, "{day}", "{time}", "{nickname}")


@pytest.mark.parametrize(
    "visit",
    [
        Visit(),
        Visit(origin="http://localhost"),
        Visit(on_a_site=True),
        Visit(origin="https://school.example", on_a_site=True),
        Visit(origin="http://localhost", on_a_site=True),
        Visit(binder="https://binder.example"),
        Visit(base="/user/a/", hub_prefix="/user/a/"),
    ],
)
def test_who_can_open_a_link(visit):
    assert_translated(visit.share({})[1])


def test_a_subclass_keeps_its_own_words():
    class Strict(Rules):
        def why_not(self, showing, roll, cards):
            return super().why_not(showing, roll, cards) and "Not in this house."

    game = Game(Strict())
    game.roll(1, 2)
    assert translate(refusal(lambda: game.turn_over(5)), language()) == "Not in this house."


def test_an_error_can_be_translated_after_a_trip_from_a_worker():
    with pytest.raises(GameError) as caught:
        solve(Rules(variation=4, cards=20, dice=3, sides=12))
    assert_translated(str(pickle.loads(pickle.dumps(caught.value))))


def test_results_follow_the_language_that_a_notebook_asks_for():
    def results():
        return [
            Rules().why_not({1}, (1, 2), ()),
            why_never_shut(Rules()),
            stuck_cards(Rules())[12],
            race(Rules(), "random", "best", turns=100, seed=1).verdict,
        ]

    usual = results()
    token = current_notebook_language.set(NotebookLanguage(language()))
    try:
        asked, title = results(), Rules().in_words()
    finally:
        current_notebook_language.reset(token)
    assert asked[0] == made_up("Choose a card first.")
    assert asked == [translate(one, language()) for one in usual]
    assert [*map(english, asked)] == usual
    # Saves and editions are made from this.
    assert title == "Match, 12 cards, doubles end the turn"
