import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import CampRules, Rules
from shutthebox.engine.errors import SaveError
from shutthebox.games.common.export import write_rules
from shutthebox.games.registry import read_rules
from shutthebox.runtime.class_line import SaveReport
from shutthebox.runtime.identities import with_new_ids
from shutthebox.runtime.marks import Mark, Slip, State
from shutthebox.runtime.nicknames import ANIMALS, new_nickname, picture_of
from shutthebox.runtime.rounds import Report
from shutthebox.teacher.entries import Entry
from shutthebox.teacher.past.period import PastLesson, past_chart, plan_for_old_marks
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.history import read_history, write_history
from shutthebox.teacher.store.period import Steering
from shutthebox.teacher.store.records import Command, Records
from shutthebox.teacher.store.results import ResultSet
from tests import oracle
from tests.teacher.periods import A_GAME, a_period, book_on

SAMPLES = Path(__file__).parents[2] / "samples"
RULES = write_rules(Rules())
HOUR = 3600


@pytest.fixture
def database(tmp_path):
    with open_database(tmp_path) as database:
        yield database


def test_a_commit_reaches_the_drive_itself_on_every_system(database):
    asked = [database.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")]
    # In SQLite's manual, FULL is 2.
    assert asked == [(2,), (1,)]


def play(store, device, turn, score, *flags):
    store.results.record(book_on(store, device), Report(store.round.id, turn, RULES, score, flags))


def first_set(store):
    return ResultSet(min(key for key, one in store.past_rounds().items() if one.lesson), RULES)


def values(store):
    return [value for entry in store.results.entries(first_set(store)) for value in entry.values]


def restarted(database):
    """Opens the store from the disk alone, and writes nothing."""
    return Records(database).period_to_resume(Command("play"))


def history_of(store):
    return write_history(read_history(store.database))


def entry(source, *results):
    return Entry(source, results, with_new_ids([""] * len(results)))


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def test_a_turn_counts_once_even_after_it_is_removed(database):
    _, store = a_period(database)
    results, first = store.results, first_set(store)
    for device, turn, score in [("a", "1", 60), ("a", "1", 0), ("b", "1", 70), ("a", "2", 60)]:
        play(store, device, turn, score)
    assert values(store) == [60, 70, 60]
    results.remove(results.entries(first)[:1])
    play(store, "a", "1", 60)
    assert values(store) == [70, 60]
    results.remove(results.entries(first))
    results.undo_removal(first)
    assert values(store) == [70, 60]
    results.undo_removal(first)
    assert values(store) == [60, 70, 60]


def test_deleting_all_work_takes_the_real_names_of_a_class_that_is_not_kept(database, tmp_path):
    records, store = a_period(database)
    store.class_list.add(["Annabel"])
    records.new_class("7B").add(["Benedict"])
    records.delete_all_work(store)
    on_the_disk = everything_in(tmp_path)
    assert (b"Annabel" in on_the_disk, b"Benedict" in on_the_disk) == (False, True)


def test_each_of_a_pair_has_their_own_seats_results_and_takes_only_those_away(database):
    _, store = a_period(database)
    ann, ben = store.class_list.add(["Ann", "Ben"])
    book = store.books.open("a", [ann, ben])
    for seat, score in enumerate((7, 12)):
        store.results.record(book, Report(store.round.id, str(seat), RULES, score, (), seat=seat))
    entries = store.results.entries(first_set(store))
    assert [(*one.pupils, *one.values) for one in entries] == [(ann.id, 7), (ben.id, 12)]
    assert "2 scores" in str(past_chart(store, "play").view())
    store.class_list.delete(ann)
    assert values(store) == [12]
    assert database.execute("SELECT results FROM entries").fetchall() == [("[12]",)]


def test_one_pupil_cannot_fill_the_disk(database):
    database.execute("PRAGMA synchronous = OFF")
    _, store = a_period(database)
    for turn in range(1001):
        play(store, "a", str(turn), 60)
    play(store, "b", "0", 70)
    assert values(store) == [60] * 1000 + [70]


def test_a_book_holds_256_kb_of_saves_and_has_room_again_when_one_shrinks(database):
    _, store = a_period(database)

    def kept_after(device, activity, length):
        book = book_on(store, device)
        store.books.keep(book, "play", SaveReport(activity, "x" * length, ()))
        return {name: len(saved) for name, saved in store.books.saves(book, "play")[1].items()}

    assert kept_after("a", "board", 200_000) == {"board": 200_000}
    assert kept_after("a", "quiz", 56_000) == {"board": 200_000, "quiz": 56_000}
    assert kept_after("a", "board", 200_001) == {"quiz": 56_000}
    assert kept_after("b", "board", 200_001) == {"board": 200_001}
    assert kept_after("a", "board", 10) == {"board": 10, "quiz": 56_000}


@pytest.mark.parametrize("was_new", [False, True])
def test_the_same_command_resumes_a_period_that_was_cut_short_just_now(database, was_new):
    def resumed(hours, lesson="play", is_new=was_new):
        found = Records(database, lambda: hours * HOUR).period_to_resume(Command(lesson, is_new))
        return found and found.id

    records = Records(database, lambda: 0)
    first = records.new_period(records.new_class())
    records.begin(first, Command("play", was_new))
    book_on(first, "a")
    Records(database, lambda: 1.9 * HOUR).record_heartbeat(first, 8866)
    assert (resumed(3.8), Records(database).port) == (first.id, 8866)
    assert (resumed(3.8, "products"), resumed(4)) == (None, None)
    assert resumed(3.8, is_new=True) == (first.id if was_new else None)
    records.end(first.id)
    assert resumed(0) is None


def test_deleted_results_leave_the_disk_and_a_files_name_never_reaches_it(database, tmp_path):
    records, earlier = a_period(database)
    play(earlier, "old-device", "old-turn", 60)
    old_round, kept = earlier.round.id, records.new_class("7B")
    store = records.new_period(kept)
    records.begin(store, Command("play"))
    store.move_to("play", A_GAME)
    store.results.add(first_set(store), [entry("a child's name.csv", 61, 62)])
    assert b"old-turn" in everything_in(tmp_path)
    assert b"child" not in everything_in(tmp_path)
    records.delete_all_work(store)
    assert (store.results.sets(), [each.name for each in records.classes()]) == ({}, ["7B"])
    assert not any(gone in everything_in(tmp_path) for gone in (b"old-", b"[61, 62]"))
    store.results.record(book_on(store, "a"), Report(old_round, "1", RULES, 60))
    play(store, "a", "1", 70)
    assert values(restarted(database)) == [70]


@pytest.mark.parametrize(
    ("fault", "cure", "why"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "disk is full"),
        ("query_only = ON", "query_only = OFF", "readonly"),
    ],
)
def test_what_the_disk_refuses_is_kept_and_stored_later(database, fault, cure, why):
    _, store = a_period(database)
    first = first_set(store)
    store.results.add(first, [entry("typed", 60)])
    database.execute("VACUUM")
    database.execute(f"PRAGMA {fault}")
    store.results.add(first, [entry("pasted", *[62] * 9999)])
    play(store, "late", "1", 70)
    store.results.remove(store.results.entries(first)[1:2])
    store.start_round("board", {}, same_dice=False)
    play(store, "late", "1", 71)
    store.flush()
    assert (why in store.trouble, values(store)) == (True, [60, 70])
    history = history_of(store)
    assert [line.split(",")[6] for line in history.splitlines()] == ["result", "60", "70", "71"]
    assert values(restarted(database)) == [60]
    database.execute(f"PRAGMA {cure}")
    store.flush()
    assert (store.trouble, history_of(restarted(database))) == ("", history)


