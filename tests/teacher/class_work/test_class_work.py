"""Hand in, and the page that marks the files."""

import csv
import json
import random
import re
import shutil
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.hand_ins import Homework, make_the_total
from shutthebox import ClassWork, Explain
from shutthebox.games.common.dice import dice_controls
from shutthebox.lesson.explain.presenter import ExplainPresenter
from shutthebox.lesson.hand_in.widget import HandIn
from shutthebox.runtime.links import Visit
from shutthebox.runtime.runner import Notebook
from shutthebox.teacher.class_work import presenter
from tests import oracle
from tests.driving import said, tap
from tests.lessons.reading import LESSONS, WITH_ACTIVITIES
from tests.notebooks import write_notebook

SAMPLES = Path(__file__).parents[2] / "samples"


def pupil_on(name="make-the-total", folder=None):
    return Homework(Notebook.read(folder / f"{name}.ipynb" if folder else LESSONS[name].path), name)


def answering(*typed, name="Ann", **where):
    pupil = pupil_on(**where)
    for one in typed:
        pupil.tap("quiz", "check", values={"answer": one})
    return pupil, pupil.hand_in(name)


def upload(file):
    name, text = file
    return [name, b64encode(text if isinstance(text, bytes) else text.encode()).decode()]


def marked(*files, folder="."):
    page = ClassWork(folder)._presenter
    tap(page, "upload", files=[*map(upload, files)], to_come=0)
    return page


def rows(page):
    view = page.view()["grid"]
    return {row["name"]: row["states"] for row in view["table"]["rows"]} if view else {}


def notices(page):
    return " ".join(" ".join([one["text"], *one["lines"]]) for one in page.view()["notices"])


def changed(file, kind, **changes):
    data = json.loads(file[1])
    key = next(key for key in data["work"] if key.startswith(kind))
    data["work"][key]["saved"] |= changes
    return file[0], json.dumps(data)


def test_the_grid_the_spread_the_sheet_and_the_summary():
    answers = {"Ann": ["5"], "=Ben": ["13", "5"], "Cy": ["13", "4"], "Di": ["13"]}
    page = marked(*(answering(*typed, name=name)[1] for name, typed in answers.items()))
    assert [states[4] for states in rows(page).values()] == ["working"] * 2 + ["stuck", "working"]
    first, wrong = tap(page, "open_step", step=4)["grid"]["step"]["tasks"][0]["spreads"]
    assert [(bar["label"], bar["count"]) for bar in first["bars"]] == [("5", 1), ("13", 3)]
    assert wrong["bars"][0]["note"] == "4 + 13 makes 17. You need 9. Count on from 4 to 9."
    work = tap(page, "open_pupil", name="Ann", step=4)["grid"]["step"]["works"][0]
    assert said(work["activities"][0]["view"]).startswith("That's right!")

    text = tap(page, "download_marks")["download"]["text"]
    sample = (SAMPLES / "class-marks-v2.csv").read_text("utf-8")
    now = csv.DictReader(re.sub("g[0-9a-f]{12}", "g0123456789ab", text).splitlines())
    # The lesson has gained an eighth step since the sample was made.
    earlier = [[pair for pair in row.items() if not pair[0].startswith("Q8.")] for row in now]
    assert earlier == [[*row.items()] for row in csv.DictReader(sample.splitlines())]
    sheet = {row["pupil"]: row for row in csv.DictReader(text.splitlines())}
    assert sheet["'=Ben"]["Q5.1 Which card is missing? 4 + ? = 9"] == "right in the end"
    assert sheet["Cy"]["Q5.1 first answer"] == "13"
    (item,) = tap(page, "reteach")["grid"]["reteach"]["items"]
    assert item["points"][0].startswith("13 (3 pupils): 4 + 13 makes 17.")
    assert item["who"] == "3 of the 4 who tried it slipped: =Ben, Cy and Di."


def test_a_fraction_in_the_sheet_cannot_become_a_date():
    pupil = pupil_on("what-are-the-chances")
    pupil.tap("quiz", "check", 1, values={"answer": "3/21"})
    assert ",“3/21”," in tap(marked(pupil.hand_in()), "download_marks")["download"]["text"]


