"""House rules and rules of one's own, through each activity."""

import json
import queue
import random
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from shutthebox import ResultsError, RuleDesigner, Rules, ShutTheBox, duel, read_results
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.box.dice_grid.presenter import DiceGridPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.runtime.class_line import ClassLine
from shutthebox.runtime.links import Visit
from shutthebox.runtime.page import Page
from shutthebox.runtime.still import still_of
from shutthebox.teacher.class_results.presenter import ClassResultsPresenter
from tests import oracle
from tests.driving import on_the_board, said, tap

PUB = Rules.preset("pub")
HERE = Visit(origin="http://school", route="play")
SAMPLES = Path(__file__).parents[1] / "samples"
TOO_BIG = Rules(4, cards=20, doubles_end_turn=False)


def board_of(rules, seed=1, **settings):
    return BoardPresenter(rules.in_use() | settings, seed, rules)


def link_of(view):
    return next(tool["copy"] for tool in view["tools"] if "copy" in tool)


@pytest.mark.parametrize("seed", range(40))
def test_any_mix_is_played_coached_saved_linked_and_printed(seed, tmp_path):
    rules, luck = oracle.house_rules(seed, most_cards=8, most_sides=7), random.Random(seed)
    options = {"players": 2, "coach": True, "pictures": True, "dots": True, "computer": "expert"}
    board, (_, throws) = board_of(rules, seed, **options), oracle.turn_of(rules)
    board.arrive(HERE)
    while board.phase != "over":
        view = board.view()
        assert still_of(board.still(view)).description
        showing, dice = board.game.showing, board.game.dice
        if view["tick"] or board.phase == "ended":
            tap(board, "tick" if view["tick"] else "next")
        elif board.phase == "roll":
            assert bool(view["second"]) == (len(throws(showing)) == 2)
            tap(board, "roll", **luck.choice([{}, {"count": 1}]))
        else:
            move = luck.choice(dict(throws(showing)[len(dice)])[dice])
            assert "way" in said(tap(board, "hint"))
            for card in move:
                tap(board, "choose", card=card)
            assert tap(board, "turn_over")["message"]["tone"] != "again"
    for turn in board.game.finished:
        assert turn.score == oracle.score(rules.scoring, turn.left, turn.roll)

    again = board_of(rules)
    assert again.arrive(Visit(saved=board.save(), reloaded=True))
    assert again.game.finished == board.game.finished
    linked = board_of(rules if rules.own_function else Rules())
    linked.arrive(Visit(query=urlsplit(link_of(board.view())).query))
    assert (linked.game.rules, linked.trouble) == (rules, "")
    (tmp_path / "mine.csv").write_text(tap(board, "download")["download"]["text"])
    assert read_results(tmp_path / "mine.csv", rules) == (board.game.finished[0].score,)
    with pytest.raises(ResultsError, match="other rules"):
        read_results(tmp_path / "mine.csv", rules.with_settings({"shut_wins": not rules.shut_wins}))
    (printout,) = tap(board, "print")["dialog"]["sections"][0]["controls"]
    assert {card["number"] for card in printout["cards"]} == oracle.turn_of(rules)[0]


def test_the_usual_game_shows_and_links_no_house_rule():
    board = BoardPresenter()
    board.arrive(HERE)
    view = tap(board, "settings")
    assert [len(switch["options"]) for switch in view["switches"]] == [4, 3]
    assert (view["rules"], "&dice" in link_of(view)) == (None, False)
    *usual, fold, _ = view["dialog"]["sections"]
    assert (fold["title"], fold["fold"]["open"]) == ("House rules", False)
    assert "pub game" not in json.dumps(usual)
    assert "pub game" in json.dumps(fold)