def test_added_entries_are_the_same_in_the_cache_as_after_a_restart(database):
    _, store = a_period(database)
    play(store, "a", "1", 70, "coached")
    first = first_set(store)
    added = store.results.add(first, [entry("Zoe.csv", 61, 62), entry("typed", 60)])
    assert [each.source for each in added] == ["file", "typed"]
    assert store.results.entries(first) == restarted(database).results.entries(first)


def test_a_database_that_another_program_has_locked_holds_nothing_up(database, tmp_path):
    _, store = a_period(database)
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        play(store, "a", "1", 70)
        assert "locked" in store.trouble
    store.flush()
    assert values(restarted(database)) == [70]


def test_starting_reads_no_past_period_and_the_download_has_them_all(database):
    records, first = a_period(database)
    play(first, "a", "1", 60)
    records.end(first.id)
    records, second = a_period(database)
    play(second, "a", "1", 70)
    assert records.database.read("SELECT count(*) FROM entries").fetchone() == (1,)
    assert [line.split(",")[6] for line in history_of(second).splitlines()[1:]] == ["60", "70"]


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5, 6, 7])
def test_each_version_opens_whole(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        database.executescript((SAMPLES / f"class-v{version}.sql").read_text("utf-8"))
    with open_database(tmp_path) as database:
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []
        records = Records(database, clock=lambda: 1_800_000_000)
        store = records.period_to_resume(Command("play"))
        (book,) = store.books.all().values()
        assert (store.code, records.port, book.nicknames) == ("012345", 8866, ["Brave Owl"])
        assert (store.round.number, store.round.seed, store.round.settings["cards"]) == (2, 77, 9)
        contest, first = store.results.sets()
        assert read_rules(contest.rules) == Rules(variation=3, cards=9, doubles_end_turn=False)
        (played,) = store.results.entries(contest)
        assert (played.source, played.values, played.in_contest) == ("Brave Owl", (0,), True)
        assert bool(store.contest_game(book, store.round)) == (version > 1)
        store.results.undo_removal(first)
        assert [(one.values, one.flags) for one in store.results.entries(first)] == [
            ((71,), ("coached", "real dice")),
            ((66,), ()),
            ((60, 78), ()),
        ]
        assert len({name for one in store.results.entries(first) for name in one.ids}) == 4
        assert {past.lesson for past in store.past_rounds().values()} == {"play"}
        marks = {}
        if version >= 3:
            marks[1] = (Mark(State.WORKING, "13", (Slip("13", "You need 9."),), 1),)
        if version >= 4:
            slip = Slip("12.5%", "The roll was 3 and 4. 2 cards are left.")
            marks[2] = (Mark(State.WORKING, "0.5", (slip,), 1),)
        # The lesson has been edited since, so today's plan fits none of those marks.
        plan = plan_for_old_marks("Play", [*store.marks("play")], A_GAME)
        (pupil,) = PastLesson(store, "play", plan).pupils()
        assert (pupil.name, pupil.picture, pupil.marks) == ("Brave Owl", "🦉", marks)
        steering = Steering(True, (0, 2), "c1", 1, (4,), (6,)) if version >= 3 else Steering()
        assert store.steering() == steering
        assert store.is_closed == (version >= 6)
        store.move_to("products", A_GAME)
        assert (store.round.number, store.round.seed, store.steering()) == (1, None, Steering())
        store.move_to("play", A_GAME)
        assert (store.round.number, store.round.seed) == (2, 77)


def test_two_old_classes_with_the_same_nickname_stay_apart(tmp_path):
    second = """INSERT INTO classes VALUES (2, 'play.ipynb', '9', 'k', 's', 1, 1, 'play.ipynb');
        INSERT INTO devices VALUES (2, 'ab12', 'Brave Owl'), (2, 'cd34', 'Calm Wren');
        INSERT INTO rounds VALUES (3, 2, 1, 1, '', '{}', NULL, 'C:\\maths\\play.ipynb');
        INSERT INTO entries SELECT 9, 3, rules, source, turn, '[5]', '', 0, '', 0, ids FROM entries
        WHERE id = 1;"""
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        database.executescript((SAMPLES / "class-v4.sql").read_text("utf-8") + second)
    with open_database(tmp_path) as database:
        records = Records(database)
        stores = {each.pupils: records.period(each.latest.id) for each in records.classes()}
        assert (values(stores[1]), values(stores[2])) == ([71, 60, 78], [5])
        (played,) = stores[2].results.entries(first_set(stores[2]))
        assert stores[2].class_list.pupils[played.pupils[0]].nickname == "Brave Owl"


@pytest.mark.parametrize(
    ("made_by", "message"),
    [
        ("PRAGMA user_version = 8", "version 8.*newer shutthebox"),
        ("CREATE TABLE recipes (name)", "another program"),
        (None, "not a database.*Move it away"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, made_by, message):
    path = tmp_path / "classes.sqlite3"
    if made_by:
        with closing(sqlite3.connect(path)) as database:
            database.execute(made_by)
    else:
        path.write_text("score\n" * 200)
    before = path.read_bytes()
    with pytest.raises(SaveError, match=message), open_database(tmp_path):
        pass
    assert path.read_bytes() == before


def test_a_folder_is_private_and_holds_one_class_at_a_time(database, tmp_path):
    assert os.name == "nt" or (tmp_path / "classes.sqlite3").stat().st_mode & 0o077 == 0
    with pytest.raises(SaveError, match="Another class"), open_database(tmp_path):
        pass
    with pytest.raises(SaveError, match="Cannot keep"), open_database(tmp_path / "lock" / "x"):
        pass


@given(oracle.any_rules | st.builds(CampRules, st.integers(2, 30), st.integers(1, 10)))
def test_stored_rules_read_back(rules):
    assert read_rules(write_rules(rules)) == rules


def test_no_two_pupils_look_alike_and_a_class_of_forty_needs_no_numbers():
    names = []
    for _ in range(300):
        names.append(new_nickname(names))
    assert len(set(map(picture_of, names))) == 300
    assert {len(name.split()) for name in names[:40]} == {2}
    assert len({picture_of(animal.format(kind="Brave")) for animal in ANIMALS}) == len(ANIMALS)