def test_games_are_played_again_and_each_counts_once():
    pupil, scores = pupil_on(), []
    for _ in range(2):
        pupil.play_a_game()
        game = pupil.activity("board").presenter.game
        scores += [oracle.score("sum", turn.left, turn.roll) for turn in game.finished]
        pupil.tap("board", "new_game")
    pooled = marked(pupil.hand_in("Ann"), pupil.hand_in("A copy")).view()["pooled"]
    assert pooled["note"].endswith(": 4 scores.")
    assert float(dict(pooled["panels"][0]["facts"])["Mean score"]) == pytest.approx(
        sum(scores) / 4, abs=0.051
    )


def test_camp_games_are_played_again_and_the_tally_is_not_believed():
    pupil, wins = pupil_on("is-camp-dice-fair"), [0, 0, 0]
    table = pupil.activity("camp-table").presenter
    for first in range(3):
        held, seat = [3, 3, 3], first
        while not table.game.over:
            held, seat = oracle.camp_turn(held, seat, table.game.roll())
        wins[(seat - first) % 3] += 1
        pupil.tap("camp-table", "new_game")
    forged = changed(pupil.hand_in(), "camp-table", games=[[0, 0]] * 9)
    facts = marked(forged).view()["pooled"]["panels"][0]["facts"]
    assert [int(figure.split()[0]) for _, figure in facts] == wins


@pytest.mark.parametrize("then", [[], ["new_game"], ["new_game", "change"]])
@pytest.mark.parametrize(
    ("widget", "kind", "count", "other_rule"),
    [("CampDice", "camp-table", 5, {"markers": 2}), ("ShutTheBox", "board", 2, {"cards": 7})],
)
def test_a_game_with_real_dice_is_finished_in_a_file_as_in_the_live_grid(
    tmp_path, widget, kind, count, other_rule, then
):
    cell = f"from shutthebox import *\n{widget}(real_dice=True)"
    write_notebook(tmp_path / "mine.ipynb", cell, "HandIn()")
    pupil, dice = pupil_on("mine", tmp_path), random.Random(1)
    table = pupil.activity(kind).presenter
    for _ in range(500):
        if table.phase == "roll":
            faces = {one["name"]: dice.randint(1, 6) for one in dice_controls(count, 6)}
            pupil.tap(kind, "real_dice", count=count, values=faces)
        elif table.phase == "choose":
            for card in table.game.moves[0]:
                pupil.tap(kind, "choose", card=card)
            pupil.tap(kind, "turn_over")
        elif table.phase == "ended":
            pupil.tap(kind, "next")
    assert table.phase == "over"
    for action in then:
        pupil.tap(kind, action, values=other_rule)
    finished = {"camp-table": "done", "board": "right first time"}[kind]
    assert [mark.state for mark in table.marks()] == [finished]
    assert rows(marked(pupil.hand_in("Ann"), folder=tmp_path)) == {"Ann": [finished]}


def test_no_mark_in_a_file_is_trusted():
    _, file = answering("13")
    file = changed(file, "quiz", place=3, solved=True, answers=None)
    file = changed(file, "board", finished=True)
    assert set(rows(marked(file))["Ann"]) == {"not started"}
    for kind, changes in [("all-ways", {"finished": True}), ("all-ways", {"found": [[4, 4]]})]:
        assert "could not have been done" in notices(marked(changed(file, kind, **changes)))
    pupil = pupil_on()
    pupil.play_a_game()
    saved = json.loads(pupil.activity("board").frame["saved"])["game"]
    other_dice = changed(pupil.hand_in(), "board", game=saved | {"seed": saved["seed"] + 1})
    assert "could not have been done" in notices(marked(other_dice))

    designer = pupil_on("fix-the-game")
    designer.tap("designer", "change", values={"cards": 7})
    claim = changed(designer.hand_in("Ann"), "designer", finished=True, hit={"cards": 7})
    assert rows(marked(claim))["Ann"][4] == "working"


def test_a_later_file_replaces_the_earlier_in_any_order_and_from_any_device():
    _, early = answering("13", "4")
    at_home = pupil_on()
    assert "Your work is open" in said(at_home.tap("hand-in-card", "upload", file=upload(early)))
    at_home.tap("quiz", "check", values={"answer": "5"})
    late = "late.json", at_home.hand_in("ann")[1]
    for pile in ([early, late], [late, early, late]):
        page = marked(*pile)
        assert ([*rows(page)], rows(page)["ann"][4]) == (["ann"], "working")
        assert f"later work: 1 file. {early[0]}" in notices(page)


