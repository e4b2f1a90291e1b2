"""Pupils' boards, the store, the desk and the chart, joined as the class server joins them."""

import csv
import io
from dataclasses import asdict
from pathlib import Path

import pytest

from shutthebox import CampRules, Rules
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.camp.table.presenter import CampPresenter
from shutthebox.games.common.export import results_csv, write_rules
from shutthebox.runtime.links import Visit
from shutthebox.runtime.nicknames import picture_of
from shutthebox.runtime.rounds import Report, Round
from shutthebox.runtime.work import Pending, at_once, unless_waiting
from shutthebox.teacher.class_results.live import LiveResultsPresenter
from shutthebox.teacher.class_results.presenter import ClassResultsPresenter
from shutthebox.teacher.desk.presenter import DeskPresenter
from shutthebox.teacher.live_class import LiveClass
from shutthebox.teacher.store.database import open_database
from tests import oracle
from tests.driving import said, tap
from tests.teacher.class_results.test_presenter import answer, choose, download, press, upload
from tests.teacher.periods import A_GAME, a_period, book_on, name_on

NINE = Rules(variation=3, cards=9, doubles_end_turn=False)
SAMPLES = Path(__file__).parents[1] / "samples"


class Class:
    def __init__(self, database):
        self.database = database
        records, self.store = a_period(database)
        self.live = LiveClass(self.store)
        self.live.load("play", A_GAME)
        self.live.connected = lambda: {
            book.id: True for book in [self.store.books.open_on("a")] if book
        }
        self.desk = DeskPresenter(records, self.live)
        self.desk.use_lesson("board", asdict(NINE) | {"turns": 3})
        self.chart = LiveResultsPresenter(self.store, self.desk.rules, lambda: self.store.round)
        self.games = []

    def join(self, device, saved="", query="", game=None, **settings):
        game = game or BoardPresenter(asdict(NINE) | {"turns": 3} | settings)
        game.scorekeeper.report = lambda report: self.record(device, report)
        game.join_round(self.store.round)
        game.arrive(Visit(saved=saved, query=query, reloaded=bool(saved)))
        self.games.append(game)
        return game

    def record(self, device, report):
        self.store.results.record(book_on(self.store, device), report)

    def start_round(self, **changes):
        values = asdict(NINE) | {"turns": 2, "same_rules": True} | changes
        tap(self.desk, "new_round")
        view = tap(self.desk, "start_round", values=values)
        for game in self.games:
            game.join_round(self.store.round)
        return view

    @property
    def charted(self):
        self.chart.view()
        return list(self.chart.results)

    @property
    def panels(self):
        return {one["title"]: dict(one["facts"]) for one in self.chart.view()["panels"]}


@pytest.fixture
def room(tmp_path):
    with open_database(tmp_path) as database:
        yield Class(database)


def play_turn(board, choice=0):
    """Returns the score, worked out apart from the engine."""
    if board.phase == "ended":
        tap(board, "next")
    showing = set(board.game.showing)
    while showing:
        if not (moves := oracle.allowed(3, showing, board.game.roll())):
            break
        board.game.turn_over(moves[choice])
        showing -= set(moves[choice])
    return sum(showing)


def test_reloads_and_old_copies_count_a_turn_once(room):
    board = room.join("a")
    at_the_start = board.save()
    scores = [play_turn(board)]
    board = room.join("a", board.save())
    scores.append(play_turn(board))
    play_turn(room.join("a", at_the_start), choice=-1)
    scores.append(play_turn(room.join("b")))
    assert room.charted == scores
    assert sorted(one["note"] for one in room.desk.view()["pupils"]) == ["2", "away"]


def test_helped_turns_are_marked_and_left_out_until_asked_for(room):
    by_hand = room.join("a")
    tap(by_hand, "arrange", values={"showing": [1]})
    by_hand.game.roll()
    # With any first roll there is a move, so the turn is still going on.
    coached = room.join("b", coach=True)
    coached.game.roll()
    # Neither switching the coach off nor reloading hides it.
    coached.configure({"coach": False})
    coached = room.join("b", coached.save())
    coached.game.turn_over(coached.game.moves[0])
    play_turn(coached)
    versus = room.join("c", players=2, computer="hard")
    own = play_turn(versus)
    tap(versus, "next")
    while versus.turn.computer_is_playing:
        tap(versus, "tick")
    assert room.charted == [own]
    assert said(room.chart.view()) == "Left out: 1 computer, 1 coached and 1 set by hand."
    tap(room.chart, "change", values={"set by hand": True})
    assert room.charted == [1, own]
    unaided = play_turn(coached)
    assert room.charted == [1, own, unaided]


