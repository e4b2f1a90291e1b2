"""The designer, the labs and the dice grid, in a made-up language."""

import json
import pickle
import re

import pytest

from shutthebox import Rules
from shutthebox.games.box.designer.figures import chance_in_words
from shutthebox.games.box.designer.presenter import DesignerPresenter
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.box.printout import print_dialog
from shutthebox.locale import ENGLISH, translate, translate_view
from shutthebox.runtime.links import Visit
from shutthebox.runtime.work import Work, at_once
from shutthebox.teacher.presenter import TeachersPresenter
from tests.driving import said, tap
from tests.locale.walking_benches import SMALL, WALKS
from tests.made_up import english_left_in, language, made_up

# A file's name, and what a link spelt, are the same in every language.
QUOTED = r"turns\.csv|games\.csv|\bcards\b(?= ɱ)|'none'"


def all_that_is_read(presenter):
    view = presenter.view() | {"download": None}
    tasks = [task[1:] for task in presenter.tasks()]
    slips = [mark.slips for mark in presenter.marks()]
    return [view, presenter.progress(), presenter.question_revealed, tasks, slips]


@pytest.mark.parametrize("walk", WALKS)
def test_no_english_is_left(walk):
    left = {words for presenter in walk() for words in english_left_in(all_that_is_read(presenter))}
    assert {words for words in left if re.search("[A-Za-z]", re.sub(QUOTED, "", words))} == set()


def test_what_the_teacher_is_told_is_translated():
    assert english_left_in([chance_in_words(SMALL, Work()), TeachersPresenter.CONNECTION]) == []


def test_a_rule_card_for_someones_own_rule_is_translated():
    def żółć(cards, roll):
        return len(cards) == 1

    assert english_left_in(print_dialog(Rules(variation=żółć, cards=4))) == []


def test_a_rule_cards_example_reads_from_the_right_in_a_language_that_does():
    example = print_dialog(SMALL)["sections"][0]["controls"][0]["example"]

    def place_of_its_verb(direction):
        svg = translate(example, ENGLISH._replace(code="xx", direction=direction))
        return float(re.search(r'<text x="([\d.]+)"[^>]*>\W*lets you', svg)[1])

    width = float(re.search(r'width="([\d.]+)"', example)[1])
    assert place_of_its_verb("ltr") < width / 2 < place_of_its_verb("rtl")


def test_a_guess_is_sent_and_saved_in_english_and_shown_translated_after_a_reload():
    designer = DesignerPresenter(SMALL, briefs=True)
    guess = translate_view(tap(designer, "brief", brief="one_in_4"), language())["runs"][0]
    assert guess["label"].startswith(made_up("Under 10"))
    designer.act(json.loads(json.dumps(guess["action"])) | {"revision": designer.revision})
    assert json.loads(designer.save())["guess"] == "Under 10%"

    reloaded = DesignerPresenter(SMALL, briefs=True)
    reloaded.arrive(Visit(saved=designer.save()))
    assert guess["label"] in translate(said(reloaded.view()), language())


def test_a_slow_jobs_figures_follow_the_locale():
    lab = BoxLabPresenter(SMALL, [], 1)
    lab.work.fetch = lambda job, long: pickle.loads(pickle.dumps(at_once(job)))
    view = translate_view(tap(lab, "run", count=10_000), language())
    count, share = view["charts"][-1]["table"]["rows"][-1]
    assert count == "10\N{NARROW NO-BREAK SPACE}000"
    figures = [share, *(figure for _, figure in view["panels"][0]["facts"])]
    assert all("," in figure and "." not in figure for figure in figures)


def test_a_labs_file_and_save_name_a_nameless_strategy_in_english():
    lab = BoxLabPresenter(SMALL, [lambda showing, roll, moves: moves[0]], 1)
    tap(lab, "run", count=1)
    file = translate_view(tap(lab, "download"), language())["download"]
    assert (file["name"], "score: your strategy" in file["text"]) == ("turns.csv", True)
    assert json.loads(lab.save())["choices"] == {"strategy": "your strategy", "rival": "nothing"}
