import pytest

from shutthebox import Question, Rules, SettingError, pictures, questions
from shutthebox.games.box.hunt.presenter import HuntPresenter


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Question("Which?", "c", choices=["a", "b"]), "among the choices"),
        (lambda: Question("Which?", "seven"), "Give choices"),
        (lambda: Question("A third of 10?", 10 / 3), "Round it first"),
        (lambda: Question("Which?", 1, picture="dice.png"), "shutthebox.pictures"),
        (lambda: HuntPresenter(36, 12), "1 to 30 ways"),
        (lambda: HuntPresenter(2, {5}), "in 0 ways"),
        (lambda: questions.both_add_or_subtract((4, 2), {2, 4}), "Both and Subtract"),
        (lambda: questions.missing_card(5, 7), "needs room"),
        (lambda: questions.which_never_go(Rules(4)), "Every card can go"),
        (lambda: pictures.number_line(10, 5), "from 0 to 12"),
    ],
)
def test_a_teachers_mistake_is_named(make, message):
    with pytest.raises(SettingError, match=message):
        make()
