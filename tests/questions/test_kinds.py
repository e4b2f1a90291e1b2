"""Each kind of answer: its reasons, its taps, its saves, and what the teacher sees of it."""

import json
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import Explain, Order, Question, Quiz, SettingError, Sort, pictures
from shutthebox.lesson.predict.presenter import PredictPresenter
from shutthebox.lesson.quiz.presenter import QuizPresenter
from shutthebox.locale import translate_view
from shutthebox.locale.selection import language_for
from shutthebox.runtime.marks import State
from shutthebox.runtime.page import Page
from tests.driving import answer, said, tap, taps_for

SAMPLE = Path(__file__).parents[1] / "samples" / "quiz-kinds-v1.json"
ORDER = Order("Smallest first.", [2, 5, 7, 9], hint="Count up from **1**.")
SORT = Sort("Odd or even?", {"Odd": [1, 7], "Even": [4, 10]}, wrong={10: "Pair up 10 cubes."})
TEN = Question(
    "Tap two cards that make 10.",
    {3, 7},
    choices=range(1, 10),
    cards=True,
    accept=lambda cards: len(cards) == 2 and sum(cards) == 10,
)
FRAMES = Question("Which is 7?", pictures.ten_frame(7), choices=[*map(pictures.ten_frame, (6, 7))])
EVERY = [ORDER, SORT, TEN, FRAMES, Question("3 − 5?", -2), Question("How much?", "£2.50")]


def in_tray(view, index=0):
    return [thing["text"] for thing in view["trays"][index]["things"]]


def pointed_at(view):
    return [one["text"] for tray in view["trays"] for one in tray["things"] if one["pointed_at"]]


@pytest.mark.parametrize(
    ("right", "accepted", "refused"),
    [
        (-2, ["-2", "−2", "– 2", -2], ["2", "-3", "--2", "2-"]),
        (
            2.5,
            ["2.5", "2,5", "2.50", "\u0662\u066b\u0665", "2·5", Decimal("2.5")],
            ["25", "2.4", "2.5.1", "2"],
        ),
        (2.2 + 0.1, ["2.3"], ["2.30001"]),
        (Decimal("0.5"), ["0.5", ".5", 0.5], ["0.504", "50%", "1/2"]),
        (1250.5, ["1,250.5", "1.250,5", "1 250,5"], ["1,250", "1,250,5"]),
        (8 / 2, ["4", "4.0"], ["40"]),
        ("£2.50", ["2.50", "£2.50", "£ 2.5", "250p", 2.5], ["250", "$2.50", "2.50p", "£2.05"]),
        ("75p", ["75", "75P", "£0.75"], ["£75", "0.75"]),
        ("3,20 €", ["3.2", "3,20€", "320c"], ["32", "320p"]),
        ("-£5", ["-5", "−£5", "£-5"], ["5"]),
        (12, ["£12"], ["12p", "12 cm"]),
        ("0.3", ["0.3", "0,30"], ["0.304", "3/10"]),
        ("-3°C", ["-3", "−3 °C", "-3c"], ["3", "-3°F"]),
        ("1.5 kg", ["1.5", "1,5KG"], ["15", "1.5 lb"]),
        ("3/4", ["3/4", "6 / 8"], ["4/3", "0.75", "3/0", "3 4"]),
        ("1 1/2", ["3/2", "1  2/4"], ["11/2", "1"]),
    ],
)
def test_a_typed_number_is_read_as_children_write_it(right, accepted, refused):
    question = Question("?", right)
    assert [question.why_not(typed) for typed in accepted] == [None] * len(accepted)
    assert all(map(question.why_not, refused))


@pytest.mark.parametrize(
    ("right", "typed", "reason"),
    [
        (-2, "-5", "−5 is too small."),
        (3, "-2", "−2 is too small."),
        (2.5, "2,75", "2.75 is too big."),
        ("£2.50", "3.5", "£3.50 is too big."),
        ("£2.50", "50p", "£0.50 is too small."),
        ("75p", "£1", "100p is too big."),
        ("75p", "0.75", "Give your answer in p,"),
        ("£2.50", "2.50p", "Give your answer in £,"),
        ("£2.50", "£2.50p", "Give your answer in £,"),
        ("-3°C", "3", "3°C is too big."),
        ("1/4", "4", "4 is too big."),
    ],
)
def test_a_wrong_number_is_said_back_in_the_answers_unit(right, typed, reason):
    assert Question("?", right).why_not(typed).startswith(reason)


@pytest.mark.parametrize(("point", "is_right"), [(",", True), (".", False)])
def test_the_pages_language_says_whether_a_comma_is_a_decimal_point(point, is_right):
    quiz = QuizPresenter([Question("?", 1.125)])
    assert tap(quiz, "check", values={"answer": "1,125", "point": point})["done"] is is_right
    assert translate_view(quiz._asking_view(), language_for("es"))["typing"]["point"] == ","