@pytest.mark.parametrize(
    ("animals", "names", "files_left"),
    [
        (("Brave Owl", "Brave Owl"), ("", ""), 1),
        (("Brave Owl", "Brave Owl"), ("Ann", ""), 1),
        (("Brave Owl", "Brave Owl"), ("Ann", "Ben"), 2),
        (("Brave Owl", "Calm Fox"), ("", ""), 2),
        # A released file has no animal, so two children on one tablet look like one.
        (("", ""), ("", ""), 2),
        (("", ""), ("Ann", ""), 2),
    ],
)
def test_a_file_replaces_another_only_if_it_is_surely_the_same_childs(animals, names, files_left):
    pupil, files = pupil_on(), []
    for animal, name, answer in zip(animals, names, ("13", "5"), strict=True):
        pupil.tap("hand-in-card", "hello", route="make-the-total.html", animal=animal)
        pupil.tap("quiz", "check", values={"answer": answer})
        files.append(pupil.hand_in(name))
    page = marked(*files)
    assert (len(rows(page)), "Is that one pupil?" in notices(page)) == (files_left, files_left == 2)


def test_a_version_2_file_opens():
    assert [*rows(marked(("mine.json", (SAMPLES / "hand-in-v2.json").read_text("utf-8"))))] == [
        "Ann"
    ]


def test_a_hunt_says_who_made_each_slip():
    pupil = pupil_on()
    pupil.try_cards(4, 5)
    pupil.try_cards(8)
    (task,) = tap(marked(pupil.hand_in("Ann")), "open_step", step=2)["grid"]["step"]["tasks"]
    ways, slips = task["spreads"]
    assert ({bar["who"] for bar in ways["bars"]}, slips["bars"][0]["who"]) == ({""}, "Ann")


def test_a_stuck_mark_opens_the_question_that_the_pupil_was_stuck_on():
    pupil, _ = answering("13", "4")
    for action in ("show", "next"):
        pupil.tap("quiz", action)
    page = marked(pupil.hand_in("Ann"))
    (work,) = tap(page, "open_pupil", name="Ann", step=4)["grid"]["step"]["works"]
    (stuck_on,) = work["tasks"]
    assert stuck_on["text"].split() == ["Which", "card", "is", "missing?", *"4+?=9"]
    assert stuck_on["text"] != work["activities"][0]["view"]["text"]
    assert "13: 4 + 13 makes 17" in " ".join(stuck_on["lines"][1].split())


@pytest.mark.parametrize(("is_one_pupil", "left"), [(True, ["Sam"]), (False, ["Sam", "Sam (2)"])])
def test_two_files_with_one_name_are_asked_about(is_one_pupil, left):
    page = marked(answering("5", name="Sam")[1], answering("4", name="Sam")[1])
    assert ("Is that one pupil?" in notices(page), len(rows(page))) == (True, 2)
    tap(page, "settle", doubt="name sam", is_one_pupil=is_one_pupil)
    assert ([*rows(page)], "one pupil?" in notices(page)) == (left, False)
    tap(page, "unsettle")
    assert (len(rows(page)), "1 of 12 tasks finished." in notices(page)) == (2, True)


def test_each_unusable_file_is_named_and_the_rest_are_used(tmp_path):
    shutil.copy(LESSONS["make-the-total"].path, tmp_path)
    copy = tmp_path / "make-the-total.ipynb"
    # The answer is 5 either way.
    copy.write_text(copy.read_text("utf-8").replace("card(9, 4)", "card(8, 3)"), "utf-8")
    _, good = answering("5")
    other = pupil_on("products")
    other.play_a_game()
    page = marked(
        good,
        ("utf16.json", answering("5", name="Ben")[1][1].encode("utf-16")),
        ("edited.json", answering("5", name="Cy", folder=tmp_path)[1][1]),
        ("products.json", other.hand_in()[1]),
        ("cut.json", good[1][:900]),
        ("photo.png", b"\x89PNG\xff"),
        ("all.zip", b"PK"),
        ("new.json", json.dumps(json.loads(good[1]) | {"version": 4})),
        ("game.json", (SAMPLES / "game-v1.json").read_text()),
    )
    assert [*rows(page)] == ["Ann", "Ben"]
    for words in (
        "edited.json: It was done on another version of this lesson.",
        "products.json: It is for another lesson, “Products”.",
        "cut.json: It is damaged",
        "photo.png: It is damaged",
        "all.zip: It is a zip file",
        "new.json: It was made by a newer",
        "game.json: It was not made by Hand in.",
    ):
        assert words in notices(page)
    tap(page, "use_anyway")
    assert [*rows(page)] == ["Ann", "Ben", "Cy"]
    # The teacher who edited it has it the other way round.
    assert "another version" in notices(marked(good, folder=tmp_path))
    assert "room for 2,000" in said(tap(page, "upload", files=[], to_come=2000))


