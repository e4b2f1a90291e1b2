"""An author's mistake is refused when the cell runs, and whatever is accepted can be answered."""

import json
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutthebox import (
    CampRules,
    DiceGrid,
    FindAllWays,
    GameError,
    Order,
    Question,
    Quiz,
    Rules,
    SettingError,
    ShutTheBox,
    Sort,
    pictures,
    questions,
)
from shutthebox.lesson.quiz.presenter import QuizPresenter
from shutthebox.runtime.page import Page
from tests.driving import said, tap, taps_for

EIGHT = Question("Double 4?", 8)
SIX_CARDS = Rules(3, cards=6)
# A call that is right, for each ready-made question and picture.
CALLS = {
    questions.any_cards_that_make: (10, 2),
    questions.lowest_score_first: (52, 25, 27),
    questions.sort_the_rolls: (4, (1, 3), (6, 2)),
    pictures.ten_frame: (7, 5),
    questions.best_seat: (CampRules(players=2, markers=1),),
    questions.both_add_or_subtract: ((6, 2), {4, 7}),
    questions.can_it_be_shut: (SIX_CARDS,),
    questions.can_you_make: (8, {2, 4, 7}),
    questions.chance_all_safe: (2,),
    questions.chance_of_going: (SIX_CARDS, {4}),
    questions.count_the_dots: (5,),
    questions.does_scoring_matter: (questions.example_game(),),
    questions.fair_share: (3, 60),
    questions.hardest_card: (Rules(2, cards=9), 1, 5, 9),
    questions.how_many_expected: (15, 36, 72),
    questions.how_many_never_go_alone: (),
    questions.how_many_rolls: (SIX_CARDS, {2, 5}),
    questions.how_many_ways: (8, 9, ()),
    questions.how_often_shut: (SIX_CARDS, (1, 25)),
    questions.join_the_dice: (5, 2),
    questions.markers_left: (3, (1, 2, 4, 5, 6)),
    questions.missing_card: (9, 4),
    questions.split_the_product: ((3, 6), 10),
    questions.the_difference: (5, 3),
    questions.the_product: (3, 4),
    questions.the_score: ("sum", {1, 4}, (6, 2)),
    questions.the_sum: (5, 3),
    questions.which_cards: ((2, 5), range(1, 7)),
    questions.which_change_helps_most: (SIX_CARDS, {"Fewer": {"cards": 4}, "More": {"cards": 7}}),
    questions.which_is_less: (52, 25),
    questions.which_never_go: (Rules(cards=9),),
    questions.which_never_go_alone: (),
    questions.who_wins: (questions.example_game(), "sum"),
    pictures.above: (pictures.dots(1), pictures.dots(2)),
    pictures.array: (3, 6, [11]),
    pictures.bar_model: ([3, None], 8, "Eight"),
    pictures.beside: (pictures.dots(1), pictures.dots(2)),
    pictures.caption: ("Words", 16, 0),
    pictures.cards: ({1, 4}, 9),
    pictures.dice: (2, 5),
    pictures.dots: (7,),
    pictures.number_line: (5, -3, 12, [1]),
    pictures.tens_and_ones: (52,),
    pictures.three_choices: (5, 2, 12),
    pictures.times_grid: (6, 12),
}
each_function = pytest.mark.parametrize("function", CALLS, ids=lambda one: one.__name__)


@pytest.fixture
def page():
    own = Page()
    with own.running():
        yield own
    own.close()


def is_right_on_the_page(question, answer):
    """Answers as a browser would, whose numbers are floats."""
    quiz = QuizPresenter([question])
    for name in taps_for(answer) if question.kind.choices else ():
        value = json.loads(json.dumps(name), parse_int=lambda text: int(float(text)))
        tap(quiz, "pick", value=value)
    view = tap(quiz, "check", values={"answer": str(answer)[:40]})
    assert said(view).strip()
    return quiz.finished


def assert_can_be_answered(question):
    answer = question.answer
    if isinstance(question, Order | Sort):
        assert is_right_on_the_page(question, answer)
        return
    if isinstance(answer, float) and not question.choices:
        answer = Fraction(answer).limit_denominator(10**12)
    elif isinstance(answer, Fraction) and len(str(answer)) > 40 and not question.choices:
        answer = float(answer)
    assert is_right_on_the_page(question, answer)
    for wrong in list(question.wrong)[:10]:
        assert not is_right_on_the_page(
            question, {wrong} if isinstance(answer, frozenset) else wrong
        )
    shown = [option["text"].strip() for option in QuizPresenter([question]).view()["options"]]
    assert all(shown)
    assert len(set(shown)) == len(shown)


