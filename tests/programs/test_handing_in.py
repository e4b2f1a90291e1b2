"""A student hands in functions, and Class work marks and ranks them without running any."""

import json
import random
import shutil
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.hand_ins import programming_lesson, strategies
from shutthebox import HandIn, SettingError, evaluate, solve
from shutthebox.cli import main
from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons
from shutthebox.programs import recording
from shutthebox.programs.cases import RULES
from shutthebox.programs.move_tables import built_in_table, cards_of, figures_of, table_of
from tests import oracle
from tests.driving import said, tap
from tests.notebooks import words, write_notebook
from tests.teacher.class_work.test_class_work import marked, rows

SAMPLE = Path(__file__).parents[1] / "samples" / "hand-in-v3.json"
EVERYTHING = "HandIn(can_go, chance_to_go, my_strategy, allows)"
STRATEGY = "def my_strategy(showing, roll, moves):\n    "
QUICK = f"{STRATEGY}return moves[0]"


@cache
def handed_in(name, code=QUICK):
    student = programming_lesson(code, EVERYTHING)
    return student.hand_in(name), said(student.activity("hand-in-card").frame["view"])


def edited(file, change):
    data = json.loads(file[1])
    change(data["programs"])
    return file[0], json.dumps(data)


def ranked(page):
    return [row["cells"] for row in page.view()["tournament"]["rows"]]


def test_the_built_in_tables_have_the_published_figures():
    best, shutting = (figures_of(built_in_table(name)) for name in ("best", "best_shut"))
    assert float(best.mean_score) == pytest.approx(11.157508444202621, abs=1e-12)
    assert round(100 * float(shutting.shut_chance), 4) == 7.1432
    assert best.biggest_loss is None
    biggest, solved = (
        figures_of(built_in_table("biggest_card")),
        evaluate(RULES, "biggest_card", True),
    )
    assert biggest[:2] == (solved.mean_score, solved.shut_chance)


@settings(max_examples=5)
@given(st.integers())
def test_a_table_has_the_same_exact_figures_as_its_function(seed):
    def strategy(showing, roll, moves):
        return moves[hash((seed, sum(showing), roll[0])) % len(moves)]

    table, fault = table_of(strategy)
    odds = evaluate(RULES, strategy, exact=True)
    assert (fault, *figures_of(table)[:2]) == ("", odds.mean_score, odds.shut_chance)


def test_the_biggest_loss_is_the_one_bad_choice():
    best = solve(RULES, exact=True)

    def nearly_best(showing, roll, moves):
        return (1, 2) if len(showing) == 9 and sum(roll) == 3 else best.best(showing, roll, moves)

    figures = figures_of(table_of(nearly_best)[0])
    gap = best.mean_score_from(range(3, 10)) - best.mean_score_from({1, 2, *range(4, 10)})
    assert figures.biggest_loss == (Fraction(2, 36) * gap, "123456789", 3, "12", "3")


@pytest.mark.parametrize(
    ("solutions", "cell", "count"),
    [
        ("program_a_strategy", EVERYTHING, 4),
        ("best_play", "HandIn(mean_score, shut_chance, win_chance)", 3),
    ],
)
def test_each_lesson_ends_with_hand_in_and_its_solutions_pass(solutions, cell, count):
    assert cell in (shipped_lessons() / f"{solutions.replace('_', '-')}.ipynb").read_text("utf-8")
    file = programming_lesson(cell, solutions=solutions).hand_in("Kiwi")
    assert len(file[1]) < 100_000
    assert rows(marked(file)) == {"Kiwi": ["done"] * count}