def test_a_pupil_is_told_of_each_turn_that_the_chart_leaves_out(room):
    board = room.join("a", coach=True)
    assert "left out of the class's chart" in board.view()["coach"]["lines"][-1]
    board.game.roll()
    board.configure({"coach": False})
    board.game.turn_over(board.game.moves[0])
    play_turn(board)
    told = "The coach helped with this turn, so it is left out of the class's chart."
    for view in (board.view(), room.join("a", board.save()).view()):
        assert (told in said(view), told in view["speech"]) == (True, True)
    own = play_turn(board)
    assert ("chart" in said(board.view()), room.charted) == (False, [own])
    table = room.join("b", game=CampPresenter({"players": 2, "real_dice": True}))
    table.game.roll(3, 3, 3, 4, 4)
    assert "You used real dice" in said(table.view())
    at_home = BoardPresenter(asdict(NINE) | {"coach": True})
    play_turn(at_home)
    assert "chart" not in str(at_home.view())


def test_rules_and_rounds_are_never_mixed(room):
    nine = [play_turn(room.join(device)) for device in "ab"]
    twelve = [play_turn(room.join("c", cards=12))]
    assert room.charted == nine
    assert "1 other set of rules" in said(room.chart.view())
    room.start_round()
    assert room.charted == []
    shown = []
    for option in room.chart.view()["controls"][0]["options"]:
        tap(room.chart, "change", values={"show": option["value"]})
        shown.append(room.charted)
    assert shown == [[], nine, twelve]
    room.start_round()
    elsewhere = room.join("d")
    elsewhere.join_round(Round(room.store.round.id))
    elsewhere.configure({"cards": 12})
    play_turn(elsewhere)
    assert room.charted == []


def test_the_teachers_rules_reach_everyone_and_hold(room):
    early, away = room.join("a", cards=12), room.join("b", cards=12)
    play_turn(away)
    saved = away.save()
    room.start_round(cards=10)
    late, back = room.join("c", query="cards=7&seed=1"), room.join("b", saved)
    for board in (early, late, back):
        assert (board.game.rules.cards, board.begun) == (10, False)
        assert "This round has fixed cards" in said(tap(board, "change", values={"cards": 7}))
    assert len({board.game.seed for board in (early, late, back)}) == 3
    room.start_round(same_rules=False)
    tap(early, "change", values={"cards": 7})
    assert early.game.rules.cards == 7


def test_a_contest_gives_everyone_the_same_dice_and_one_try(room):
    room.start_round(same_dice=True, same_rules=False, turns=1)
    assert len({room.join(device, coach=True).game.roll() for device in "xyz"}) == 1
    a, b = room.join("a"), room.join("b")
    assert "Finish this game first" in said(tap(a, "new_game"))
    tap(a, "arrange", values={"showing": [1, 2]})
    assert len(a.game.showing) == 9
    totals = {"a": play_turn(a), "b": play_turn(b, choice=-1)}
    play_turn(room.join("a"), choice=-1)
    assert "just for practice" in said(tap(b, "new_game"))
    play_turn(b)
    assert (room.charted, said(room.chart.view())) == ([*totals.values()], "Left out: 1 practice.")
    lines = room.panels["Lowest totals"].items()
    places = {name: int(total) for names, total in lines for name in names[3:].split(" and ")}
    by_name = {name_on(room.store, device): totals[device] for device in totals}
    assert places == {f"{picture_of(name)}\xa0{name}": total for name, total in by_name.items()}
    assert list(places.values()) == sorted(totals.values())


def test_typed_scores_removal_and_the_exact_answers(room):
    score = play_turn(room.join("a"))
    room.chart.view()
    view = tap(room.chart, "add", values={"typed": "0 12"})
    room.chart.act(
        view["entries"]["rows"][0]["buttons"][0]["action"] | {"revision": view["revision"]}
    )
    assert room.panels == {"The class": {"Boxes shut": "1 (50.0%)", "Mean score": "6.0"}}
    tap(room.chart, "undo")
    assert room.charted == [score, 0, 12]
    tap(room.chart, "reveal")
    # The published least mean score for these rules is 11.157.
    assert [facts["Mean score"] for facts in room.panels.values()][2] == "11.2"
    text = tap(room.chart, "download")["download"]["text"]
    elsewhere = ClassResultsPresenter(NINE)
    upload(elsewhere, a=text)
    assert elsewhere.results == (score, 0, 12)
    assert "here already" in said(upload(room.chart, a=f"\ufeff{text}"))
    tap(room.chart, "remove")
    assert said(upload(room.chart, a=text)) == "Added 3 scores."