def test_files_with_one_name_are_each_accounted_for():
    cut, too_big = ("work.json", "{"), ["photo.jpg", None]
    good = [("work.json", answering(typed, name="")[1][1]) for typed in ("5", "4")]
    page = marked(cut, cut, ("work.json", "[]"))
    for file in [("work.json", "{{"), *good]:
        tap(page, "upload", files=[upload(file)], to_come=0)
    # The last is the first photo again.
    for size in (2_000_000, 3_000_000, 2_000_000):
        tap(page, "upload", files=[too_big], sizes=[size], to_come=0)
    assert (notices(page).count("work.json:"), notices(page).count("photo.jpg:")) == (4, 2)
    assert [*rows(page)] == ["work", "work (2)"]


def test_a_lesson_that_failed_once_is_tried_again(tmp_path):
    needed = tmp_path / "needed.txt"
    needed.touch()
    cells = f"open({str(needed)!r}).close()", "from shutthebox import *\nQuiz(Question('2?', 2))"
    write_notebook(tmp_path / "mine.ipynb", *cells, "HandIn()")
    pupil = pupil_on("mine", tmp_path)
    pupil.tap("quiz", "check", values={"answer": "2"})
    file = pupil.hand_in("Ann")
    needed.unlink()
    page = marked(file, folder=tmp_path)
    assert "Its lesson does not run here. mine.ipynb has a mistake in cell 1" in notices(page)
    needed.touch()
    tap(page, "upload", files=[upload(file)], to_come=0)
    assert (rows(page), notices(page)) == ({"Ann": ["right first time"]}, "")


def test_a_fault_of_ours_costs_only_its_own_file_and_shows_no_python(monkeypatch):
    def break_on_a_reason(self, text):
        if "Because." in text:
            raise RuntimeError("Words for programmers")
        return mark_hand_in(self, text)

    mark_hand_in, (pupil, _) = ExplainPresenter.mark_hand_in, answering("5")
    monkeypatch.setattr(ExplainPresenter, "mark_hand_in", break_on_a_reason)
    odd = changed(("odd.json", pupil.hand_in("Ann")[1]), "explain", answer="Because.")
    page = marked(odd, answering("5", name="Ben")[1])
    assert [*rows(page)] == ["Ben"]
    assert notices(page).endswith("odd.json: It could not be marked. Try adding it again.")


def reloaded(saved):
    page = ClassWork()._presenter
    assert page.view()["backup"]["value"] is None
    tap(page, "reopen", saved=saved)
    return page


def kept(page):
    return page.view()["backup"]["value"]


def test_the_tabs_copy_brings_back_the_files_the_refusals_and_the_choices():
    page = marked(*make_the_total(3), answering("5", name="Sam")[1], ("cut.json", "{"))
    other = pupil_on("products")
    other.play_a_game()
    more = [answering("4", name="Sam")[1], other.hand_in()]
    tap(page, "upload", files=[*map(upload, more)], to_come=0)
    tap(page, "settle", doubt="name sam", is_one_pupil=False)
    tap(page, "reveal")
    again = reloaded(kept(page))
    for part in ("grid", "notices", "pooled", "controls", "backup"):
        assert again.view()[part] == page.view()[part]
    assert [*rows(again)] == ["Pupil 1", "Pupil 2", "Pupil 3", "Sam", "Sam (2)"]
    # What a browser saves for days has none of it.
    assert (page.save(), page.progress(), tap(page, "clear")["backup"]["value"]) == ("", "", "")