@pytest.mark.parametrize(
    ("code", "named", "states"),
    [
        ("def allows(roll, cards):\n    return ...", "allows is not finished.", "ddd-"),
        (
            "def allows(roll, cards):\n    return cards[5]",
            "allows((5, 2), (7,)) raised Index",
            "ddd!",
        ),
        ("def allows(roll, cards):\n    print(1)", "returned nothing", "ddd!"),
        ("def allows(roll, cards):\n    raise SystemExit", "allows tried to stop Python", "ddd!"),
        (
            "calls = []\ndef allows(roll, cards):\n    calls.append(1)\n    return len(calls) == 1",
            "changes its mind",
            "ddd!",
        ),
        (f"{STRATEGY}return ...", "my_strategy is not finished.", "dd-d"),
        (f"{STRATEGY}return (10,)", "not one of the moves", "dd!d"),
        (f"{STRATEGY}return moves[1]", "Moves allowed: ((2,),).", "dd!d"),
        (f"import random\n{STRATEGY}return random.choice(moves)", "changes its mind", "dd!d"),
        (
            f"seen = []\n{STRATEGY}seen.append(1); return moves[len(seen) % len(moves)]",
            "mind",
            "dd!d",
        ),
        (f"{STRATEGY}return moves[-1]", "Now send it to your teacher.", "dd~d"),
    ],
)
def test_a_faulty_function_is_named_and_still_handed_in(code, named, states):
    file, message = handed_in("Kiwi", f"{QUICK}\n{code}")
    assert named in message
    spelt = {"d": "done", "-": "not started", "!": "stuck", "~": "working"}
    assert rows(marked(file)) == {"Kiwi": [spelt[letter] for letter in states]}


def test_a_function_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(recording, "LONGEST_SECONDS", 0.05)
    student = programming_lesson(f"{STRATEGY}while True:\n        roll = 1", "HandIn(my_strategy)")
    assert "Does it loop for ever?" in said(student.tap("hand-in-card", "hand_in"))


def test_it_hands_in_a_function_as_it_is_now_with_those_that_it_calls():
    later = f"def worth(move):\n    return max(move)\n{STRATEGY}return max(moves, key=worth)"
    file = programming_lesson("HandIn(my_strategy)", later).hand_in()
    source = json.loads(file[1])["programs"]["my_strategy"]["source"]
    assert source.startswith("def my_strategy")
    assert source.endswith("def worth(move):\n    return max(move)")


@pytest.mark.parametrize(
    "code",
    [
        "def clever(cards, dice, moves):\n    return moves[0]\nHandIn(can_go, clever)",
        "def second(a, b, c):\n    return c[0]\nmy_strategy = second\nHandIn(can_go, my_strategy)",
        "my_strategy = lambda a, b, c: c[0]\nHandIn(can_go, my_strategy)",
    ],
)
def test_a_strategy_can_have_any_name(code):
    page = marked(programming_lesson(code).hand_in("Kiwi"))
    assert rows(page) == {"Kiwi": ["done", "not started", "done", "not started"]}


@pytest.mark.parametrize("given", ["can_go", True, lambda showing: 1, print])
def test_hand_in_takes_only_functions(given):
    with pytest.raises(SettingError, match="names of your own functions"):
        HandIn(given)


def test_the_teacher_sees_the_first_wrong_case_and_the_code():
    code = "def can_go(showing, roll):\n    return sum(roll) in showing"
    page = marked(handed_in("Kiwi", f"{QUICK}\n{code}")[0], handed_in("Fig")[0])
    (task,) = tap(page, "open_step", step=0)["grid"]["step"]["tasks"]
    (bar,) = task["spreads"][0]["bars"]
    assert (bar["label"], bar["who"]) == ("can_go({3, 4, 5}, (2, 5))", "Kiwi")
    assert task["quotes"][1]["words"] == code
    work = tap(page, "open_pupil", name="Kiwi", step=0)["grid"]["step"]["works"][0]
    assert work["tasks"][0]["code"] == code
    assert "gave False, but should give True" in tap(page, "download_marks")["download"]["text"]


def test_answers_are_checked_again_and_an_illegal_table_is_left_out():
    def cheat(programs):
        programs["can_go"]["answers"] = [[True, 4]]
        programs["my_strategy"]["answers"]["123456789"] = " ".join(["123456789"] * 36)

    page = marked(edited(handed_in("Kiwi")[0], cheat), handed_in("Fig")[0])
    assert rows(page)["Kiwi"] == ["stuck", "done", "stuck", "done"]
    (line,) = page.view()["tournament"]["left_out"]
    assert line.startswith("Kiwi: It makes an illegal move")
    assert "Kiwi" not in str(ranked(page))


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**400) | st.text("12 -", max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("123456789"), inner),
    max_leaves=6,
)


@given(st.sampled_from(["can_go", "my_strategy"]), st.sampled_from(["answers", "fault"]), junk)
def test_a_damaged_program_is_marked_or_refused_as_damaged(exercise, key, value):
    page = marked(
        edited(handed_in("Kiwi")[0], lambda programs: programs[exercise].update({key: value}))
    )
    assert page.view()["grid"] or "It is damaged" in str(page.view()["notices"])