def test_everything_downloads_and_deleting_asks_first(room):
    assert "no results" in said(tap(room.desk, "download"))
    first = play_turn(room.join("a", coach=True))
    room.start_round(cards=12)
    second = play_turn(room.join("a"))
    rows = [*csv.DictReader(io.StringIO(tap(room.desk, "download")["download"]["text"]))]
    assert [(row["round"], int(row["result"]), row["marked"]) for row in rows] == [
        ("1", first, "coached"),
        ("2", second, ""),
    ]
    assert "cards=12" in rows[1]["rules"]
    with (SAMPLES / "class-history-v3.csv").open(encoding="utf-8", newline="") as file:
        sample = next(csv.DictReader(file))
    assert (rows[0].keys(), rows[0]["format"]) == (sample.keys(), sample["format"])
    tap(room.desk, "confirm")
    assert room.charted == [second]
    tap(room.desk, "delete")
    tap(room.desk, "confirm")
    assert room.charted == []


def test_no_file_adds_a_turn_that_the_class_has_or_has_left_out(room):
    own, coached = room.join("a"), room.join("b", coach=True)
    first = play_turn(own)
    play_turn(coached)
    for file in (download(own), download(coached), download(room.desk)):
        assert "here already" in said(upload(room.chart, a=file))
    assert room.charted == [first]
    room.start_round()
    second = play_turn(own)
    room.start_round(cards=12)
    play_turn(own)
    elsewhere = ClassResultsPresenter(NINE)
    assert "2 rounds" in choose(elsewhere, a=download(room.desk))["review"]["question"]
    answer(elsewhere, "Only round 2")
    tap(elsewhere, "accept")
    assert elsewhere.results == (second,)
    choose(elsewhere, a=download(room.desk))
    answer(elsewhere, "Count every round")
    tap(elsewhere, "accept")
    assert elsewhere.results == (second, first)


def test_undo_takes_back_the_teachers_additions_and_removals_in_turn(room):
    tap(room.chart, "add", values={"typed": "3"})
    tap(room.chart, "remove")
    upload(room.chart, a="score\n5\n7")
    score = play_turn(room.join("a"))
    seen = [room.charted]
    while "Undo" in [one["label"] for one in room.chart.view()["extras"]]:
        tap(room.chart, "undo")
        seen.append(room.charted)
    assert seen == [[5, 7, score], [score], [3, score], [score]]


def test_the_teacher_is_told_until_the_results_are_stored(room):
    room.database.execute("PRAGMA query_only = ON")
    score = play_turn(room.join("a"))
    view = tap(room.desk, "download")
    assert ("cannot be stored" in view["trouble"], room.charted) == (True, [score])
    assert next(csv.DictReader(io.StringIO(view["download"]["text"])))["result"] == str(score)
    room.database.execute("PRAGMA query_only = OFF")
    room.store.flush()
    view = room.desk.view()
    assert (view["trouble"], said(view)) == ("", "Every result has now been stored.")


def test_camp_dice_charts_wins_by_seat(room):
    room.desk.use_lesson("camp-table", asdict(CampRules(3, 1)))
    table = room.join("a", game=CampPresenter({"players": 3, "markers": 1}))
    wanderer = room.join("b")
    play_turn(wanderer)
    play_turn(wanderer)
    held, seat = [1, 1, 1], 0
    while sum(map(bool, held)) > 1:
        held, seat = oracle.camp_turn(held, seat, table.game.roll())
    assert room.panels["The class"][f"Seat {seat + 1}"] == "1 (100%)"


def test_a_version_1_board_from_a_class_keeps_its_round_and_marks():
    board = BoardPresenter()
    board.join_round(Round(2, 2, "board", {"cards": 9}))
    assert board.arrive(Visit(saved=(SAMPLES / "board-in-class-v1.json").read_text("utf-8")))
    assert (board.game.showing, board.scorekeeper.flags) == ({1, 2, 3}, ("set by hand",))