def test_the_first_version_of_the_tabs_copy_opens():
    page = reloaded((SAMPLES / "class-work-v1.json").read_text("utf-8"))
    assert ([*rows(page)], "cut.json: It is damaged" in notices(page)) == (["Pupil 1"], True)


def test_the_teacher_is_told_of_any_files_that_a_reload_loses(monkeypatch):
    page = ClassWork()._presenter
    tap(page, "upload", files=[upload(answering("5")[1])], to_come=1)
    half_way = reloaded(kept(page))
    damaged = reloaded(json.dumps(json.loads(kept(page)) | {"archives": ["AAAA"]}))
    assert ([*rows(half_way)], rows(damaged)) == (["Ann"], {})
    assert all("add them all again" in said(one.view()) for one in (half_way, damaged))
    monkeypatch.setattr(presenter, "LARGEST_SAVE", 100)
    assert (kept(page), "too many files to keep" in notices(page)) == ("", True)


def places_in(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(len(data), 2)):
            yield from places_in(data[key], (*path, key))


WHOLE = (SAMPLES / "hand-in-v1.json").read_text("utf-8")
ODD_VALUES = [None, True, -1, 10**40, 1.5, float("inf"), "", "x", [], [[]], [None], {}, {"a": 1}]


@given(st.sampled_from([*places_in(json.loads(WHOLE))][1:]), st.sampled_from(ODD_VALUES))
def test_any_change_to_a_file_is_marked_or_named_and_spoils_no_other(path, value):
    data = inner = json.loads(WHOLE)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    page = marked(("odd.json", json.dumps(data)), answering("13", "4", name="Zed")[1])
    assert rows(page)["Zed"] == [*["not started"] * 4, "stuck", *["not started"] * 3]
    assert len(rows(page)) == 2 or "odd.json" in notices(page)


def test_the_first_version_of_each_format_opens_whole():
    page = marked(("sample.json", WHOLE))
    right, in_the_end = "right first time", "right in the end"
    # The lesson has gained a last step since then.
    states = [right, "done", in_the_end, "done", in_the_end, right, "done", "not started"]
    assert (rows(page), notices(page)) == ({"Pupil 1": states}, "")
    pupil = pupil_on()
    pupil.tap("hand-in-card", "upload", file=upload(("sample.json", WHOLE)))
    unfinished = [
        one for one in pupil.page.activities if one.frame["step_status"]["finished"] is False
    ]
    assert unfinished == [pupil.activity("quiz", 1)]
    card, explain = HandIn()._presenter, Explain("Why?")._presenter
    card.arrive(Visit(saved=(SAMPLES / "hand-in-card-v1.json").read_text()))
    explain.arrive(Visit(saved=(SAMPLES / "explain-v1.json").read_text()))
    assert (card.view()["naming"]["name"], explain.answer) == ("Ann", "The 7 is likeliest.")


def test_a_renamed_lessons_file_is_marked_after_the_lesson_has_gained_a_step():
    renamed = WHOLE.replace('"lesson":"make-the-total"', '"lesson":"Copy1"')
    assert (renamed != WHOLE, [*rows(marked(("a.json", renamed)))]) == (True, ["Pupil 1"])


def test_opening_a_file_asks_before_it_replaces_work_and_refuses_another_lessons():
    (file,) = make_the_total(1)
    pupil, _ = answering("13")
    for reply, answered in (("keep", False), ("replace", True)):
        assert "take the place" in said(pupil.tap("hand-in-card", "upload", file=upload(file)))
        pupil.tap("hand-in-card", reply)
        assert pupil.activity("quiz").presenter.finished == answered
    assert "another lesson" in said(
        pupil_on("products").tap("hand-in-card", "upload", file=upload(file))
    )
    assert "no work to hand in" in said(pupil_on().tap("hand-in-card", "hand_in"))


@pytest.mark.parametrize("name", WITH_ACTIVITIES)
def test_every_lesson_asks_why_and_can_be_handed_in(name):
    pupil = pupil_on(name)
    explain = pupil.activity("explain").presenter
    explain.answer, explain.finished = (*explain.tasks()[0].choices, "Because.")[0], True
    page = marked(pupil.hand_in("Ann"))
    assert ("done" in rows(page)["Ann"][-2:], notices(page)) == (True, "")
    for place in range(len(page.plan.steps)):
        assert tap(page, "open_pupil", name="Ann", step=place)["grid"]["step"]["works"]
