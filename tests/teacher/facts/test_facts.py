"""The teacher's grid of facts, from a class's records and from files."""

import json
from pathlib import Path

import pytest

from shutthebox.games.box.practice.progress import Progress, Try, as_a_save
from shutthebox.games.box.practice.skills import FACTS
from shutthebox.runtime.class_line import SaveReport
from shutthebox.teacher.facts.fact_grid import FactGrid
from shutthebox.teacher.facts.findings import PupilsFacts, groups_among
from shutthebox.teacher.facts.presenter import ClassFactsPresenter
from shutthebox.teacher.store.class_file import add_class, read_class_file, write_class_file
from shutthebox.teacher.store.class_list import ClassChoices
from shutthebox.teacher.store.database import open_database
from shutthebox.teacher.store.practice import read_practice
from shutthebox.teacher.store.records import Records
from tests.driving import tap
from tests.practising import DAY, FIRST_DAY, on_day, play_puzzles
from tests.teacher.class_work.test_class_work import marked, pupil_on

SAMPLES = Path(__file__).parents[2] / "samples"
TODAY = FIRST_DAY + 10 * DAY


def did(**by_fact):
    """Takes such as f5_3={9: 7}: on day 9, 5 + 3 was given as 7. None is a right answer."""
    return Progress(
        {
            name[1:].replace("_", "+"): [
                Try(FIRST_DAY + day * DAY, card is None, (card,) if card else ())
                for day, card in days.items()
            ]
            for name, days in by_fact.items()
        }
    )


CLASS = [
    PupilsFacts("Ann", did(f5_3={0: None, 1: None, 9: 7}, f4_3={8: 6, 9: 9, 10: 6}), TODAY),
    PupilsFacts("Ben", did(f5_3={9: 7}, f1_1={8: None, 9: None}), TODAY),
    PupilsFacts("Cat", did(f5_3={9: 9}, f1_1={0: None, 1: None}), TODAY),
    PupilsFacts("Dev", Progress(), TODAY),
]


def cells(view):
    (table,) = view["tables"]
    return {
        row["name"]: {
            heading: f"{cell['label']}{cell['text']}"
            for heading, cell in zip(table["headings"], row["cells"], strict=True)
        }
        for row in table["rows"]
    }


def test_the_grid_has_each_standing_slip_and_change():
    view = FactGrid(CLASS).view()
    shown = {
        name: [row[heading] for heading in ("1+1", "5+3", "Secure", "This week")]
        for name, row in cells(view).items()
    }
    assert shown == {
        "Pupils who are secure": ["2↑", "0↓", "2", "0"],
        "Ann": ["Not asked yet", "Weak: One too few↓", "0", "−1"],
        "Ben": ["Secure↑", "Weak: One too few", "1", "+1"],
        "Cat": ["Secure", "Weak: One too many", "1", "0"],
        "Dev": ["Not asked yet", "Not asked yet", "0", "0"],
    }
    assert [finding["lines"] for finding in view["findings"]] == [
        [
            "Ann and Ben share a slip in “Adding two dice”: One too few. "
            "Try 5 + 3 and 4 + 3 together."
        ],
        [
            "5 + 3 is weak for 3 pupils. The usual slip: One too few.",
            "4 + 3 is weak for 1 pupil. The usual slip: One too few.",
        ],
    ]


def test_a_big_group_is_split_evenly_and_nobody_is_in_two():
    both = did(f5_3={9: 7}, f4_3={9: 8})
    groups = groups_among([PupilsFacts(str(number), both, TODAY) for number in range(13)])
    assert [len(group.pupils) for group in groups] == [5, 4, 4]
    assert len({name for group in groups for name in group.pupils}) == 13


def test_each_sheet_has_that_childs_own_weak_facts():
    grid = FactGrid(CLASS)
    grid.show(None, sheets=True)
    view = grid.view()["sheets"]
    assert {
        sheet["name"]: [view["puzzles"][index]["question"] for index in sheet["puzzles"]]
        for sheet in view["sheets"]
    } == {"Ann": ["4 + 3 = ?", "5 + 3 = ?"], "Ben": ["5 + 3 = ?"], "Cat": ["5 + 3 = ?"]}