def test_settings_that_clash_are_refused_by_name_and_lose_nothing():
    board = board_of(Rules(3, dice=3))
    tap(board, "roll")
    game = board.game
    assert "variation=2 and dice=3" in said(tap(board, "change", values={"variation": 2}))
    assert (board.game, board.dialog) == (game, None)
    barred = [one["value"] for one in board.view()["switches"][0]["options"] if "barred" in one]
    assert barred == [2]
    linked = BoardPresenter()
    linked.arrive(Visit(query="variation=2&dice=3&players=3"))
    assert "variation=2 and dice=3" in linked.trouble
    assert (linked.game.rules, len(linked.game.players)) == (Rules(), 3)


def test_the_coach_says_why_one_die_is_better_and_counts_the_choice():
    board = board_of(PUB, coach=True, real_dice=True)
    board.game.arrange({1})
    assert board.view()["coach"]["lines"] == [
        "With one die, 1 of the 6 rolls let you go. That leads to a score of 0.8 on average.",
        "With two dice, 0 of the 36 rolls let you go. That leads to a score of 1.0 on average.",
        "So for a low score, roll one die.",
    ]
    assert len(tap(board, "roll", count=1)["dialog"]["sections"][0]["controls"]) == 1
    view = tap(board, "real_dice", count=2, values={"die1": 1, "die2": 1})
    assert "added 0.2. With 1 showing, it was better to roll one die." in view["coach"]["lines"][1]


@pytest.mark.parametrize(("level", "move"), [("hard", (2, 8)), ("expert", (4, 6))])
def test_only_the_expert_takes_a_risk_when_it_is_behind(level, move):
    # tests/maths/test_duels.py works this position out by hand.
    board = board_of(PUB.with_settings({"one_die_choice": False}), players=2, computer=level)
    board.game.arrange({3})
    board.game.roll(6, 6)
    tap(board, "next")
    board.game.arrange({2, 4, 6, 8})
    board.game.roll(4, 6)
    tap(board, "tick")
    assert board.turn.chosen == move
    tap(board, "tick")
    lines = tap(board, "change", values={"coach": True})["coach"]["lines"]
    assert lines[-1].endswith("Blue 22.6%." if level == "expert" else "Blue 10.6%.")
    assert "best chance of winning" in lines[-2]


def test_the_coach_shows_the_chance_of_winning_from_the_start():
    board = board_of(Rules.preset("traditional"), players=2, coach=True)
    assert board.view()["coach"]["lines"][-1].endswith("Red 49.8%, Blue 50.2%.")
    assert duel(board.game.rules).win_chances[0] == pytest.approx(0.498050, abs=1e-6)


@pytest.mark.parametrize(
    ("rules", "showing", "roll", "reason", "working", "score"),
    [
        (Rules(3, cards_per_move=2), {1, 2, 3}, (4, 2), "need 3 cards", "1 + 2 + 3 =", 6),
        (Rules("one_card", "count"), {1, 2}, (4, 3), "no 3, 4 or 7 left", "Cards left:", 2),
        (Rules("any_operation"), {5, 9}, (6, 2), "make 3, 4, 8 or 12", "5 + 9 =", 14),
        (Rules(1, "concatenate", dice=3), {9}, (4, 2, 1), "no 1, 2 or 4", "4 hundreds, 2", 421),
        (
            Rules(1, "digital", 20),
            range(1, 21),
            (1, 1),
            "double",
            "1, 2, 3",
            int("1234567891011121314151617181920"),
        ),
    ],
)
def test_do_it_yourself(rules, showing, roll, reason, working, score):
    board = board_of(rules, do_it_yourself=True)
    board.game.arrange(showing)
    board.game.roll(roll)
    assert reason in said(tap(board, "cannot_go"))
    view = tap(board, "check_score", values={"answer": str(score + 1)})
    assert view["message"]["tone"] == "again"
    view = tap(board, "check_score", values={"answer": f"{score:,}"})
    assert (view["felt"]["score"], view["felt"]["sentence"][: len(working)]) == (
        str(score),
        working,
    )
    assert board_of(rules).arrive(Visit(saved=board.save()))


