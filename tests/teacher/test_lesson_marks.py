import pytest

from shutthebox.runtime.class_line import SaveReport
from shutthebox.runtime.marks import Mark, State, Task
from shutthebox.teacher.lesson_marks import LessonMarks, names_for_the_teacher
from shutthebox.teacher.store.database import open_database
from tests.teacher.periods import A_QUESTION, a_period, one_step, work

RIGHT, STUCK = Mark(State.RIGHT_FIRST_TIME, "5"), Mark(State.STUCK, "6")


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as database:
        yield a_period(database, A_QUESTION)[1]


def shown(marks, pupil):
    (task,) = marks.plan.tasks
    own = marks.work()[pupil.id]
    return own.mark_for(task), own.partner_for(task)


def test_a_pairs_answer_is_joint_until_one_of_them_answers_alone(store):
    (ann, ben), marks = store.class_list.add(["Ann", "Ben"]), LessonMarks(store, "play", A_QUESTION)
    marks.record(store.books.open("a", [ann, ben]), work(RIGHT))
    assert (shown(marks, ann), shown(marks, ben)) == ((RIGHT, "Ben"), (RIGHT, "Ann"))
    alone = Mark(State.RIGHT_FIRST_TIME, "five")
    marks.record(store.books.open("b", [ben]), work(alone))
    assert (shown(marks, ann), shown(marks, ben)) == ((RIGHT, "Ben"), (alone, ""))
    store.class_list.delete(ben)
    assert shown(marks, ann) == (RIGHT, "someone else")


def test_the_one_who_is_left_of_a_pair_can_open_their_book_or_start_alone(store):
    ann, ben = store.class_list.add(["Ann", "Ben"])
    shared = store.books.open("a", [ben, ann])
    store.class_list.remove(ben)
    # Ben may come back, so nothing more may be written in his name.
    assert not store.books.open("a", [ann, ann]).is_joint
    store.class_list.delete(ben)
    reopened = store.books.open("b", [ann, ann])
    assert (reopened.id, reopened.seats) == (shared.id, (None, ann))
    assert store.books.open("b", [ann]).seats == (ann,)


def test_moved_work_changes_hands_and_undo_gives_it_back(store):
    (ann, ben), marks = store.class_list.add(["Ann", "Ben"]), LessonMarks(store, "play", A_QUESTION)
    book = store.books.open("a", [ann])
    marks.record(book, work(STUCK))
    store.class_list.move_work(book.id, ann, ben)
    assert (shown(marks, ann)[0], shown(marks, ben)[0]) == (Mark(), STUCK)
    store.class_list.take_back()
    assert (shown(marks, ann)[0], shown(marks, ben)[0]) == (STUCK, Mark())


def test_two_who_had_each_others_animals_are_swapped_at_once(store):
    (ann, ben), marks = store.class_list.add(["Ann", "Ben"]), LessonMarks(store, "play", A_QUESTION)
    under_ann, under_ben = store.books.open("a", [ann]), store.books.open("b", [ben])
    marks.record(under_ann, work(STUCK))
    marks.record(under_ben, work(RIGHT))
    store.class_list.move_work(under_ann.id, ann, ben, is_a_swap=True)
    assert (shown(marks, ann)[0], shown(marks, ben)[0]) == (RIGHT, STUCK)
    assert [store.books.open_on(device).pupils for device in "ab"] == [(ben,), (ann,)]


def test_a_child_who_has_begun_again_gets_the_work_that_is_moved_to_them(store):
    ann, ben = store.class_list.add(["Ann", "Ben"])
    mistaken = store.books.open("a", [ann])
    store.books.keep(mistaken, "play", SaveReport("quiz:1", "{}", ()))
    store.books.open("a", [ben])
    store.class_list.move_work(mistaken.id, ann, ben)
    assert store.books.open_on("a") is None
    assert store.books.open("a", [ben]).id == mistaken.id


def test_a_merge_that_puts_a_pupil_on_two_tablets_asks_both_and_loses_neither_book(store):
    ann, spare = store.class_list.add(["Ann", ""])
    books = [store.books.open("a", [ann]), store.books.open("b", [spare])]
    for book in books:
        store.books.keep(book, "play", SaveReport("quiz:1", "{}", ()))
    store.books.write_saves()
    store.class_list.merge(spare, ann)
    assert [store.books.open_on(device) for device in "ab"] == [None, None]
    assert [store.books.open(device, [ann]).id for device in "ab"] == [one.id for one in books]


def test_a_tablets_old_copy_is_ignored_once_the_book_has_been_elsewhere(store):
    ann = store.class_list.add(["Ann"])
    first, again, _, back = (store.books.open(device, ann).copy for device in "aaba")
    assert first == again != back


def test_a_finished_answer_stands_if_a_reload_asks_another_question(store):
    (ann,), marks = store.class_list.add(["Ann"]), LessonMarks(store, "play", A_QUESTION)
    book = store.books.open("a", [ann])
    marks.record(book, work(RIGHT))
    marks.record(book, work(STUCK, one_step(Task("question", "What is 4 + 4?", "8"))))
    assert shown(marks, ann)[0] == RIGHT


def test_a_mark_is_shown_under_the_question_that_its_pupil_was_asked(store):
    (ann, ben), marks = store.class_list.add(["Ann", "Ben"]), LessonMarks(store, "play", A_QUESTION)
    marks.record(store.books.open("a", [ann]), work(RIGHT))
    bens_own = one_step(Task("question", "What is 4 + 4?", "8"))
    marks.record(store.books.open("b", [ben]), work(STUCK, bens_own))
    for each in (marks, marks.read_again()):
        assert each.plan.tasks[0].task.text == "Each pupil had their own numbers."
        asked = [shown(each, pupil)[0].asked for pupil in (ann, ben)]
        assert asked == ["What is 2 + 3?", "What is 4 + 4?"]


def test_names_are_in_order_and_no_two_are_alike(store):
    _, one_sam, _, other_sam = pupils = store.class_list.add(["Zoë", "Sam", "ann", "Sam"])
    sams = sorted(f"Sam ({sam.nickname})" for sam in (one_sam, other_sam))
    assert [*names_for_the_teacher(pupils).values()] == ["ann", *sams, "Zoë"]