@pytest.fixture
def records(tmp_path):
    with open_database(tmp_path / "school") as database:
        yield Records(database)


def practise(records, class_list, pupils, progress):
    store = records.new_period(class_list)
    book = store.books.open("tablet", pupils)
    store.books.keep(book, "practice", SaveReport("practice:0:1", as_a_save(progress), ()))
    records.end(store.id)
    return book


def facts_met(records, class_list):
    records.database.flush()
    found = read_practice(records.database.path, class_list.pupils)
    return [sorted(progress.tries) for progress in found.values()]


def test_practice_follows_its_books_and_a_pairs_counts_for_neither(records):
    class_list = records.new_class("Year 1")
    ann, ben = class_list.add(["Ann", "Ben"])
    practise(records, class_list, [ann], did(f1_1={0: None}))
    mistaken = practise(records, class_list, [ann], did(f5_3={1: 7}))
    practise(records, class_list, [ann, ben], did(f6_6={2: None}))
    assert facts_met(records, class_list) == [["1+1", "5+3"], []]
    class_list.move_work(mistaken.id, ann, ben)
    assert facts_met(records, class_list) == [["1+1"], ["5+3"]]
    class_list.delete(ann)
    assert facts_met(records, class_list) == [["5+3"]]


@pytest.mark.parametrize(("is_moved", "stars"), [(False, [1, 0]), (True, [0, 0])])
def test_a_star_that_rests_on_another_childs_answers_does_not_move(records, is_moved, stars):
    class_list = records.new_class("Year 1")
    ann, ben = class_list.add(["Ann", "Ben"])
    four_right = did(f1_1={0: None}, f6_6={0: None}, f6_5={0: None}, f6_4={0: None})
    practise(records, class_list, [ann], four_right)
    fifth = did(f5_3={1: None})
    fifth.passed["adding"] = FIRST_DAY + DAY
    book = practise(records, class_list, [ann], fifth)
    if is_moved:
        class_list.move_work(book.id, ann, ben)
    records.database.flush()
    found = read_practice(records.database.path, class_list.pupils)
    assert [len(progress.passed) for progress in found.values()] == stars


def test_practice_and_the_teachers_choices_go_to_another_computer(records, tmp_path):
    class_list = records.new_class("Year 1")
    (ann,) = class_list.add(["Ann"])
    practise(records, class_list, [ann], did(f5_3={1: 7}))
    page = ClassFactsPresenter(class_list, {ann.id: Progress()})
    tap(page, "change", values={"class_skill": "adding"})
    tap(page, "change", values={"class_skill": "juggling", "pupils_skill": "dots"})
    tap(page, "show_facts", pupil=0)
    tap(page, "change", values={"pupils_skill": "products"})
    written = write_class_file(records.database.path, class_list.id, "")
    for folder, file in (
        ("home", written),
        ("sample", (SAMPLES / "class-file-v2.json").read_bytes()),
    ):
        with open_database(tmp_path / folder) as database:
            home = Records(database)
            arrived = home.class_list(add_class(home, read_class_file(file)).id)
            assert arrived.choices == ClassChoices(skill="adding")
            assert [pupil.skill for pupil in arrived.pupils.values()] == ["products"]
            assert facts_met(home, arrived) == [["5+3"]]


def test_class_work_gives_the_same_from_files():
    files = []
    with on_day(0):
        for name, wrong in {"Ann": {"6": 5}, "Ben": {"6": 5}, "Cat": {}}.items():
            pupil = pupil_on("practice")
            play_puzzles(pupil.activity("practice").presenter, wrong)
            files.append(pupil.hand_in(name))
        page = marked(*files)
    view = page.view()["facts"]
    assert view["findings"][0]["lines"] == [
        "Ann and Ben share a slip in “Reading dots”: Counted one too few. Try 6 together."
    ]
    assert cells(view)["Cat"]["6"] == "Getting there"
    own = tap(page, "show_facts", pupil=0)["facts"]
    assert own["findings"][0]["lines"] == [f"6: Counted one too few. {FACTS['6'].why_not((5,))}"]
    assert json.loads(files[0][1])["lesson"] == "practice"
