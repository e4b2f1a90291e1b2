"""The server enforces the teacher's steering, whatever a pupil's page sends."""

import json
import re

import pytest

from scripts.pupils import Pupil
from scripts.servers import running, shutthebox
from scripts.sockets import REPLY_SECONDS
from tests.driving import said
from tests.hosts.classroom.commands import WAYS, untried_class

LESSON = "/voila/render/make-the-total.ipynb"
PRODUCTS = "/voila/render/products.ipynb"
RELOAD = {"is_replaced": False}
SECRET_WORDS = "xylophonic reasons"


@pytest.fixture
def server(tmp_path):
    with running(untried_class("make-the-total", 3, "--data", tmp_path)) as server:
        yield server


def at_the_desk(server):
    teacher = Pupil(server.url)
    teacher.open_as_the_teacher(server.printed("Teacher"))
    return teacher.turn_to("steering")


def set_the_pace(teacher, **values):
    teacher.turn_to("steering").act("pace")
    return teacher.act("use_the_pace", values={"first": 0, "last": 6, "bring": None, **values})


def move(teacher, lesson, title):
    teacher.turn_to("steering").act("change", values={"lesson": lesson})
    teacher.wait_for(lambda view: view["title"] == title)


def make_a_guess(pupil, guess):
    pupil.turn_to("predict").act("pick", value=guess)
    return pupil.act("guess")


def states_become(teacher, place, wanted):
    def are_so(view):
        return (
            view["grid"]
            and [row["states"][place] for row in view["grid"]["table"]["rows"]] == wanted
        )

    teacher.turn_to("class-view").act("everyone")
    teacher.wait_for(are_so)


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_pause_pace_and_hold_are_enforced_and_marks_arrive(way):
    with running(untried_class("make-the-total", 3, *way)) as server:
        teacher, pupil = at_the_desk(server), Pupil(server.url)
        teacher.act("pause")
        assert "comes after" in set_the_pace(teacher, first=3, last=1)["dialog"]["error"]
        set_the_pace(teacher, first=1, last=3, bring=1, **{"hold 4": True})
        pupil.open(server.printed("Pupils"))
        assert "paused" in make_a_guess(pupil, 4)["trouble"]

        teacher.act("unpause")
        pupil.wait_for(lambda view: not view["trouble"])
        assert "You guessed 4" in said(make_a_guess(pupil, 4))
        view = pupil.turn_to("board").act("roll")
        assert (view["phase"], "closed this step" in view["trouble"]) == ("roll", True)
        pupil.open(PRODUCTS)
        assert pupil.lesson_path == LESSON

        # Not even saved work that says it has been seen.
        seen = {"format": "shutthebox/predict", "version": 1, "guess": 4, "revealed": True}
        pupil.turn_to("predict").act("hello", saved=json.dumps(seen))
        assert "will give the answer soon" in said(pupil.turn_to("reveal").act("reveal"))
        assert "answer is" not in json.dumps(pupil.socket.frames)
        # The teacher's own copy may be on the wall, so it is held too, though it is not paced.
        shown = Pupil(server.url)
        shown.fetch(server.printed("Teacher"))
        shown.open(LESSON)
        make_a_guess(shown, 4)
        assert shown.turn_to("board").act("roll")["phase"] != "roll"
        assert "will give the answer soon" in said(shown.turn_to("reveal").act("reveal"))
        teacher.act("give", place=4)
        shown.wait_for(lambda view: "soon" not in said(view))
        assert "The answer is 6" in said(shown.act("reveal"))
        shown.drop()
        pupil.wait_for(lambda view: "The answer is 6" in said(view))

        states_become(teacher, 1, ["done"])
        name = teacher.view["grid"]["table"]["rows"][0]["name"]
        teacher.act("open_pupil", name=name, step=2)
        pupil.turn_to("all-ways").act("pick", value=7)

        def sees_the_card(view):
            return view["grid"]["step"]["works"][0]["activities"][0]["view"]["sentence"] == "7"

        teacher.wait_for(sees_the_card)
        pupil.drop()
        teacher.drop()


