"""The shipped catalogues, someone's own, and lessons that are translated by paragraph."""

import os
import re

import pytest
from babel.localedata import locale_identifiers
from babel.messages import Message
from babel.numbers import get_decimal_symbol

from scripts.catalogues import problems
from shutthebox.cli import main
from shutthebox.engine.names import COLOURS
from shutthebox.hosts.classroom.venue import Laptop
from shutthebox.hosts.documents import notes_page, printables_page, render
from shutthebox.hosts.languages import NAMES, in_order_of_liking
from shutthebox.hosts.prose import own_language, prose_of
from shutthebox.lesson.gallery.html import Addresses
from shutthebox.lesson.gallery.lessons import Lesson
from shutthebox.locale import ENGLISH, say, say_count, translate, translate_view
from shutthebox.locale.catalogue_files import name_of, why_wrong
from shutthebox.locale.selection import SETTING, catalogues, language_for, language_in, problem_with
from shutthebox.runtime.nicknames import ADJECTIVES, ANIMALS, shown_nickname
from shutthebox.runtime.sources import Cell

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'
MARKUP = "<img src=x onerror=alert(1)> ![a](http://outside.test/a.png) [b](javascript:c) $x$ | *é*"


@pytest.fixture(autouse=True)
def no_setting(monkeypatch):
    """The command sets this, and it is put back after each test."""
    monkeypatch.setenv(SETTING, "")


def test_the_shipped_catalogues_are_fresh_whole_and_right():
    assert list(catalogues()) == ["ar", "es", "es-MX", "pl"]
    assert list(problems()) == []


def test_the_menu_has_each_languages_own_name():
    assert {code: name_of(code) for code in catalogues()} | {"en-GB": "English"} == NAMES


def test_every_spanish_speaking_place_gets_its_own_decimal_separator():
    places = [code for code in locale_identifiers() if code.startswith("es_")]
    found = {code: language_for(code).decimal_separator for code in places}
    assert found == {code: get_decimal_symbol(code) for code in places}
    assert (found["es_MX"], found["es_PE"], found["es_AR"]) == (".", ".", ",")
    assert language_for("es-US") is language_for("es-MX")


def test_numbers_within_a_translation_follow_the_region():
    words = " ".join(form for forms in language_for("es-MX").messages.values() for form in forms)
    assert "luego 10,000 más" in words
    assert "dura 2.7 tiradas" in words
    # This one is a list of cards.
    assert re.findall(r"\d+,\d\d?\b[\d,]*|\d\.\d{3}", words) == ["1,3,5"]


def test_a_translators_own_spanish_serves_mexico_too(tmp_path, monkeypatch):
    own = tmp_path / "es.po"
    own.write_text(f'{HEADER}msgid "About 1,000.5"\nmsgstr "Unos 1.000,5"\n', "utf-8")
    monkeypatch.setenv(SETTING, str(own))
    assert translate(say("About 1,000.5"), language_for("es-MX")) == "Unos 1,000.5"


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Card {card}", "Carta {carta}", "has {carta}"),
        ("Card {card}", "Carta", "must have {card}"),
        ("Step {count}", "Paso", "must have {count}"),
        (("{count} go for {name}", "{count} goes for {name}"), ("{name}", "{count}"), "{name}"),
    ],
)
def test_a_placeholder_that_does_not_match(english, translation, fault):
    assert fault in why_wrong(Message(english, translation))


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ('msgid "Roll"\nmsgstr "Rholio', 5, 'Put one "'),
        ('msgid "Roll"\nmsgstr "Dweud "rholio""', 5, 'Put one "'),
        ('msgid "Roll"\nmsgstr Rholio', 5, 'Put one "'),
        ('msgid "Roll"\nmsgstr "a"\nRholio', 6, "keyword"),
        ('msgid "Card {card}"\nmsgstr "Cerdyn {cerdyn}"', 4, "{cerdyn}"),
        ('msgid "Roll"\nmsgstr "\udce9"', 5, "UTF-8"),
    ],
)
def test_a_broken_catalogue_gives_its_line_and_english(tmp_path, entry, line, cause):
    path = tmp_path / "cy.po"
    path.write_text(HEADER + entry, encoding="utf-8", errors="surrogateescape")
    assert language_in(path) is ENGLISH
    assert problem_with(path).startswith(f"cy.po, line {line}: ")
    assert cause in problem_with(path)


def test_a_page_says_why_it_is_in_english(tmp_path, monkeypatch):
    (tmp_path / "cy.po").write_text(f'{HEADER}msgid "Roll"\nmsgstr "', encoding="utf-8")
    monkeypatch.setenv(SETTING, str(tmp_path / "cy.po"))
    page = render("join.html", language_for("cy"), venue=Laptop(""))
    assert "cy.po, line 5: " in page
    assert "<h1>Join your class</h1>" in page