def test_every_public_name_is_tried_here():
    names = {*questions.__all__, *pictures.__all__} - {"Picture", "example_game", "image"}
    assert {one.__name__ for one in CALLS} == names


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: FindAllWays(4, cards_per_move=1), "FindAllWays called 'cards_per_move'"),
        (lambda: FindAllWays(4, card=5), "Did you mean 'cards'"),
        (lambda: Quiz([EIGHT, EIGHT]), r"Quiz\(\*my_questions\)"),
        (lambda: DiceGrid(ShutTheBox(), {2}), "Leave showing out"),
        (lambda: Question("In order", [2, 5], choices=[5, 2]), "write a set"),
        (lambda: Question("In order", (2, 5), choices=[5, 2]), "Or use Order"),
        (lambda: Question("?", 8, wrong="some words"), "wrong must be a dictionary"),
        (lambda: Question("?", 8, wrong={6: 7}), "each value is words"),
        (lambda: Question("?", 8, wrong={6: ""}), "no words for 6"),
        (lambda: Question("?", 8, wrong={"six": "No."}), "must be a number"),
        (lambda: Question("?", 8, wrong={8: "No."}), "that is a right answer"),
        (lambda: Question("?", {1, 2}, choices=[1, 2, 3], wrong={2: "No."}), "a right answer"),
        (lambda: Question("?", Fraction(5, 36), wrong={0.14: "No."}), "a right answer"),
        (lambda: Question("?", "A", choices=["A", "B"], wrong={"b": "No."}), "one of the choices"),
        (lambda: Question("?", 3, choices=[1, 2]), "must be among the choices"),
        (lambda: Question("?", 1, choices=[1, "1"]), "Two of the choices are the same"),
        (lambda: Question("?", "A", choices={"A", "B"}), "choices must be a list"),
        (lambda: Question("?", 1, choices=[1, 2], cards=True, gone=[1]), "not in the answer"),
        (lambda: Question("?", 1, cards=True), "Give choices"),
        (lambda: Question("?", 1, cards=9), "cards must be True or False"),
        (lambda: Question("?", 100, tolerance=0.1), "only for a probability"),
        (lambda: Question("?", 1 / 3, tolerance=0), r"Fraction\(1, 3\)"),
        (lambda: Question("?", 1, explain=2), "explain must be words"),
        (lambda: Question("?", 1, help="Count."), "no argument called 'help'"),
        (lambda: Question("?", 1, [1, 2]), r"Write Question\(text, answer, choices=\.\.\."),
        (lambda: pictures.cards({10}, 9), "from 1 to 9, not 10"),
        (lambda: pictures.beside("words"), "one of shutthebox.pictures"),
    ],
)
def test_a_refusal_says_what_to_write(mistake, advice, page):
    with pytest.raises(SettingError, match=advice):
        mistake()


@each_function
def test_a_function_refuses_an_unknown_or_ill_typed_argument(function):
    arguments = CALLS[function]
    with pytest.raises(SettingError, match="no argument called 'shuffle'"):
        function(*arguments, shuffle=True)
    for place, right in enumerate(arguments):
        for wrong in (True, 7 if isinstance(right, str) else "7", ["2.5"], {"a": 1}):
            with pytest.raises(SettingError, match=f"{function.__name__}: .* must be"):
                function(*arguments[:place], wrong, *arguments[place + 1 :])


def of_the_same_type(argument):
    number = st.integers(-1, 14)
    if isinstance(argument, int):
        return number
    if isinstance(argument, tuple | list | set | range):
        return st.just(argument) | st.lists(number, max_size=3)
    return st.just(argument) | st.just("") if isinstance(argument, str) else st.just(argument)


@each_function
@settings(max_examples=25)
@given(data=st.data())
def test_any_numbers_are_refused_in_words_or_make_something_sound(function, data):
    arguments = [data.draw(of_the_same_type(one)) for one in CALLS[function]]
    try:
        made = function(*arguments)
    except GameError as error:
        # A fault in a ready-made question's own reasons is ours, and not the author's.
        if "wrong" in str(error):
            raise
        return
    if isinstance(made, Question):
        assert_can_be_answered(made)
    else:
        assert made.width >= 0
        assert made.svg().startswith("<svg")


@each_function
def test_the_usual_call_is_accepted(function):
    made = function(*CALLS[function])
    if isinstance(made, Question):
        assert_can_be_answered(made)
        assert repr(made) == f"<Question: {made.text}>"
    else:
        assert made.description


choice = st.sampled_from([0, 1, 2, -1, 2**53 + 1, 10**45, "1", "A", "A ", " "])
chance = st.sampled_from(
    [Fraction(1, 3), Fraction(0), Fraction(10**45, 3 * 10**45 + 1), 1 / 3, 0.33, 0.5]
)


@settings(max_examples=600)
@given(
    answer=choice | chance | st.sets(choice, max_size=2),
    others=st.fixed_dictionaries(
        {},
        optional={
            "wrong": st.dictionaries(choice | chance, st.sampled_from(["No.", ""]), max_size=1),
            "tolerance": st.sampled_from([0, 0.005, 0.25]),
            "cards": st.booleans(),
        },
    ),
    more_choices=st.none() | st.lists(choice, max_size=2),
)
def test_a_question_that_is_accepted_can_be_answered(answer, others, more_choices):
    right = sorted(answer, key=repr) if isinstance(answer, set) else [answer]
    choices = () if more_choices is None else [*right, *more_choices]
    try:
        question = Question("Which?", answer, choices=choices, **others)
    except SettingError:
        return
    assert_can_be_answered(question)


def test_why_not_takes_a_plain_set():
    odd = Question("Which are odd?", {1, 3}, choices=[1, 2, 3], wrong={2: "2 is even."})
    assert [odd.why_not({1, 3}), odd.why_not({1, 2})] == [None, "2 is even."]