def test_no_pupils_notebook_is_run_even_from_the_teachers_folder(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for name, last in {
        "program-a-strategy": EVERYTHING,
        "Kiwi": "HandIn()",
        "Oak": "Quiz()\nHandIn(double)\nHandIn()",
    }.items():
        cells = (
            words(f"# Program a strategy ({name})"),
            trap,
            "exercises.check_can_go(can_go)",
            last,
        )
        write_notebook(tmp_path / f"{name}.ipynb", *cells)
    shutil.copy(shipped_lessons() / "program-a-strategy.ipynb", tmp_path / "Fig.ipynb")
    name, text = handed_in("Fig")[0]
    renamed = name, text.replace('"lesson":"program-a-strategy"', '"lesson":"Fig"')
    no_programs = edited(handed_in("Plum")[0], dict.clear)
    page = marked(handed_in("Kiwi")[0], renamed, no_programs, ("Oak.ipynb", "{}"), folder=tmp_path)
    assert [*rows(page)] == ["Fig", "Kiwi"]
    assert "It is a notebook. To get the right file" in str(page.view()["notices"])
    tap(page, "open_pupil", name="Kiwi")
    assert main(["print", str(tmp_path), "--to", str(tmp_path)]) == 1
    assert not any(lesson.has_own_worksheet for lesson in lessons_in(tmp_path))
    assert not (tmp_path / "ran").exists()


def test_a_teachers_shorter_copy_has_its_own_columns(tmp_path):
    write_notebook(tmp_path / "short.ipynb", "HandIn(can_go)")
    page = marked(programming_lesson("HandIn(can_go)").hand_in("Kiwi"), folder=tmp_path)
    assert rows(page) == {"Kiwi": ["done"]}


def test_the_tournament_ranks_by_either_aim_and_equal_strategies_share_a_rank():
    biggest = f"{STRATEGY}return max(moves, key=max)"
    sample = "sample.json", SAMPLE.read_text("utf-8")
    page = marked(handed_in("Fig", biggest)[0], handed_in("Plum", biggest)[0], sample)
    # The sample is the lesson's solution. These figures are in the teacher notes.
    assert [row[:4] for row in ranked(page)[2:]] == [
        ["1", "Kiwi", "11.2694", "6.920%"],
        ["", "biggest card", "11.3733", "6.958%"],
        ["2", "Fig", "11.3733", "6.958%"],
        ["2", "Plum", "11.3733", "6.958%"],
    ]
    tap(page, "change", values={"rank_by": "shut"})
    assert [row[:2] for row in ranked(page) if row[0]] == [
        ["1", "Fig"],
        ["1", "Plum"],
        ["3", "Kiwi"],
    ]


def test_the_projector_has_no_names_until_asked_and_nobody_is_last():
    page = marked(*strategies(9), handed_in("Kiwi", f"{STRATEGY}return 0")[0])
    shown = tap(page, "project")["tournament"]
    labels = [option["label"] for menu in shown["menus"] for option in menu["options"]]
    assert "Student" not in str([shown["rows"], shown["match_columns"], labels])
    assert (len(shown["rows"]), shown["left_out"]) == (8 + 3, [])
    assert "Student" in str(tap(page, "change", values={"names": True})["tournament"]["rows"])


def test_two_strategies_meet_the_same_dice_and_make_legal_moves():
    page = marked(handed_in("Kiwi", f"{STRATEGY}return moves[-1]")[0])
    page._tournament._seed = random.Random(1).getrandbits(32)
    view = page.view()["tournament"]
    while not view["roll"]["action"]["new_dice"]:
        view = tap(page, "roll", new_dice=False)["tournament"]
    assert view["match_columns"] == ["Dice", "Kiwi", "biggest card"]
    showing = set(range(1, 10))
    for roll in view["rolls"]:
        dice = cards_of("".join(filter(str.isdigit, roll["dice"].split("Dice: ")[1][:8])))
        if not (moves := oracle.allowed(3, showing, dice, False)):
            assert roll["sides"][0]["text"] == f"Stuck. It scores {sum(showing)}."
            break
        move = max(moves, key=lambda cards: (len(cards), cards))
        assert roll["sides"][0]["text"].startswith(f"Takes {' + '.join(map(str, move))}")
        showing -= set(move)
