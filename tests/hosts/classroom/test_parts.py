"""The class server's door, limits, message filter and choice of address, with no server."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox.hosts.classroom.class_code import Door
from shutthebox.hosts.classroom.kernels.wire import V1, read_request
from shutthebox.hosts.classroom.network import address_for_pupils
from shutthebox.hosts.classroom.open_pages import TEACHER, OpenPage, OpenPages, most_pages
from shutthebox.hosts.ports import StartError
from tests import oracle


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.mark.parametrize("typed", ["012345", " 012 345 ", "012-345", "٠١٢٣٤٥", "\uff1012345"])
def test_a_code_is_taken_as_a_child_types_it(typed):
    assert Door("012345").knock("tablet", typed).admitted


def test_wrong_codes_slow_only_the_device_that_sends_them():
    clock = Clock()
    door, waits = Door("012345", clock), []
    for _ in range(10):
        clock.now += sum(waits[-1:])
        waits.append(door.knock("guesser", "12345").wait)
    assert waits == [0, 0, 0, 0, 2, 4, 8, 16, 30, 30]
    assert door.knock("guesser", "012345") == (False, 30)
    assert door.knock("neighbour", "012345").admitted
    clock.now += 30
    assert door.knock("guesser", "012345").admitted


class Page(OpenPage):
    def __init__(self, device):
        super().__init__(None, device)

    async def start(self, nickname):
        return ""

    def start_round(self, new):
        pass

    def limit(self, new):
        pass

    async def planned(self):
        return []

    def connect(self):
        self.hang_up, self.has_connected = lambda: None, True
        return self


class KernelPage(Page):
    HAS_A_KERNEL = True


def test_a_full_class_turns_away_newcomers_but_never_a_reload():
    pages, held = OpenPages(30, 37), [Page(f"device {n}").connect() for n in range(37)]
    assert all(map(pages.admit, held))
    assert (pages.is_full(False), pages.admit(Page("newcomer"))) == (True, False)
    assert pages.admit(Page("device 5").connect())
    assert [page.device for page in held if page.over] == ["device 5"]
    pages.left_alone(held[9])
    assert (pages.admit(Page("newcomer")), held[9].over) == (True, True)


def test_a_big_class_has_room_for_fewer_kernels_than_pages():
    pages = OpenPages(300, 125)
    admitted = [pages.admit(KernelPage(str(n)).connect()) for n in range(126)]
    assert (admitted.count(True), pages.admit(Page("newcomer"))) == (125, True)
    assert (pages.is_full(needs_a_kernel=True), pages.is_full(needs_a_kernel=False)) == (
        True,
        False,
    )


def test_the_teacher_takes_no_pupils_place_and_is_let_into_a_full_class():
    pages = OpenPages(1, 6)
    arrivals = [Page(device).connect() for device in (TEACHER, *"abcdef", TEACHER, "g")]
    assert [*map(pages.admit, arrivals)] == [True] * 8 + [False]
    assert not any(page.over for page in arrivals)


def test_abandoned_pages_end():
    clock = Clock()
    pages = OpenPages(4, 9, clock)
    playing, dropped, never_came, _ = held = [Page(device) for device in "abcd"]
    assert all(map(pages.admit, held))
    playing.connect()
    pages.left_alone(dropped.connect())
    pages.left_alone(never_came)
    for clock.now, over in ((29, []), (31, [dropped]), (91, [dropped, never_came])):
        pages.end_the_abandoned()
        assert [page for page in held if page.over] == over
    assert (pages.find(playing.id, "a"), pages.find(playing.id, "b")) == (playing, None)


@given(st.lists(st.integers(0, 9), max_size=60))
def test_no_order_of_arrivals_passes_the_limits(devices):
    pages, admitted = OpenPages(2, 7), []
    for device in map(str, devices):
        if pages.admit(page := Page(device)):
            admitted.append(page.connect())
        living = [page.device for page in admitted if not page.over]
        assert len(living) <= most_pages(2) == 7
        assert living.count(device) <= 3


def message(kind, channel="shell", **content):
    header = {"msg_type": kind, "msg_id": "1"}
    return json.dumps({"header": header, "channel": channel, "content": content})


def test_only_widget_messages_pass():
    assert read_request(message("comm_msg", comm_id="a"), None).content == {"comm_id": "a"}
    kinds = ("execute", "complete", "inspect", "history", "debug", "shutdown", "create_subshell")
    for refused in (
        *(message(f"{kind}_request", code="1") for kind in kinds),
        message("comm_msg", "control", comm_id="a"),
        message("comm_msg", comm_id="shutthebox.class"),
        message("comm_open", comm_id="a", target_name="jupyter.widget"),
        "[" * 100_000,
    ):
        assert read_request(refused, None) is None


@given(st.binary() | st.text() | oracle.any_json.map(json.dumps), st.sampled_from([V1, None]))
def test_noise_is_dropped(noise, protocol):
    assert read_request(noise, protocol) is None


def test_the_wi_fi_is_preferred_to_vpns_and_containers():
    found = {"127.0.0.1": "lo", "172.17.0.1": "docker0", "10.8.0.2": "tun0", "169.254.1.2": "eth1"}
    assert address_for_pupils(None, found | {"10.0.0.7": "eth0"}) == "10.0.0.7"
    found |= {"10.0.0.7": "eth0", "192.168.1.20": "Wi-Fi"}
    assert address_for_pupils(None, found) == "192.168.1.20"
    assert address_for_pupils("10.8.0.2", found) == "10.8.0.2"
    with pytest.raises(StartError, match=r"Its addresses are: 192\.168\.1\.20, 10\.0\.0\.7"):
        address_for_pupils("192.168.1.21", found)
    with pytest.raises(StartError, match="no network"):
        address_for_pupils(None, {"127.0.0.1": "lo"})