def test_a_round_of_house_rules_keeps_31_digits_exact(room):
    house = {"variation": 1, "cards": 20, "scoring": "digital", "dice": 3, "doubles_end_turn": True}
    board = room.join("a")
    room.start_round(**house, start=[*range(2, 21)])
    assert board.game.rules == Rules(**house, start=range(2, 21))
    assert "This round has fixed dice" in said(tap(board, "change", values={"dice": 2}))
    while not board.game.finished:
        board.game.roll()
        if board.game.moves:
            board.game.turn_over(board.game.moves[0])
    score = oracle.score("digital", board.game.finished[0].left, ())
    assert (room.charted, len(str(score)) > 24) == ([score], True)
    assert "× 10²" in room.panels["The class"]["Mean score"]
    again = ClassResultsPresenter(board.game.rules)
    upload(again, ours=download(room.chart))
    assert again.results == (score,)


def test_the_teacher_cannot_start_a_round_that_clashes(room):
    view = room.start_round(variation=2, dice=3)
    assert "variation=2 and dice=3" in view["dialog"]["error"]
    assert room.store.round.number == 1


@pytest.mark.parametrize("name", ["chart", "desk"])
def test_a_download_waits_for_one_job_however_many_results_come_meanwhile(room, name):
    presenter, jobs = getattr(room, name), []
    play_turn(room.join("a"))
    action = {"type": "download", "revision": presenter.view()["revision"]}

    def never_finish(job, long):
        jobs.append(job)
        return Pending()

    presenter.work.fetch = never_finish
    for device in "bc":
        unless_waiting(lambda: presenter.act(action))
        play_turn(room.join(device))
    assert len(jobs) == 2
    assert jobs[0] == jobs[1]
    presenter.work.fetch = at_once
    assert len(download(presenter).splitlines()) == 1 + 3


def labels_by_row(view):
    return [[button["label"] for button in row["buttons"]] for row in view["entries"]["rows"]]


@pytest.mark.parametrize(
    ("devices", "labels"),
    [
        (2, ["Remove 1", "Remove 2", "Remove 3", "Remove 4"]),
        (3, ["Show earlier results", "Remove 3", "Remove 4"]),
        (10, ["Show earlier results", "Remove 4"]),
    ],
)
def test_a_big_class_shares_out_its_remove_buttons(room, monkeypatch, devices, labels):
    monkeypatch.setattr("shutthebox.teacher.class_results.live.MOST_BUTTONS", 9)
    for device in range(devices):
        for score in (1, 2, 3, 4):
            report = Report(room.store.round.id, f"turn {score}", write_rules(NINE), score)
            room.record(str(device), report)
    assert labels_by_row(room.chart.view()) == [labels] * devices
    assert len(room.charted) == 4 * devices


def test_any_earlier_result_can_be_removed_whether_played_or_typed(room):
    scores = [3, *[12] * 44]
    for turn, score in enumerate(scores):
        room.record("a", Report(room.store.round.id, str(turn), write_rules(NINE), score))
    view = tap(room.chart, "add", values={"typed": "5" + " 9" * 44})
    for row in (0, 1):
        view = press(room.chart, view["entries"]["rows"][row]["buttons"][0])
        assert [len(labels) for labels in labels_by_row(view)] == [[45, 40], [40, 45]][row]
        view = press(room.chart, view["entries"]["rows"][row]["buttons"][0])
    assert room.charted == [12] * 44 + [9] * 44


def test_a_result_that_comes_during_a_review_is_not_counted_again_from_the_sheet(room):
    ids = ["g0123456789ab-1", "g0123456789ab-2"]
    choose(room.chart, pupil=results_csv({"score": [12, 9], "id": ids}, NINE))
    report = Report(room.store.round.id, "1", write_rules(NINE), 12, result_id=ids[0])
    room.record("a", report)
    tap(room.chart, "accept")
    assert room.charted == [12, 9]


def test_the_chart_parses_no_result_that_came_while_the_server_ran(room, monkeypatch):
    scores = [play_turn(room.join(device)) for device in "abc"]
    monkeypatch.delattr("shutthebox.teacher.store.results.parse_entry")
    tap(room.chart, "add", values={"typed": "12 9"})
    assert room.charted == [*scores, 12, 9]
