"""How many pages a class admits, and when it ends them."""

from hypothesis import given
from hypothesis import strategies as st

from shutthebox.hosts.classroom.open_pages import TEACHER, OpenPage, OpenPages, most_pages
from shutthebox.teacher.store.books import Book


class Clock:
    now = 0

    def __call__(self):
        return self.now


class Page(OpenPage):
    def __init__(self, device):
        super().__init__(None, None if device == TEACHER else Book(1, (), device, True, ""))

    async def start(self, language):
        return ""

    def start_round(self, new):
        pass

    def limit(self, new):
        pass

    async def planned(self):
        return []

    def connect(self):
        self.close_socket, self.has_connected = lambda: None, True
        return self


class KernelPage(Page):
    HAS_A_KERNEL = True


def test_a_full_class_turns_away_newcomers_but_never_a_reload():
    pages, held = OpenPages(30, 37), [Page(f"device {n}").connect() for n in range(37)]
    assert all(map(pages.admit, held))
    assert (pages.is_full(False), pages.admit(Page("newcomer"))) == (True, False)
    assert pages.admit(Page("device 5").connect())
    assert [page.device for page in held if page.has_ended] == ["device 5"]
    pages.note_unconnected(held[9])
    assert (pages.admit(Page("newcomer")), held[9].has_ended) == (True, True)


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
    assert not any(page.has_ended for page in arrivals)


def test_abandoned_pages_end():
    clock = Clock()
    pages = OpenPages(4, 9, clock)
    playing, dropped, never_came, _ = held = [Page(device) for device in "abcd"]
    assert all(map(pages.admit, held))
    playing.connect()
    pages.note_unconnected(dropped.connect())
    pages.note_unconnected(never_came)
    for clock.now, over in ((29, []), (31, [dropped]), (91, [dropped, never_came])):
        pages.end_the_abandoned()
        assert [page for page in held if page.has_ended] == over
    assert (pages.find(playing.id, "a"), pages.find(playing.id, "b")) == (playing, None)


@given(st.lists(st.integers(0, 9), max_size=60))
def test_no_order_of_arrivals_passes_the_limits(devices):
    pages, admitted = OpenPages(2, 7), []
    for device in map(str, devices):
        if pages.admit(page := Page(device)):
            admitted.append(page.connect())
        living = [page.device for page in admitted if not page.has_ended]
        assert len(living) <= most_pages(2) == 7
