"""Save this class, and opening its file on another computer."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox.engine.errors import SaveError
from shutthebox.runtime.marks import Mark, State
from shutthebox.teacher.past.progress import progress_csv
from shutthebox.teacher.store.class_file import add_class, read_class_file, write_class_file
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.ids import new_id
from shutthebox.teacher.store.records import Command, Records
from tests.teacher.periods import A_QUESTION, a_period

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def computer(tmp_path):
    with ExitStack() as stack:
        yield lambda name: stack.enter_context(open_database(tmp_path / name))


def answer(store, pupil, text):
    book = store.books.open(pupil.card[::-1], [pupil])
    store.save_marks(
        book, "play", 1, "e", [Mark(State.RIGHT_FIRST_TIME, text, words="I like owls")]
    )


def saved(records, class_id):
    with records.database.up_to_date_disk():
        return write_class_file(records.database.path, class_id, records.tag)


def answers(records, class_id):
    """Lists each period's first answers, by nickname. A second copy of a period comes last."""
    periods = [period.id for period in records.periods_of(records.class_list(class_id))]
    return [
        {
            store.books.all()[stored.book].pupils[0].nickname: stored.marks[0].first_answer
            for stored in store.marks("play")
        }
        for store in map(records.period, periods)
    ]


def test_it_opens_on_another_computer_with_no_names_cards_or_typed_words(computer):
    school, store = a_period(computer("school"), A_QUESTION)
    ann, ben = store.class_list.add(["Annabel", "Benedict"])
    answer(store, ann, "5")
    answer(store, ben, "6")
    file = saved(school, store.class_list.id)
    for secret in ("Annabel", "Benedict", "owls", ann.card, school.teacher_key):
        assert secret.encode() not in file
    home = Records(computer("home"))
    for _ in range(2):
        class_id = add_class(home, read_class_file(file)).id
        assert answers(home, class_id) == [{ann.nickname: "5", ben.nickname: "6"}]
    assert home.class_list(class_id).pupils.keys() == {ann.id, ben.id}


def test_a_later_copy_of_a_period_replaces_nothing(computer):
    school, store = a_period(computer("school"), A_QUESTION)
    ann, ben = store.class_list.add(["", ""])
    answer(store, ann, "5")
    home, class_id = Records(computer("home")), store.class_list.id
    add_class(home, read_class_file(saved(school, class_id)))
    answer(store, ben, "6")
    school.record_heartbeat(store, port=1)
    for _ in range(2):
        add_class(home, read_class_file(saved(school, class_id)))
    assert answers(home, class_id) == [{ann.nickname: "5"}, {ann.nickname: "5", ben.nickname: "6"}]
    home.delete_period(home.period(store.id))
    assert answers(home, class_id) == [{ann.nickname: "5", ben.nickname: "6"}]


@pytest.mark.parametrize("order", ["old new", "new old", "old new old new", "new old new"])
def test_carrying_on_with_copies_in_any_order_loses_no_work(computer, order):
    school, store = a_period(computer("school"), A_QUESTION)
    ann, ben = store.class_list.add(["", ""])
    answer(store, ann, "5")
    files = {"old": saved(school, store.class_list.id)}
    answer(store, ann, "7")
    answer(store, ben, "6")
    files["new"] = saved(school, store.class_list.id)
    home = Records(computer("home"))
    for name in order.split():
        added = add_class(home, read_class_file(files[name]))
        carried_on = home.period(added.latest_period)
        home.begin(carried_on, Command())
        assert len(carried_on.books.all()) == {"old": 1, "new": 2}[name]
        assert carried_on.round.id < new_id()
    assert sorted(answers(home, added.id), key=len) == [
        {ann.nickname: "5"},
        {ann.nickname: "7", ben.nickname: "6"},
    ]


def test_a_computers_own_older_file_adds_no_second_period(computer):
    school, store = a_period(computer("school"), A_QUESTION)
    (ann,) = store.class_list.add([""])
    answer(store, ann, "5")
    file = saved(school, store.class_list.id)
    answer(store, ann, "7")
    assert add_class(school, read_class_file(file)) == (store.class_list.id, store.id)
    assert answers(school, store.class_list.id) == [{ann.nickname: "7"}]


def test_version_1_opens_and_gives_version_1_of_the_spreadsheet(computer):
    home = Records(computer("home"))
    class_id = add_class(home, read_class_file((SAMPLES / "class-file-v1.json").read_bytes())).id
    assert answers(home, class_id) == [{"Brave Owl": "5", "Calm Fox": "6"}]
    with home.database.up_to_date_disk():
        text = progress_csv(home.database.path, class_id, "7B", home.class_list(class_id).pupils)
    # The date is written in the computer's own time zone.
    date = home.periods_of(home.class_list(class_id))[0].started
    sample = (SAMPLES / "class-progress-v1.csv").read_text("utf-8")
    assert text.splitlines() == sample.replace("2027-01-04 09:00", date).splitlines()


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (b"", "not made by Save this class"),
        (b"name,score\nAnn,5", "not made by Save this class"),
        (b'{"format": "shutthebox/hand-in", "version": 2}', "not made by Save this class"),
        (b'{"format": "shutthebox/class", "version": 3}', "newer shutthebox"),
        (b'{"format": "shutthebox/class", "version": 1}', "nothing was added"),
    ],
)
def test_another_file_is_refused_with_the_reason(file, why):
    with pytest.raises(SaveError, match=why):
        read_class_file(file)


@given(st.data(), st.sampled_from([None, "x", "[]", "{}", -1, 2**70, 0.5, [], {}]))
def test_a_damaged_file_is_refused_or_can_be_shown(data, junk):
    tables = json.loads((SAMPLES / "class-file-v1.json").read_bytes())
    rows = [row for table in tables.values() if isinstance(table, list) for row in table]
    row = data.draw(st.sampled_from(rows))
    row[data.draw(st.integers(0, len(row) - 1))] = junk
    try:
        file = read_class_file(json.dumps(tables).encode())
    except SaveError:
        return
    records = Records(file.rows)
    (listed,) = records.classes()
    store = records.period(listed.latest.id)
    assert all(stored.book in store.books.all() for stored in store.marks("play"))
