"""Where the links in a teacher's own lesson lead, once it is on a site."""

import pytest

from shutthebox.hosts.site.addresses import OneFileAddresses, SiteAddresses
from shutthebox.hosts.site.own_links import OwnLinks
from shutthebox.lesson.gallery.lessons import lessons_in
from tests.notebooks import words, write_notebook


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "lessons"
    (folder / "sheets").mkdir(parents=True)
    write_notebook(folder / "two dice.ipynb", words("# Two dice"))
    (folder / "two dice.md").write_text("The answer is 7.")
    (folder / "sheets/pupil's.pdf").write_bytes(b"%PDF")
    (tmp_path / "private.pdf").write_bytes(b"%PDF")
    return folder


def links_in(folder, for_teachers=True):
    return OwnLinks(folder, lessons_in(folder), for_teachers)


def link(address):
    return f'<a href="{address}">Go</a>'


@pytest.mark.parametrize(
    ("written", "published"),
    [
        (
            "./two%20dice.ipynb?cards=6&amp;turns=1#End",
            "../two%20dice.html?cards=6&amp;turns=1#End",
        ),
        ("two%20dice.md", "../notes/two%20dice.html"),
        ("index.ipynb", "../index.html"),
        ("#End", "#End"),
        ("?cards=6", "?cards=6"),
        ("https://example.invalid/a.ipynb", "https://example.invalid/a.ipynb"),
        ("mailto:", "mailto:"),
    ],
)
def test_links_to_pages(folder, written, published):
    links = links_in(folder)
    assert links.redirected(link(written), SiteAddresses("../")) == link(published)
    assert (links.why_broken(link(written)), links.files_for(link(written))) == ("", {})


def test_settings_follow_the_page_in_the_one_file(folder):
    published = links_in(folder).redirected(link("two dice.ipynb?cards=6"), OneFileAddresses(""))
    assert published == link("?page=two%20dice&amp;cards=6")


def test_a_linked_file_is_published_to_be_downloaded(folder):
    links, written = links_in(folder), link("sheets/pupil's.pdf")
    assert links.files_for(written) == {"handouts/sheets/pupil's.pdf": b"%PDF"}
    assert links.redirected(written, SiteAddresses("")) == (
        '<a href="handouts/sheets/pupil%27s.pdf" download="pupil&#x27;s.pdf">Go</a>'
    )


@pytest.mark.parametrize("address", ["gone.ipynb", "sheets", "../private.pdf", "/voila/render/a"])
def test_a_link_to_anything_else_is_named(folder, address):
    assert f"links to {address}, which is not a file" in links_in(folder).why_broken(link(address))


def test_a_link_cannot_bring_the_notes_to_pupils(folder):
    assert "--for-teachers" in links_in(folder, for_teachers=False).why_broken(link("two dice.md"))


def test_a_file_over_the_limit_is_named(folder):
    (folder / "film.mp4").write_bytes(bytes(10_000_001))
    assert "over 10 MB" in links_in(folder).why_broken(link("film.mp4"))
