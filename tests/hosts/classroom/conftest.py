import pytest

from scripts.pupils import Pupil


@pytest.fixture
def join(server):
    pupils = []

    def one_more(**more):
        pupils.append(Pupil(server.url))
        pupils[-1].open(server.printed("Pupils"), **more)
        return pupils[-1]

    yield one_more
    for pupil in pupils:
        pupil.leave()


@pytest.fixture
def teacher(server):
    teacher = Pupil(server.url)
    teacher.open_as_the_teacher(server.printed("Teacher"))
    yield teacher
    teacher.drop()
