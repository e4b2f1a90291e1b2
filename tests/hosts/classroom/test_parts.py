"""The class server's door, pool, message filter and choice of address, with no server."""

import asyncio
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox.hosts.classroom.door import Door
from shutthebox.hosts.classroom.network import address_for_pupils
from shutthebox.hosts.classroom.pool import Pool, most_pages
from shutthebox.hosts.classroom.wire import V1, read_request
from shutthebox.hosts.ports import StartError
from tests import oracle

LESSON, OTHER = Path("play.ipynb"), Path("products.ipynb")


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


class Page:
    def __init__(self, notebook):
        self.id, self.notebook, self.device = str(id(self)), notebook, ""
        self.hang_up, self.has_connected, self.over = None, False, False
        self.settled = asyncio.Event()
        self.settled.set()

    def connect(self):
        self.hang_up, self.has_connected = print, True
        return self

    def end(self):
        self.over = True


def warmed(pupils):
    clock, pages = Clock(), []
    pool = Pool(LESSON, pupils, lambda name: pages.append(Page(name)) or pages[-1], clock)
    for _ in range(pool.lacking):
        pool.warm_one()
    return pool, clock, pages


def test_a_full_class_turns_away_newcomers_but_never_a_reload():
    pool, _, pages = warmed(30)
    assert len(pages) == 33
    held = [pool.take(LESSON, f"device {n}").connect() for n in range(37)]
    assert held[:33] == pages[:33]
    assert pool.take(LESSON, "newcomer") is None
    assert pool.take(LESSON, "device 5").connect()
    assert [page.device for page in held if page.over] == ["device 5"]
    held[9].hang_up = None
    assert pool.take(OTHER, "newcomer").notebook == OTHER


def test_dropped_pages_end_and_are_replaced():
    pool, clock, _ = warmed(3)
    playing, dropped, never_came = pages = [pool.take(LESSON, device) for device in "abc"]
    playing.connect()
    dropped.connect().hang_up = None
    for clock.now, over in ((29, []), (31, [dropped]), (91, [dropped, never_came])):
        pool.tidy()
        assert [page for page in pages if page.over] == over
    assert (pool.find(playing.id, "a"), pool.find(playing.id, "b")) == (playing, None)
    assert len(pool.warm) == 2 + 3


@given(st.lists(st.tuples(st.sampled_from([LESSON, OTHER]), st.integers(0, 9)), max_size=60))
def test_no_order_of_arrivals_passes_the_limits(arrivals):
    pool, clock, pages = warmed(2)
    for notebook, device in arrivals:
        if page := pool.take(notebook, str(device)):
            page.connect()
        clock.now += device
        pool.tidy()
        living = [page.device for page in pages if not page.over]
        assert len(living) <= most_pages(2) == 7
        assert living.count(str(device)) <= 3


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