def test_a_grid_has_three_dice_or_the_one_that_can_be_chosen():
    grid = DiceGridPresenter(Rules(3, dice=3, one_die_choice=True), frozenset({4}))
    assert grid.tasks()[0].answer == "3 of the 216 rolls"
    assert len(grid.view()["grid"]["labels"]) == 6
    tap(grid, "other_dice", dice=1)
    tap(grid, "toggle", roll=[4])
    again = DiceGridPresenter(*grid.given)
    again.arrive(Visit(saved=grid.save()))
    assert tap(again, "check")["sentence"] == "1/6"


def test_the_lab_charts_and_downloads_31_digits():
    lab = BoxLabPresenter(Rules(1, "digital", 20), ["biggest_card"], 1)
    tap(lab, "run", count=100)
    view = tap(lab, "reveal")
    digits = {row[0]: row for row in view["charts"][0]["table"]["rows"]}
    # A double at once leaves every card.
    assert digits["31"][3] == "16.7%"
    assert "1 234 567 891 011 121 314 151 617 181 920" in tap(lab, "download")["download"]["text"]


def test_what_is_too_big_is_simulated_with_a_margin_and_says_so():
    lab = BoxLabPresenter(TOO_BIG, ["best"], 1)
    tap(lab, "run", count=100)
    results = ClassResultsPresenter(TOO_BIG)
    tap(results, "add", values={"typed": "0 100 210"})
    board = board_of(TOO_BIG, coach=True, players=2, computer="hard")
    board.game.roll(1, 1)
    board.game.turn_over(1)
    assert "too many ways" in board.view()["coach"]["lines"][0]
    for view in (tap(lab, "reveal"), tap(results, "reveal"), DesignerPresenter(TOO_BIG).view()):
        text = json.dumps(view, ensure_ascii=False)
        assert ("too big to work out exactly" in text, " ± " in text) == (True, True)


def frames_of(widget):
    frames = queue.Queue()
    widget._activity.frames.watchers.append(frames.put)
    return frames


def send(widget, kind, **details):
    with widget._activity.page.lock:
        widget._activity.receive({"type": kind, "revision": widget._presenter.revision, **details})
        return widget._activity.frame["view"]


def test_in_a_kernel_long_work_goes_on_beside_the_page_and_can_be_stopped():
    designer = RuleDesigner(Rules(3, cards=4, doubles_end_turn=False))
    # The work cannot answer while this is held.
    with designer._activity.page.lock:
        assert send(designer, "change", values={"cards": 20})["long"]["button"]["label"] == "Stop"
        assert "Stopped" in said(send(designer, "stop"))
    assert designer._activity._jobs._long is None
    frames = frames_of(designer)
    send(designer, "go_on")
    while (view := frames.get(timeout=60)["view"])["long"]:
        pass
    # The box of 12 scores 35.1, and 13 to 20 are always left.
    assert dict(view["panels"][0]["facts"])["Best mean score"] == "167.1"


def test_in_a_kernel_the_board_never_waits_for_the_solver():
    board = ShutTheBox(Rules(3, cards=20, dice=3), coach=True, seed=1)
    frames = frames_of(board)
    with board._activity.page.lock:
        board.game.roll(1, 2, 3)
        board.game.turn_over(1, 2, 3)
        assert "thinking" in board._activity.frame["view"]["coach"]["lines"][0]
    while "Turning over 6 was better" not in str(frames.get(timeout=60)["view"]["coach"]):
        pass


def near(roll, cards):
    return abs(sum(cards) - sum(roll)) <= 1


def test_a_function_survives_a_reload_and_is_never_in_a_link_or_a_file():
    def page_with(rule):
        with Page().running():
            return ShutTheBox(Rules(rule, cards=6))

    first = page_with(near)
    first._presenter.arrive(HERE)
    first.game.roll(1, 2)
    first.game.turn_over(4)
    copy = type(near)(near.__code__, globals())
    second = page_with(copy)
    assert second._activity.identity == first._activity.identity
    assert second._presenter.arrive(Visit(saved=first._presenter.save()))
    assert second.showing == {1, 2, 3, 5, 6}
    dialog = tap(first._presenter, "share")["dialog"]
    assert "No link can carry near" in dialog["text"]
    assert "near" not in dialog["sections"][0]["controls"][0]["value"]
    usual = BoardPresenter()
    assert not usual.arrive(Visit(saved=first._presenter.save()))
    usual.arrive(Visit(query="variation=own"))
    assert "no save, link or file can carry one" in usual.trouble


