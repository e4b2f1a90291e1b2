import pytest

from shutthebox.hosts.documents import notes_page
from shutthebox.lesson.gallery.html import Addresses
from shutthebox.lesson.gallery.lessons import lessons_in, shipped_lessons
from shutthebox.locale import ENGLISH


@pytest.mark.parametrize(
    ("name", "is_explained"),
    [("products", True), ("is-camp-dice-fair", False), ("program-a-strategy", False)],
)
def test_notes_explain_the_box_only_beside_a_worksheet_on_it(name, is_explained):
    page = notes_page(name, lessons_in(shipped_lessons()), Addresses("/"), ENGLISH)
    assert ("turn over cards that the roll allows" in page) == is_explained
