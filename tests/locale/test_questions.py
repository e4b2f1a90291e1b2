# ruff: noqa: RUF001
from fractions import Fraction
from types import SimpleNamespace

import pytest

from shutthebox import CampRules, Question, Rules, Sort, questions
from shutthebox.engine.errors import InvalidMoveError
from shutthebox.games.box.board.presenter import BoardPresenter
from shutthebox.games.box.hunt.presenter import HuntPresenter
from shutthebox.games.box.score_table.presenter import ScoreTablePresenter
from shutthebox.lesson.answering import task_of
from shutthebox.lesson.explain.presenter import ExplainPresenter
from shutthebox.lesson.predict.presenter import PredictPresenter, RevealPresenter
from shutthebox.lesson.quiz.presenter import QuizPresenter
from shutthebox.locale import ENGLISH, english, say, translate, translate_view
from shutthebox.locale.language import message_key
from shutthebox.locale.messages import CHANGE, QUESTION
from shutthebox.questions.probability import read_probability
from shutthebox.questions.typed_numbers import read_whole_number
from shutthebox.runtime.links import Visit
from shutthebox.runtime.page import Page
from shutthebox.runtime.stand_in import stand_in
from shutthebox.runtime.still import still_of
from tests import made_up
from tests.driving import said, tap

SMALL, GAME = Rules(3, cards=5), questions.example_game()
ASKED = [
    ("any_cards_that_make", 10),
    ("lowest_score_first", 52, 25, 27),
    ("sort_the_rolls", 4, (1, 3), (6, 2)),
    ("best_seat", CampRules(2, 1)),
    *(("both_add_or_subtract", (5, 3), left) for left in ({3, 5}, {8}, {2}, {1})),
    *(("can_it_be_shut", rules) for rules in (SMALL, Rules())),
    *(("can_you_make", 8, left) for left in ({3, 5}, {4}, {1})),
    *(("chance_all_safe", dice) for dice in (1, 3)),
    ("chance_of_going", SMALL, {4}),
    ("count_the_dots", 4),
    ("does_scoring_matter", GAME),
    ("fair_share", 4, 100),
    ("hardest_card", Rules(3, cards=9), 1, 9),
    ("how_many_expected", 5, 36, 360),
    ("how_many_never_go_alone",),
    ("how_many_rolls", SMALL, {4}),
    ("how_many_ways", 6),
    ("how_often_shut", SMALL),
    ("join_the_dice", 4, 5),
    ("markers_left", 1, (1, 4, 4, 5, 6)),
    ("missing_card", 8, 3),
    ("split_the_product", (3, 4), 5),
    ("the_difference", 5, 3),
    ("the_product", 3, 4),
    *(("the_score", scoring, {1, 3}, (4, 5)) for scoring in ("sum", "digital", "count")),
    ("the_sum", 5, 3),
    *(("which_cards", roll, {1, 2}) for roll in ((1, 2), (2, 2), (2, 5))),
    ("which_change_helps_most", SMALL, {say("Yes"): {"cards": 4}, say("No"): {"cards": 6}}),
    *(("which_is_less", 45, other) for other in (54, 46)),
    ("which_never_go", Rules()),
    ("which_never_go_alone",),
    ("who_wins", GAME, "sum"),
]
TYPED = ["", "x", "0", "1", "2", "7", "99", "1.000", "7/2", "1/0", "1 in 6", "200%", "0,3", "7/8"]


def assert_translated(presenter):
    shown = [presenter.view(), presenter.progress(), presenter.tasks(), presenter.TO_FINISH]
    marks = [(mark.first_answer, mark.slips) for mark in presenter.marks()]
    assert made_up.english_left_in([shown, marks]) == []


def reopened(presenter, fresh):
    assert fresh.arrive(Visit(saved=presenter.save()))
    return fresh


def answer(presenter, kind, question, given):
    if not question.kind.choices:
        return tap(presenter, kind, values={"answer": given})
    # A browser sends back a plain string.
    tap(presenter, "pick", value=english(given) if isinstance(given, str) else given)
    assert_translated(presenter)
    return tap(presenter, kind)


def test_every_kind_of_question_is_tried():
    assert {name for name, *_ in ASKED} == set(questions.__all__) - {"example_game"}


@pytest.mark.parametrize("call", ASKED, ids=lambda call: call[0])
def test_a_question_in_a_quiz_and_as_a_guess(call):
    question = getattr(questions, call[0])(*call[1:])
    solution = question.solution.svg() if question.solution else ""
    assert made_up.english_left_in([question.explain, [*question.wrong.values()], solution]) == []
    quiz = QuizPresenter([question, question])
    for _ in range(2):
        groups = [*question.answer] if isinstance(question, Sort) else []
        for given in [*question.kind.choices, *groups[:1] * 2] or TYPED:
            answer(quiz, "check", question, given)
            assert_translated(quiz)
        for kind in ("check", "hint", "show", "next"):
            tap(quiz, kind)
            assert_translated(quiz)
    assert_translated(reopened(quiz, QuizPresenter([question, question])))
    guess = PredictPresenter(question)
    answer(guess, "guess", question, [*question.kind.choices, "1"][0])
    for kind in ("pick", "reveal", "again", "reveal"):
        tap(guess, kind)
        assert_translated(guess)
        assert_translated(reopened(guess, PredictPresenter(question)))