def test_the_projector_has_no_nickname_no_early_answer_and_only_picked_words(
    server, teacher, join, tmp_path
):
    pupil, wall = join(), Pupil(server.url)
    assert pupil.fetch("/teacher/projector")[0] == 403
    assert pupil.fetch("/voila/render/class-work.ipynb")[0] == 404
    wall.open_as_the_projector(teacher)
    pupil.turn_to("quiz").act("check", values={"answer": "13"})
    states_become(teacher, 4, ["working"])
    name = teacher.view["grid"]["table"]["rows"][0]["name"]
    teacher.act("project", task="5.0")
    view = wall.wait_for(lambda view: view["spreads"])
    assert [bar["label"] for one in view["spreads"] for bar in one["bars"]] == ["13"]
    assert not any(words in json.dumps(view) for words in (name, "You need 9", "answer is"))
    view = json.dumps(wall.act("show_answer"))
    assert (name in view, "You need 9" in view, "The answer is 5" in view) == (False, True, True)

    # A late pupil is not kept waiting for a hunt that has been closed.
    make_a_guess(pupil, 4)
    assert not pupil.turn_to("reveal").view["primary"]["ready"]
    set_the_pace(teacher, first=3, last=3)
    pupil.wait_for(lambda view: view["primary"]["ready"])

    move(teacher, "products", "Products")
    pupil.leave()
    pupil.open(PRODUCTS)
    pupil.turn_to("explain").act("finish", values={"words": SECRET_WORDS})
    states_become(teacher, 7, ["done"])
    task = teacher.act("open_step", step=7)["grid"]["step"]["tasks"][0]
    teacher.act("project", task=task["buttons"][0]["action"]["task"])
    assert wall.wait_for(lambda view: "Why?" in view["title"])["quotes"] == []
    pupil.act("write", values={"words": "something rude"})
    teacher.act("open_pupil", name=name, step=7)
    teacher.act("project_work")
    assert "rude" not in json.dumps(wall.act("ping"))
    picked = task["quotes"][0]["button"]["action"]
    teacher.act("project_words", task=picked["task"], words=picked["words"])
    assert wall.wait_for(lambda view: view["quotes"])["quotes"] == [SECRET_WORDS]
    assert "rude" not in json.dumps(wall.view)

    (tick,) = re.findall(r"hold \d+", json.dumps(teacher.turn_to("steering").act("pace")))
    teacher.act("use_the_pace", values={"first": 0, "last": 7, "bring": None, tick: True})
    assert wall.wait_for(lambda view: not view["quotes"])["button"]["label"] == "Project it anyway"
    assert wall.act("project_anyway")["quotes"] == [SECRET_WORDS]

    # Steering is stored at once, and takes with it all that was waiting.
    teacher.turn_to("steering").act("pause")
    on_disk = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b'"done"' in on_disk
    assert not any(word in on_disk + server.output.encode() for word in (b"xylophonic", b"rude"))

    teacher.turn_to("desk").act("delete")
    teacher.act("confirm")
    assert wall.wait_for(lambda view: view["is_idle"])["quotes"] == []
    wall.drop()


def test_a_pupil_who_is_cut_off_is_not_here(teacher, join):
    _, gone = join(), join()
    teacher.turn_to("who-needs-me").wait_for(lambda view: "Here: 2 of 2" in json.dumps(view))
    gone.drop()
    assert teacher.wait_for(lambda view: "Here: 1 of 2" in json.dumps(view))


def test_a_contest_calls_everyone_to_the_board(teacher, join):
    pupil = join()
    set_the_pace(teacher, first=2, last=2, bring=2)
    teacher.turn_to("desk").act("start_round", values={"same_dice": True})
    told = json.loads(pupil.follow_the_teacher(LESSON).recv(REPLY_SECONDS))
    assert (told["open"], told["called_to"]) == ([0, 0], 0)


def test_a_class_with_no_lesson_chooses_moves_and_comes_back_after_a_kill(tmp_path):
    command = [*shutthebox("class", "--ip", "127.0.0.1"), "--data", tmp_path]
    with running(command) as server:
        teacher, pupil = at_the_desk(server), Pupil(server.url)
        assert (teacher.view["menu"]["label"], teacher.view["menu"]["value"]) == ("Lesson", "")
        pupil.html = pupil.fetch(server.printed("Pupils"))[1].decode()
        assert "when your teacher has chosen it" in pupil.html
        guide = pupil.follow_the_teacher("/")
        assert json.loads(guide.recv(REPLY_SECONDS))["elsewhere"] == ""
        move(teacher, "make-the-total", "Make the total")
        assert json.loads(guide.recv(REPLY_SECONDS))["elsewhere"] == LESSON
        teacher.turn_to("desk").act("new_round")
        rules = {
            one["name"]: one["value"] for one in teacher.view["dialog"]["sections"][1]["controls"]
        }
        teacher.act("start_round", values=rules | {"cards": 12, "same_rules": True})
        pupil.open(LESSON)
        dice, saved = pupil.act("roll")["dice"], pupil.frame["saved"]
        make_a_guess(pupil, 2)
        set_the_pace(teacher, first=0, last=1, bring=1)
        move(teacher, "products", "Products")
        assert pupil.turn_to("board").act("ping")["dice"] == dice
        teacher.act("pause")
        code = server.printed("Pupils").partition("?")[2]
        server.process.kill()
        pupil.drop()
        teacher.drop()
    with running(command) as server:
        cookies, teacher, pupil = pupil.cookies, at_the_desk(server), Pupil(server.url)
        pupil.cookies = cookies
        assert json.loads(pupil.follow_the_teacher(LESSON).recv(REPLY_SECONDS)) == RELOAD
        pupil.open(LESSON)
        assert server.printed("Pupils").endswith(code)
        guide = pupil.follow_the_teacher(LESSON)
        told = json.loads(guide.recv(REPLY_SECONDS))
        assert (told["paused"], told["elsewhere"]) == (True, PRODUCTS)
        move(teacher, "make-the-total", "Make the total")
        told = json.loads(guide.recv(REPLY_SECONDS))
        assert (told["paused"], told["elsewhere"], told["open"]) == (True, "", [0, 1])
        states_become(teacher, 1, ["done"])
        pupil.open(LESSON, saved={"board": saved})
        assert (pupil.view["dice"], len(pupil.view["cards"])) == (dice, 12)
        pupil.drop()
        teacher.drop()