@given(st.decimals(-(10**6), 10**6, places=3))
def test_any_decimal_can_be_typed_and_saved(number):
    quiz, again = (QuizPresenter([Question("?", number)]) for _ in range(2))
    assert not answer(quiz, typed=str(number + 1))["done"]
    assert answer(quiz, typed=str(number))["done"]
    assert again.mark_hand_in(quiz.save())[0] == quiz.marks()


def test_the_pad_has_a_minus_key_throughout_a_quiz_that_needs_one():
    def signs(*answers):
        return QuizPresenter([Question("?", one) for one in answers]).view()["typing"]["signs"]

    assert [signs(3), signs(3, -2), signs(2.5), signs(Fraction(1, 3))] == [[], ["−"], ["."], None]


@given(st.lists(st.integers(-50, 50), min_size=2, max_size=12, unique=True), st.data())
def test_an_order_is_shuffled_and_its_reason_names_the_one_that_was_moved(items, data):
    question = Order("?", items)
    assert sorted(question.kind.choices) == sorted(items)
    assert [*question.kind.choices] != items
    assert question.why_not(items) is None
    start, end = (data.draw(st.integers(0, len(items) - 1)) for _ in range(2))
    moved = items.copy()
    moved.insert(end, moved.pop(start))
    if abs(start - end) > 1:
        way = "later" if end < start else "sooner"
        shown = str(items[start]).replace("-", "−")
        assert question.why_not(moved) == f"Look again at {shown}. It comes {way} than that."


def test_an_order_is_mended_without_starting_again():
    quiz = QuizPresenter([ORDER])
    assert said(answer(quiz, 2, 9)) == "Find a place for every one first."
    assert quiz.marks()[0].state == State.NOT_STARTED
    assert pointed_at(answer(quiz, 7, 5)) == ["5"]
    view = tap(quiz, "hint")
    assert (said(view), pointed_at(view)) == ("Count up from **1**.", [])
    tap(quiz, "pick", value=9)
    assert in_tray(tap(quiz, "pick", value=5)) == ["2", "", "7", ""]
    assert in_tray(answer(quiz, 5, 9)) == ["2", "5", "7", "9"]
    assert quiz.marks()[0][:2] == (State.RIGHT_IN_THE_END, "2, 9, 7, 5")


def test_a_sort_takes_one_tap_for_each_item_and_points_to_one_mistake():
    quiz = QuizPresenter([SORT])
    groups = {1: "Odd", 7: "Odd", 4: "Even", 10: "Odd"}
    view = answer(quiz, *(groups[item] for item in SORT.kind.choices))
    assert (said(view), pointed_at(view)) == ("Pair up 10 cubes.", ["10"])
    assert answer(quiz, 10, "Even")["done"]
    assert quiz.marks()[0].first_answer == "Odd: 1, 7, 10; Even: 4"


@pytest.mark.parametrize(
    "unfinished", [{"Odd": [1, 7]}, {"Odd": [1, 7, 4], "Even": [4, 10]}, {"Red": [1, 7, 4, 10]}]
)
def test_a_sort_that_leaves_one_out_or_has_one_twice_is_not_right(unfinished):
    assert SORT.why_not(unfinished) == "Find a place for every one first."


@given(st.sampled_from(EVERY[:4]), st.data())
def test_any_taps_can_be_saved_and_opened(question, data):
    quiz, again = QuizPresenter([question]), QuizPresenter([question])
    values = [*question.kind.choices, "Odd", "Even", "", 99, None]
    for value in data.draw(st.lists(st.sampled_from(values), max_size=25)):
        tap(quiz, "check") if value is None else tap(quiz, "pick", value=value)
    again.on_reopen(quiz.save())
    assert (again.trouble, again.save(), again.marks()) == ("", quiz.save(), quiz.marks())


@pytest.mark.parametrize("question", [ORDER, SORT], ids=repr)
def test_the_projector_is_given_the_items_as_pupils_see_them(question):
    (task,) = QuizPresenter([question]).tasks()
    assert re.findall(r">(\d+)</text>", task.picture) == [*map(str, question.kind.choices)]


def test_the_stored_sample_opens():
    quiz = QuizPresenter(EVERY)
    marks, _ = quiz.mark_hand_in(SAMPLE.read_text("utf-8"))
    assert [mark.first_answer for mark in marks] == [
        "9, 5, 7, 2",
        "Odd: 1, 7; Even: 4, 10",
        "4 and 6",
        "A ten frame with 7 counters",
        "−2",
        "£2.05",
    ]


def test_accept_keeps_the_pupils_own_right_answer():
    quiz = QuizPresenter([TEN])
    assert said(answer(quiz, 4, 5)) == "That does not work: 4 and 5. Have another go."
    assert answer(quiz, 5, 6)["done"]
    quiz.on_reopen(quiz.save())
    assert [one["value"] for one in quiz.view()["options"] if one["chosen"]] == [4, 6]
    assert quiz.tasks()[0].answer == "3 and 7, for example"


