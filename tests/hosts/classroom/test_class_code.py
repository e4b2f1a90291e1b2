import pytest

from shutthebox.hosts.classroom.class_code import CodeChecker


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.mark.parametrize("typed", ["012345", " 012 345 ", "012-345", "٠١٢٣٤٥", "\uff1012345"])
def test_a_code_is_taken_as_a_child_types_it(typed):
    assert CodeChecker("012345").check("tablet", typed).admitted


def test_wrong_codes_slow_only_the_device_that_sends_them():
    clock = Clock()
    checker, waits = CodeChecker("012345", clock), []
    for _ in range(10):
        clock.now += sum(waits[-1:])
        waits.append(checker.check("guesser", "12345").wait)
    assert waits == [0, 0, 0, 0, 2, 4, 8, 16, 30, 30]
    assert checker.check("guesser", "012345") == (False, 30)
    assert checker.check("neighbour", "012345").admitted
    clock.now += 30
    assert checker.check("guesser", "012345").admitted
