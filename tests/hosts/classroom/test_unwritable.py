"""A class whose database cannot be written to for a while."""

import sqlite3
from contextlib import closing

from scripts.pupils import Pupil
from scripts.servers import running
from tests.hosts.classroom.commands import untried_class


def test_turns_are_kept_and_retried_and_printed_as_a_last_resort(tmp_path):
    with (
        running(untried_class("play", 1, "--data", tmp_path)) as server,
        closing(sqlite3.connect(tmp_path / "classes.sqlite3")) as other,
    ):
        teacher, pupil = Pupil(server.url), Pupil(server.url)
        teacher.open_as_the_teacher(server.printed("Teacher"))
        teacher.turn_to("desk")
        other.execute("BEGIN IMMEDIATE")
        pupil.open(server.printed("Pupils"))
        pupil.finish_a_turn()
        first = pupil.view["felt"]["score"]
        while "cannot be stored" not in teacher.view["trouble"]:
            teacher.socket.receive()
        assert f",{first}," in teacher.act("download")["download"]["text"]
        other.rollback()
        while teacher.view["trouble"]:
            teacher.socket.receive()
        assert other.execute("SELECT results FROM entries").fetchall() == [(f"[{first}]",)]

        other.execute("BEGIN IMMEDIATE")
        pupil.finish_a_turn()
        second = pupil.view["felt"]["score"]
        for one in (teacher, pupil):
            one.drop()
        server.process.terminate()
        server.process.wait()
        rows = server.output.partition("copy these lines")[2].splitlines()[3:5]
        assert [row.split(",")[6] for row in rows] == [first, second]