def test_an_answer_that_waits():
    question = questions.can_you_make(8, {3, 5})
    guess = PredictPresenter(question)
    later, quiz = RevealPresenter(guess), QuizPresenter([question])
    quiz.gate.still_to_do = lambda: [guess.TO_FINISH]
    assert_translated(later)
    answer(guess, "guess", question, "Yes")
    for held in (True, False):
        later.gate.answer_is_held = held
        tap(later, "reveal")
        for presenter in guess, later, quiz:
            assert_translated(presenter)


def test_a_choice_is_sent_back_and_saved_in_english():
    question = questions.can_you_make(8, {3, 5})
    quiz = QuizPresenter([question])
    _, no = translate_view(quiz.view(), made_up.language())["options"]
    assert (no["value"], no["text"]) == ("No", made_up.made_up("No"))
    answer(quiz, "check", question, no["value"])
    assert '"given":["No"]' in quiz.save()


def test_a_teachers_own_question_keeps_its_words():
    quiz = QuizPresenter([Question("Is it {odd}?", "Yes", choices=["Yes", "No"])])
    view = translate_view(quiz.view(), made_up.language())
    assert [view["text"], *(one["text"] for one in view["options"])] == [
        "Is it {odd}?",
        "Yes",
        "No",
    ]


def test_asking_for_a_language_changes_a_reason_but_no_task():
    page = Page()
    page.ask_for(made_up.language())
    with page.running():
        question = questions.chance_all_safe(2)
        assert question.why_not("0.9").startswith("0,9 " + made_up.made_up("is too big"))
        asked = task_of("question", question)
    assert asked == task_of("question", questions.chance_all_safe(2))


def test_a_hunt():
    hunt = HuntPresenter(6, 6)
    for cards in [], [99], [1], [5], [5, 1], [6], [2, 4], [1, 2, 3]:
        for card in cards:
            tap(hunt, "pick", value=card)
        for kind in ("check", "hint", "hint", "finish"):
            tap(hunt, kind)
            assert_translated(hunt)
    assert hunt.finished
    tap(hunt, "again")
    assert_translated(reopened(hunt, HuntPresenter(6, 6)))


def test_a_lessons_own_words_are_looked_up():
    messages = {
        message_key(QUESTION, "Why?"): ["1?"],
        message_key("Why?", "It is…"): ["2…"],
        message_key("Why?", "luck."): ["3."],
        message_key(CHANGE, "Fewer cards"): ["4"],
    }
    language = ENGLISH._replace(code="xx", messages=messages)
    first, second = (ExplainPresenter("Why?", "It is…", ["luck.", "skill."], None) for _ in "ab")
    tap(first, "pick", value="luck.")
    for presenter in first, reopened(first, second):
        view = presenter.view()
        assert translate(view["reading"], language).startswith("1? 2… ")
        assert [translate(one["label"], language) for one in view["options"]] == ["3.", "skill."]
        assert translate(presenter.marks()[0].first_answer, language) == "3."
    question = questions.which_change_helps_most(SMALL, {"Fewer cards": {"cards": 3}})
    assert translate(question.answer_text, language) == "4"


@pytest.mark.parametrize("endings", [[], [say("Yes"), say("No")]])
def test_explaining(endings):
    card = ExplainPresenter(say("Question"), "", endings, None)
    for words in ("", "7" * 501, "7"):
        tap(card, "finish", values={"words": words})
        assert_translated(card)
    tap(card, "pick", value="No")
    assert_translated(card)


def test_a_game_scored_each_way_and_its_still_picture():
    board, language = BoardPresenter({"players": 2}, 1), made_up.language()
    table = ScoreTablePresenter(board)
    assert_translated(table)
    table = ScoreTablePresenter(SimpleNamespace(game=GAME, phase="over"))
    assert said(table.view()).startswith("The scoring changed")
    assert_translated(table)
    for presenter in table, QuizPresenter([questions.count_the_dots(3)]), board:
        parts = presenter.still(translate_view(presenter.view(), language))
        assert made_up.english_left_in(still_of(parts, language).svg) == []
    assert made_up.made_up("This is only a picture.") in stand_in(parts, "x", language)["text/html"]


@pytest.mark.parametrize(
    "typed",
    ["١٢٥٠", "۱۲۵۰", "\u200f١٬٢٥٠\u200f", "\u202b1250\u202c", "1 250", "1\u00a0250", "1,250"],
)
def test_a_whole_number_from_any_keyboard(typed):
    assert read_whole_number(typed) == 1250


@pytest.mark.parametrize("typed", ["1.250", "١٫٢٥٠"])
def test_a_dot_that_could_mean_two_things_is_asked_about(typed):
    with pytest.raises(InvalidMoveError, match="If you mean 1250, use only digits"):
        read_whole_number(typed)
    assert read_whole_number("1.250.000") == 1_250_000


@pytest.mark.parametrize("typed", ["0,250", "2,5", "٢٫٥", "1,250.000", "12 50"])
def test_a_decimal_is_not_taken_for_a_whole_number(typed):
    with pytest.raises(InvalidMoveError, match="just one whole number"):
        read_whole_number(typed)


@pytest.mark.parametrize(
    "typed",
    ["0,25", "٠٫٢٥", "۰٫۲۵", "٠،٢٥", "25,0 %", "٢٥٪", "٪٢٥", "\u200f25\u200e%\u061c", "١/٤"],
)
def test_a_probability_from_any_keyboard(typed):
    assert read_probability(typed).value == Fraction(1, 4)