@pytest.mark.parametrize("right", ["£1.50", 1.5, Decimal("1.5")])
def test_accept_can_compare_a_decimal_with_floats_or_decimals(right):
    closed = Question("?", right, accept=lambda x: x >= 1.1 and x + 0.1 <= Decimal("2.4"))
    is_open = Question("?", right, accept=lambda x: 1.1 < x < 2.3)
    for end in ("1.10", "2.30"):
        assert (closed.why_not(end), bool(is_open.why_not(end))) == (None, True)


@given(
    st.sampled_from([2.5, -2, "75p", "£2.50", "3/4", "5 cm"]),
    st.text("£p.,-/ 19", max_size=4),
    st.integers(0, 48),
)
def test_whatever_is_typed_the_save_opens(right, start, digits):
    quiz, again = (QuizPresenter([Question("?", right)]) for _ in range(2))
    answer(quiz, typed=start + "9" * digits)
    assert again.mark_hand_in(quiz.save())[0] == quiz.marks()


@given(st.lists(st.integers(0, 99), min_size=4, max_size=8, unique=True))
def test_a_sort_is_not_shown_in_its_groups(items):
    shown = Sort("?", {"A": items[:2], "B": items[2:]}).kind.choices
    assert set(items[:2]) not in (set(shown[:2]), set(shown[-2:]))


def test_questions_from_a_loop_keep_their_own_numbers():
    made = [Question("A multiple?", n, accept=lambda x: x % n == 0) for n in (3, 5)]  # noqa: B023
    assert [bool(question.why_not(9)) for question in made] == [False, True]


def test_accept_may_give_a_reason_and_never_sees_what_it_cannot_take():
    factor = Question(
        "A factor of 12?", 3, accept=lambda n: 12 % n == 0 or f"12 ÷ {n} leaves some."
    )
    assert [factor.why_not(4), factor.why_not(5)] == [None, "12 ÷ 5 leaves some."]
    assert factor.why_not(0).startswith("That does not work")
    quiz = QuizPresenter([factor])
    assert said(answer(quiz, typed="9" * 30)) == "Try a number with fewer digits."
    assert quiz.marks()[0].state == State.NOT_STARTED


@pytest.mark.parametrize("question", EVERY[:4], ids=repr)
def test_any_kind_can_be_a_guess(question):
    predict = PredictPresenter(question)
    answer(predict, *taps_for(question.answer), button="guess")
    assert said(tap(predict, "reveal")).startswith("You guessed it")


def test_bold_never_reaches_the_teachers_pages():
    question = Question("Is 2**3 + 4**2 **odd**?", "No", choices=["**Yes**", "No"])
    with Page().running():
        quiz, why = Quiz(question), Explain("**Why**?", "It is", [pictures.dots(3), "**even**."])
    answer(quiz._presenter, "**Yes**")
    assert quiz._activity.planned().tasks[0][1:4] == ("Is 2**3 + 4**2 odd?", "No", ("Yes", "No"))
    assert "*" not in json.dumps(quiz._presenter.marks())
    assert why._activity.planned().tasks[0].choices == ("3 dots", "even.")
    assert why._frame["view"]["options"][0]["picture"].startswith("<svg")


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: Order("?", [1]), "2 to 12 items"),
        (lambda: Order("?", [1, 2, 2]), "Two of the items are the same"),
        (lambda: Order("?", {1, 2}), "items must be a list"),
        (lambda: Order("?", [1, 2], wrong={3: "No."}), "one of the items"),
        (lambda: Sort("?", {"Odd": [1, 3]}), "2 to 4 groups"),
        (lambda: Sort("?", {"Odd": [1], "Small": [1]}), "Two of the items are the same"),
        (lambda: Sort("?", {"Odd": 1, "Even": 2}), "each value is a set or a list"),
        (lambda: Sort("?", {5: ["2 + 3", 5], 6: []}), "both a group and an item"),
        (lambda: Question("?", 3, accept=lambda n: n > 5), "must return True for the answer"),
        (lambda: Question("?", 3, accept=lambda: True), "raised TypeError"),
        (lambda: Question("?", 3, accept={3, 4}), "accept must be a function"),
        (lambda: Question("?", 2, accept=lambda n: n % 2 == 0, wrong={4: "No."}), "a right answer"),
        (lambda: Question("?", Fraction(3, 2)), "put it in quotes"),
        (lambda: Question("?", float("nan")), "exactly"),
        (lambda: Question("?", "cup"), "Give choices"),
    ],
)
def test_an_authors_mistake_is_named(mistake, advice):
    with pytest.raises(SettingError, match=advice):
        mistake()
