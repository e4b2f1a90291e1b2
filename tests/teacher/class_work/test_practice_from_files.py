"""A pupil's latest file replaces their others, but practice adds up over all of them."""

from tests.driving import tap
from tests.games.box.practice.test_moving_device import a_device_used_on, practise
from tests.lesson.hand_in.test_opening_a_file import open_file
from tests.practising import on_day
from tests.teacher.class_work.test_class_work import marked


def grid_of(*files):
    return marked(*files).view()["facts"]


def one_file_with_all_of(*files):
    """Open my file adds practice up by another route, so it gives the expected grid."""
    device = a_device_used_on()
    for _, text in files:
        open_file(device, text)
    return device.hand_in("Ann")


def test_a_child_who_carries_on_with_both_devices_keeps_the_practice_on_each():
    school, home = a_device_used_on(0), a_device_used_on()
    with on_day(0):
        open_file(home, school.hand_in("Ann")[1])
    practise(school, 1, 2, 3)
    practise(home, 4)
    with on_day(5):
        from_school = school.hand_in("Ann")
    with on_day(6):
        from_home = home.hand_in("Ann")
        expected = grid_of(one_file_with_all_of(from_school, from_home))
        assert grid_of(from_home) != expected
        assert grid_of(from_home, from_school) == expected


def test_separate_work_adds_up_only_while_the_teacher_says_that_it_is_one_pupils():
    devices, files = [a_device_used_on(0, 1, 2), a_device_used_on(3), a_device_used_on(4)], []
    for day, device in enumerate(devices, start=5):
        with on_day(day):
            files.append(device.hand_in("Ann"))
    with on_day(8):
        page = marked(*files)
        apart = page.view()["facts"]
        view = tap(page, "settle", doubt="name ann", is_one_pupil=True)
        assert view["facts"] == grid_of(one_file_with_all_of(*files)) != grid_of(files[-1])
        assert tap(page, "unsettle")["facts"] == apart
    assert [notice["text"] for notice in view["notices"]] == [
        "Only that pupil's latest file now counts. The practice in earlier files is kept.",
        "Replaced by a pupil's later work: 2 files. The practice in earlier files is kept.",
    ]