def test_a_faulty_function_is_explained_on_the_board():
    board = board_of(Rules(lambda roll, cards: cards[1] > 2, cards=3), coach=True)
    assert "raised IndexError" in board.view()["warning"]["wonder"]
    board.setup.options["real_dice"] = True
    assert "Cards: (1,)" in said(tap(board, "real_dice", values={"die1": 1, "die2": 2}))


def test_in_a_class_a_function_plays_but_stays_off_the_chart():
    reports = []
    with Page(class_line=ClassLine(lambda *game: reports.append(game), reports.append)).running():
        board = ShutTheBox(Rules(near, cards=3))
    board.game.roll(6, 5)
    assert (board.finished, reports) == (True, [])
    assert "off the class's chart" in board._presenter.view()["rules"]["lines"][-1]


def inventor():
    return DesignerPresenter(Rules(3, cards=9), briefs=True)


def test_a_game_is_predicted_played_measured_named_and_sent_to_a_friend():
    designer = inventor()
    designer.arrive(HERE)
    tap(designer, "brief", brief="short")
    tap(designer, "change", values={"cards": 6})
    assert "2.7" not in json.dumps(tap(designer, "guess", guess="2 to 3"))
    assert "play a turn" in said(tap(designer, "reveal"))
    assert tap(designer, "play")["board"]["rules"]["lines"][0] == "Start with cards 1 to 6."
    while not designer.challenge.has_played:
        on_the_board(designer, "roll")
        for card in (designer.playtest.board.game.moves or [()])[0]:
            on_the_board(designer, "choose", card=card)
        on_the_board(designer, "turn_over")
    view = tap(designer, "name", name="Sam's game")
    assert "Sam" not in json.dumps([designer.for_the_teacher(view), designer.marks()])
    tap(designer, "design")
    view = tap(designer, "reveal")
    assert (said(view)[:11], designer.finished) == ("Good guess!", True)

    friend = inventor()
    tap(friend, "change", values={"cards": 3})
    visit = Visit(saved=friend.save(), query=urlsplit(view["naming"]["buttons"][1]["copy"]).query)
    assert "Sam" not in visit.query
    friend.arrive(visit)
    assert (friend.playtest.board.game.rules, friend.rules.cards) == (Rules(3, cards=6), 3)
    tap(friend, "design")
    reloaded = inventor()
    reloaded.arrive(Visit(saved=friend.save(), query=visit.query, reloaded=True))
    assert not reloaded.playtest.is_playing
    assert tap(reloaded, "friends_game")["above_the_board"]["title"] == "A friend's game"
    assert (friend.arrive(visit), friend.playtest.is_playing) == (True, True)
    friend.arrive(Visit(query="design=variation%3D2+dice%3D3"))
    assert "cannot go together" in friend.trouble


def test_a_smaller_box_keeps_the_starting_cards_that_fit():
    designer = DesignerPresenter(Rules(start=[1, 3, 11]))
    tap(designer, "change", values={"cards": 9})
    assert designer.rules.full_box == {1, 3}
    tap(designer, "change", values={"start": [2, 4, 6, 8]})
    tap(designer, "change", values={"cards": 12})
    assert designer.rules.full_box == {2, 4, 6, 8, 10, 12}


def test_saved_house_rules_open():
    designer = inventor()
    assert designer.arrive(Visit(saved=(SAMPLES / "designer-house-rules-v1.json").read_text()))
    assert designer.rules == Rules(3, cards=9, start=[1, 2, 5], one_die_choice=True, dice=3)
    assert (
        designer.designs.name,
        designer.playtest.board.game.dice,
        designer.playtest.is_playing,
    ) == ("Trio", (2,), True)