@pytest.mark.parametrize(("saved_as", "newline"), [("utf-8", "\r"), ("utf-8-sig", "\r\n")])
def test_a_teacher_starts_a_language_and_tries_it(tmp_path, monkeypatch, saved_as, newline):
    monkeypatch.chdir(tmp_path)
    assert main(["translate", "cy"]) == 0
    path = tmp_path / "cy.po"
    assert translate(say("Well done!"), language_in(path)) == "Well done!"

    started, earlier = path.read_text(encoding="utf-8"), path.stat().st_mtime + 1
    edited = started.replace('"Well done!"\nmsgstr ""', '"Well done!"\nmsgstr "Da iawn!"')
    edited += '\nmsgid "From an older release"\nmsgstr "Hen"\n'
    path.write_text(edited, encoding=saved_as, newline=newline)
    os.utime(path, (earlier, earlier))
    welsh = language_in(path)
    assert (welsh.name, translate(say("Well done!"), welsh)) == ("Cymraeg", "Da iawn!")
    assert translate(say_count("{count} minute", "{count} minutes", 5), welsh) == "5 minutes"

    for _ in range(2):
        assert main(["translate", "cy"]) == 0
    assert {"Da iawn!", "Hen"} <= set(re.findall('msgstr "(.+)"', path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["print", "--lang", "klingon"], "no language called 'klingon'"),
        (["site", "here", "--lang", "cy.po"], "no file called"),
        (["translate", "Welsh please"], "such as cy"),
    ],
)
def test_the_command_says_what_is_wrong(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main(arguments) == 1
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_a_browsers_languages_are_taken_in_its_order():
    assert in_order_of_liking("en;q=0.5, es-MX,pl ; q=0.9, ar;q=0, fr;q=.") == ["es-MX", "pl", "en"]


def prose(tmp_path, name, markdown, language):
    lesson = Lesson(tmp_path / f"{name}.ipynb", "")
    return prose_of([Cell("markdown", markdown, True, {})], lesson, language)[0]


def test_a_changed_paragraph_is_marked_as_english(tmp_path):
    known = {"lesson\x04Try it": ["Pruébalo"], "lesson\x04Roll **two** dice.": ["Tira **dos**."]}
    spanish = language_for("es")._replace(messages=known)
    markdown = "## Try it\n\nRoll **two**\ndice.\n\n- Try it\n- Ask *Ms Ruiz*.\n\n```\nx = 1\n```"
    html = prose(tmp_path, "products", markdown, spanish)
    assert '<span id="Try-it">Pruébalo</span></h2>' in html
    assert "<p><span>Tira <strong>dos</strong>.</span></p>" in html
    assert '<li><span lang="en" dir="ltr">Ask <em>Ms Ruiz</em>.</span></li>' in html
    assert "<code>x = 1\n</code>" in html


def test_a_teachers_own_lesson_keeps_its_words(tmp_path):
    arabic = language_for("ar")
    assert prose(tmp_path, "mine", "## Try it", arabic) == '<h2 id="Try-it">Try it</h2>'
    assert own_language(Lesson(tmp_path / "mine.ipynb", ""), arabic) == ' lang="" dir="auto"'


def test_markup_in_a_translation_is_only_text(tmp_path):
    spanish = language_for("es")
    language = spanish._replace(messages={key: [MARKUP] * 2 for key in spanish.messages})
    (tmp_path / "products.md").write_text("# Notes\n\n| Minutes |\n|---|\n| <b>5</b> |\n")
    lesson = Lesson(tmp_path / "products.ipynb", "Products")
    for html in (
        prose(tmp_path, "products", "## Try it\n\nTry it", language),
        notes_page("products", [lesson], Addresses("/"), language),
        render("join.html", language, venue=Laptop("")),
    ):
        assert "&lt;img src=x onerror=alert(1)&gt;" in html
        assert not re.search(r'<img|<b>|(href|src)="(javascript|http://outside)', html)


def test_letters_that_cannot_be_printed_are_named(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "zh.po").write_text(f'{HEADER}msgid "Name"\nmsgstr "名字"', encoding="utf-8")
    assert main(["print", "score-sheet", "--lang", "zh.po"]) == 1
    assert "the font has no 名" in capsys.readouterr().err
    page = printables_page([], Addresses("/"), language_for("zh"))
    assert "the font has no 名" in page
    assert 'download="score-sheet-a4.pdf"' in page


@pytest.mark.parametrize("code", ["ar", "es", "pl"])
def test_names_that_differ_in_english_differ_in_each_language(code):
    nicknames = [animal.format(kind=kind) for kind in ADJECTIVES for animal in ANIMALS]
    for names in (list(map(shown_nickname, nicknames)), COLOURS):
        shown = set(translate_view(names, language_for(code)))
        assert len(shown) == len(names)
        assert not any("|" in name or "{" in name for name in shown)
