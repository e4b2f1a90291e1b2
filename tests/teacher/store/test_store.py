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
from shutthebox.runtime.identities import with_new_ids
from shutthebox.runtime.marks import Mark, Slip, State
from shutthebox.runtime.rounds import Report
from shutthebox.teacher.entries import Entry
from shutthebox.teacher.nicknames import new_nickname
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.history import history_csv
from shutthebox.teacher.store.results import ResultSet
from shutthebox.teacher.store.store import ClassStore, Steering
from tests import oracle

SAMPLES = Path(__file__).parents[2] / "samples"
LESSON, RULES = Path("play.ipynb"), write_rules(Rules())
FIRST = ResultSet(1, RULES)
HOUR = 3600


@pytest.fixture
def database(tmp_path):
    with open_database(tmp_path) as database:
        yield database


def test_a_commit_reaches_the_drive_itself_on_every_system(database):
    asked = [database.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")]
    # In SQLite's manual, FULL is 2.
    assert asked == [(2,), (1,)]


def values(store, of=FIRST):
    return [value for entry in store.results.entries(of) for value in entry.values]


def entry(source, *results):
    return Entry(source, results, with_new_ids([""] * len(results)))


def everything_in(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def test_a_turn_counts_once_even_after_it_is_removed(database):
    store = ClassStore(database, LESSON)
    for device, turn, score in [("a", "1", 60), ("a", "1", 0), ("b", "1", 70), ("a", "2", 60)]:
        store.record(device, Report(1, turn, RULES, score))
    assert values(store) == [60, 70, 60]
    store.results.remove(store.results.entries(FIRST)[:1])
    store.record("a", Report(1, "1", RULES, 60))
    assert values(store) == [70, 60]
    store.results.remove(store.results.entries(FIRST))
    store.results.undo_removal(FIRST)
    assert values(store) == [70, 60]
    store.results.undo_removal(FIRST)
    assert values(store) == [60, 70, 60]


def test_one_device_cannot_fill_the_disk(database):
    database.execute("PRAGMA synchronous = OFF")
    store = ClassStore(database, LESSON)
    for turn in range(1001):
        store.record("a", Report(1, str(turn), RULES, 60))
    store.record("b", Report(1, "0", RULES, 70))
    assert values(store) == [60] * 1000 + [70]


def test_a_class_carries_on_for_two_hours_and_only_with_its_own_notebook(database):
    def at(hours, notebook=LESSON, new=False):
        return ClassStore(database, notebook, new, lambda: hours * HOUR)

    first = at(0)
    name = first.nickname("a")
    first.start_round("board", {"cards": 9}, same_dice=True)
    at(1.9).record_heartbeat(8866)
    again = at(3.8)
    assert (again.code, again.port, again.round) == (first.code, 8866, first.round)
    assert again.nicknames == {"a": name}
    for other in (at(3.8, Path("products.ipynb")), at(4), at(4, new=True)):
        assert (other.resumed, other.nicknames, other.round.number) == (False, {}, 1)
        assert other.cookie_secret != first.cookie_secret


def test_deleted_results_leave_the_disk_and_a_files_name_never_reaches_it(database, tmp_path):
    earlier = ClassStore(database, LESSON)
    earlier.record("old-device", Report(1, "old-turn", RULES, 60))
    store = ClassStore(database, LESSON, new=True)
    now = ResultSet(store.round.id, RULES)
    store.results.add(now, [entry("a child's name.csv", 61, 62)])
    assert b"old-turn" in everything_in(tmp_path)
    assert b"child" not in everything_in(tmp_path)
    store.delete_everything()
    assert store.results.sets() == {}
    assert not any(gone in everything_in(tmp_path) for gone in (b"old-", b"[61, 62]"))
    store.record("a", Report(1, "from a deleted round", RULES, 60))
    store.record("a", Report(now.round, "1", RULES, 70))
    assert (values(store), values(store, now)) == ([], [70])


@pytest.mark.parametrize(
    ("fault", "cure", "why"),
    [
        ("max_page_count = 1", "max_page_count = 99999", "disk is full"),
        ("query_only = ON", "query_only = OFF", "readonly"),
    ],
)
def test_what_the_disk_refuses_is_kept_and_stored_later(database, fault, cure, why):
    store = ClassStore(database, LESSON)
    store.results.add(FIRST, [entry("typed", 60)])
    database.execute(f"PRAGMA {fault}")
    store.results.add(FIRST, [entry("pasted", *[62] * 9999)])
    store.record("late", Report(1, "1", RULES, 70))
    store.results.remove(store.results.entries(FIRST)[1:2])
    store.start_round("board", {}, same_dice=False)
    store.record("late", Report(2, "1", RULES, 71))
    store.flush()
    assert (why in store.trouble, values(store)) == (True, [60, 70])
    history = history_csv(store)
    assert [line.split(",")[4] for line in history.splitlines()] == ["result", "60", "70", "71"]
    assert values(ClassStore(database, LESSON)) == [60]
    database.execute(f"PRAGMA {cure}")
    store.flush()
    assert (store.trouble, history_csv(ClassStore(database, LESSON))) == ("", history)


def test_added_entries_are_the_same_in_the_cache_as_after_a_restart(database):
    store = ClassStore(database, LESSON)
    store.record("a", Report(1, "1", RULES, 70, ("coached",)))
    added = store.results.add(FIRST, [entry("Zoe.csv", 61, 62), entry("typed", 60)])
    assert [(each.source, each.key) for each in added] == [("file", 2), ("typed", 3)]
    assert store.results.entries(FIRST) == ClassStore(database, LESSON).results.entries(FIRST)


def test_a_database_that_another_program_has_locked_holds_nothing_up(database, tmp_path):
    store = ClassStore(database, LESSON)
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        store.record("a", Report(1, "1", RULES, 70))
        assert "locked" in store.trouble
    store.flush()
    assert values(ClassStore(database, LESSON)) == [70]


@pytest.mark.parametrize("version", [1, 2, 3, 4])
def test_each_version_opens_whole(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as database:
        database.executescript((SAMPLES / f"class-v{version}.sql").read_text("utf-8"))
    with open_database(tmp_path) as database:
        store = ClassStore(database, LESSON, clock=lambda: 1_800_000_000)
        assert (store.code, store.port, store.nicknames) == ("012345", 8866, {"ab12": "Brave Owl"})
        assert (store.round.number, store.round.seed, store.round.settings["cards"]) == (2, 77, 9)
        contest, first = store.results.sets()
        assert read_rules(contest.rules) == Rules(variation=3, cards=9, doubles_end_turn=False)
        (played,) = store.results.entries(contest)
        assert (played.source, played.values, played.in_contest) == ("Brave Owl", (0,), True)
        store.results.undo_removal(first)
        assert [(one.values, one.flags) for one in store.results.entries(first)] == [
            ((71,), ("coached", "real dice")),
            ((66,), ()),
            ((60, 78), ()),
        ]
        assert len({name for one in store.results.entries(first) for name in one.ids}) == 4
        assert {past.lesson for past in store.past_rounds().values()} == {"play"}
        if version >= 3:
            slip = Slip("13", "You need 9.")
            marks = [("ab12", 1, "e1", (Mark(State.WORKING, "13", (slip,), 1),))]
            if version == 4:
                slip = Slip("12.5%", "The roll was 3 and 4. 2 cards are left.")
                marks.append(("ab12", 2, "e2", (Mark(State.WORKING, "0.5", (slip,), 1),)))
            assert [*store.marks()] == marks
            assert store.steering() == Steering(True, (0, 2), "c1", 1, (4,), (6,))
        else:
            assert ([*store.marks()], store.steering()) == ([], Steering())
        store.move_to("products.ipynb")
        assert (store.round.number, store.round.seed, store.steering()) == (1, None, Steering())
        store.move_to("play.ipynb")
        assert (store.round.number, store.round.seed) == (2, 77)


@pytest.mark.parametrize(
    ("made_by", "message"),
    [
        ("PRAGMA user_version = 5", "version 5.*newer shutthebox"),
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


def test_nicknames_never_repeat_and_a_class_has_an_animal_each():
    names = []
    for _ in range(1300):
        names.append(new_nickname(set(names)))
    assert len(set(names)) == 1300
    assert len({name.split()[1] for name in names[:40]}) == 40
