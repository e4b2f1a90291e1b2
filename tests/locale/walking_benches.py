"""Takes the designer, the labs and the dice grid through their states, and gives each in turn."""

import random

from shutthebox import CampRules, Rules
from shutthebox.games.box.designer.briefs import BRIEFS
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.box.dice_grid.presenter import DiceGridPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.camp.lab import CampLabPresenter
from shutthebox.runtime.links import Visit
from shutthebox.runtime.work import Pending
from tests.driving import tap

SMALL = Rules(variation=3, cards=6, doubles_end_turn=False)
TOO_BIG = Rules(4, cards=20, doubles_end_turn=False)
PAGE = {"origin": "http://school.example", "route": "lesson.html"}


def after_each(presenter, *actions):
    """An action is its type, or its type and its details."""
    yield presenter
    for action in actions:
        kind, details = (action, {}) if isinstance(action, str) else action
        tap(presenter, kind, **details)
        yield presenter


def change(**values):
    return "change", {"values": values}


def carried(kind, **details):
    return "board", {"carried": {"type": kind, **details}}


def exploring():
    designer = DesignerPresenter(SMALL, frozenset({"sides"}))
    designer.arrive(Visit(**PAGE))
    yield from after_each(designer, "keep", "keep", change(sides=8))
    for cards in range(1, 6):
        yield from after_each(designer, change(cards=cards), "keep")
    yield from after_each(
        designer, ("remove", {"index": 0}), change(variation=1, cards=9, dice=3), "print", "close"
    )
    yield from after_each(designer, "share", "close", "play", "design")


def with_a_target():
    for target in (2, 10, 11, 50):
        designer = DesignerPresenter(SMALL, target=target)
        yield from after_each(designer, "keep")
        for guess in ("Never", "5% to 20%"):
            yield from after_each(designer, ("guess", {"guess": guess}), "tick")
    designer = DesignerPresenter(Rules(cards=9), target=10)
    yield from after_each(designer, ("guess", {"guess": "Never"}))


def with_briefs():
    for rules in (SMALL, Rules(cards=3), Rules(variation=3, cards=9), Rules(variation=2, cards=7)):
        designer = DesignerPresenter(rules, briefs=True)
        for key, brief in BRIEFS.items():
            guess = "guess", {"guess": [*brief.guesses][1]}
            yield from after_each(designer, "brief", ("brief", {"brief": key}), "reveal", guess)
            yield from after_each(designer, "keep", "play", "design")
            designer.challenge.has_played = True
            yield from after_each(designer, "reveal", ("name", {"name": "Żółć"}), "print", "close")


def a_friends_game():
    for design in ("variation=3+cards=5", "cards=none"):
        designer = DesignerPresenter(SMALL, frozenset({"cards"}))
        designer.arrive(Visit(**PAGE, query=f"design={design}"))
        yield from after_each(designer, "chance", "adopt", "design", "friends_game")
    designer = DesignerPresenter(SMALL)
    named = carried("change", values={"names": ["Żółć"]})
    yield from after_each(designer, "play", carried("roll"), named, "design", "keep")
    yield from after_each(designer, change(cards=2), "play", carried("bring_back", index=0))
    yield from after_each(designer, carried("earlier"), "close", "adopt")
    yield from after_each(designer, "earlier", ("bring_back", {"index": 0}))


def a_big_box():
    designer = DesignerPresenter(Rules(variation=3, cards=20))
    designer.work.fetch = lambda job, long: Pending(share_done=0.5)
    yield from after_each(designer, "stop", "go_on")
    designer = DesignerPresenter(TOO_BIG, target=10)
    yield from after_each(designer, ("guess", {"guess": "Never"}))


def using(lab):
    runs = [("run", {"count": count}) for count in (1, 100)]
    moving = "run", {"count": 10, "moving": True}
    yield from after_each(lab, "reveal", "download", *runs, "reveal", moving, "download", "clear")


def box_labs():
    chance = random.Random(1)
    yield from using(BoxLabPresenter(SMALL, ["best", "random"], 1))
    yield from using(BoxLabPresenter(SMALL, [lambda showing, roll, moves: moves[0]] * 2, 1))
    unsteady = [lambda showing, roll, moves: chance.choice(moves) for _ in range(2)]
    yield from using(BoxLabPresenter(SMALL, unsteady, 1))
    yield from using(BoxLabPresenter(Rules(cards=9, scoring="digital"), [], 1))
    yield from using(BoxLabPresenter(TOO_BIG, ["best"], 1))


def camp_labs():
    for rules in (CampRules(players=2, markers=1), CampRules(players=9, markers=3)):
        yield from using(CampLabPresenter(rules, [], 1))
    tied = CampLabPresenter(CampRules(players=9, markers=1), [], 1)
    yield from after_each(tied, *[("run", {"count": 1})] * 3)


def dice_grids():
    for rules in (
        Rules(),
        Rules(variation=3, cards=9, one_die_choice=True),
        Rules(variation=3, cards=9, cards_per_move=1, doubles_end_turn=False),
        Rules(variation=3, cards=9, dice=3, sides=4),
    ):
        grid = DiceGridPresenter(rules, frozenset({1, 2, 4}))
        for roll in rules.rolls(rules.dice)[:12]:
            mark = "toggle", {"roll": list(roll)}
            yield from after_each(grid, mark, "check", mark)
        yield from after_each(grid, "check", "show", "again", ("other_dice", {"dice": 1}))


WALKS = [
    exploring,
    with_a_target,
    with_briefs,
    a_friends_game,
    a_big_box,
    box_labs,
    camp_labs,
    dice_grids,
]
