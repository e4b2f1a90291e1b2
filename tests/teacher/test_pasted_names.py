import pytest

from shutthebox.engine.errors import InvalidMoveError
from shutthebox.teacher.pasted_names import read_names


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann Lee\nZoë Ode",
        "\ufeffAnn Lee\r\n\r\n  Zoë\u00a0Ode \r\n",
        "Ann\tLee\t\nZoë\tOde\t\n\t\t\n",
        "1. Ann Lee\n2) Zoë Ode",
        "1\tAnn\tLee\n2\tZoë\tOde",
    ],
)
def test_a_register_reads_the_same_however_it_was_copied(pasted):
    assert read_names(pasted) == ["Ann Lee", "Zoë Ode"]


def test_numbers_will_do_for_names_and_two_children_may_share_one():
    assert read_names("1\n2\nSam\nSam") == ["1", "2", "Sam", "Sam"]


def test_a_whole_class_on_one_line_is_refused():
    with pytest.raises(InvalidMoveError, match="A name has its own line"):
        read_names("Ann Lee, " * 30)
