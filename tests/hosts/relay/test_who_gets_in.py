"""A hosted class is on the internet, beside a server that runs code."""

import re
import sys
from contextlib import ExitStack, closing
from html import unescape
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest
from websockets import InvalidStatus

from scripts.binder import TOKEN, like_binder
from scripts.hosted_class import HostedTeacher, class_processes
from scripts.pupils import Pupil
from shutthebox.hosts.classroom.server import ROUTES
from shutthebox.hosts.classroom.teacher_routes import square_for

BASE = "/user/x/shutthebox/class"
LESSON = "/voila/render/make-the-total.ipynb"
# Each address of the class server, below its base, by who may use it.
FOR_ANYONE = ["/", "/voila/static/voila.js"]
FOR_PUPILS = ["/shutthebox/", "/shutthebox/who", "/shutthebox/turn", LESSON]
FOR_PUPILS += ["/shutthebox/built/0/classroom.js"]
FOR_THE_TEACHER = [
    *(
        "/teacher",
        "/teacher/",
        "/teacher/projector",
        "/teacher/classes",
        "/teacher/classes/{class_id}",
    ),
    *("/teacher/classes/{class_id}/cards", "/teacher/classes/{class_id}/file"),
    *("/teacher/classes/{class_id}/spreadsheet", "/teacher/classes/{class_id}/pupils/{pupil}"),
    "/teacher/classes/{class_id}/practice",
    *("/teacher/periods/{period}", "/shutthebox/notes/make-the-total", "/shutthebox/printables"),
]
TEACHERS_SOCKETS = [
    *("/teacher/activities", "/teacher/projector/activities", "/teacher/copies"),
    *("/teacher/periods/{period}/activities", "/teacher/classes/{class_id}/practice/activities"),
]
GUIDE, OWN_SOCKET, OWN_SHUTDOWN = (
    "/shutthebox/guide",
    "/shutthebox/pages/{page}",
    "/voila/api/shutdown/{page}",
)
JUPYTERS = [
    *("api/kernels", "api/contents", "api/terminals", "api/sessions", "lab", "voila/tree"),
    *("files/lessons/play.ipynb", "voila/render/lessons/play.ipynb", "shutthebox/"),
    *("shutthebox/notes/products", "voila/files/lessons/solutions/best_play.py"),
]
OUTSIDERS = ("stranger", "pupil", "other_classs_pupil", "other_teacher")
SIGN_IN = "/user/x/login"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """Two Binders, each with a class and one pupil. Everyone is sent to the first."""
    with ExitStack() as stack:
        servers = [
            stack.enter_context(like_binder(sys.executable, tmp_path_factory.mktemp("binder")))
            for _ in range(2)
        ]
        teacher, other = (HostedTeacher(f"{server.url}/user/x/", TOKEN) for server in servers)
        for each in (teacher, other):
            each.start()
            stack.callback(each.drop)
        pupil, neighbour, others_pupil = (each.new_pupil() for each in (teacher, teacher, other))
        for each in (pupil, neighbour, others_pupil):
            stack.callback(each.drop)
        class_id = re.search(r"classes/(\d+)", teacher.fetch("/teacher/classes")[1].decode())[1]
        class_page = teacher.fetch(f"/teacher/classes/{class_id}")[1].decode()
        ids = {kind: re.search(rf"/{kind}s/(\d+)", class_page)[1] for kind in ("pupil", "period")}
        yield SimpleNamespace(
            server=servers[0],
            teacher=teacher,
            stranger=Pupil(teacher.start_page),
            pupil=pupil,
            neighbour=neighbour,
            other_classs_pupil=with_the_cookies_of(others_pupil, teacher.start_page),
            other_teacher=with_the_cookies_of(other, teacher.start_page),
            other_link=other.pupils_link,
            ids=ids | {"class_id": class_id, "page": neighbour.page_id},
        )


def with_the_cookies_of(owner, start_page):
    visitor = Pupil(start_page)
    visitor.cookies = dict(owner.cookies)
    return visitor


def ask(visitor, path, method="GET", body=None, **headers):
    """Makes one request, exactly as given, and follows no redirect."""
    cookie = "; ".join(map("=".join, visitor.cookies.items()))
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    with closing(HTTPConnection(visitor.host, timeout=60)) as connection:
        connection.request(method, path, body, {"Cookie": cookie, **visitor.headers, **headers})
        reply = connection.getresponse()
        reply.text = reply.read().decode(errors="replace")
        return reply


def is_refused(reply):
    sent_to = urlsplit(reply.headers.get("Location", "")).path
    return reply.status in (403, 404, 405) or (reply.status, sent_to) in [
        (302, SIGN_IN),
        (302, f"{BASE}/"),
    ]


def opens(visitor, path):
    try:
        visitor.connect(path).close()
    # The client follows a redirect to the sign-in page, which is no websocket.
    except (InvalidStatus, ValueError):
        return False
    return True


def test_these_lists_have_every_route(school):
    lists = (
        FOR_ANYONE,
        FOR_PUPILS,
        FOR_THE_TEACHER,
        TEACHERS_SOCKETS,
        [GUIDE, OWN_SOCKET, OWN_SHUTDOWN],
    )
    paths = [path.format(**school.ids)[1:] for each in lists for path in each]
    assert [
        route for route, _ in ROUTES if not any(re.fullmatch(route, one) for one in paths)
    ] == []


def test_the_teacher_reaches_all_of_hers(school):
    for path in FOR_THE_TEACHER:
        assert school.teacher.fetch(path.format(**school.ids))[0] == 200, path
    for path in TEACHERS_SOCKETS:
        assert opens(school.teacher, path.format(**school.ids)), path


@pytest.mark.parametrize("who", OUTSIDERS)
def test_nobody_else_reaches_the_teachers_pages_or_jupyter(school, who):
    visitor = getattr(school, who)
    ours = [BASE + path.format(**school.ids) for path in FOR_THE_TEACHER]
    starting = [f"{BASE}{query}" for query in ("", "?do=end", "?do=carry_on")]
    for path in (*ours, *starting, *(f"/user/x/{path}" for path in JUPYTERS)):
        for method in ("GET", "POST"):
            assert is_refused(ask(visitor, path, method)), (method, path)
    for path in TEACHERS_SOCKETS:
        assert not opens(visitor, path.format(**school.ids)), path


@pytest.mark.parametrize("who", OUTSIDERS)
def test_nobody_else_reaches_a_pupils_page(school, who):
    visitor = getattr(school, who)
    assert not opens(visitor, OWN_SOCKET.format(**school.ids))
    assert is_refused(ask(visitor, BASE + OWN_SHUTDOWN.format(**school.ids), "POST"))
    assert school.neighbour.act("hello")


@pytest.mark.parametrize("who", [one for one in OUTSIDERS if one != "pupil"])
def test_pupils_routes_need_this_periods_code(school, who):
    visitor = getattr(school, who)
    for path in FOR_PUPILS:
        for method in ("GET", "POST"):
            assert is_refused(ask(visitor, BASE + path, method)), (method, path)
    assert not opens(visitor, GUIDE)
    reply = ask(visitor, f"{BASE}/?{urlsplit(school.other_link).query}")
    assert (reply.status, reply.headers["Set-Cookie"]) == (403, None)
    assert "for another class" in reply.text


def test_a_pupil_finds_no_file_answer_or_kernel_below_the_class(school):
    for path in (
        *(f"/{path}" for path in JUPYTERS if path != "shutthebox/"),
        *("/voila/render/best-play.ipynb", "/voila/render/class-work.ipynb", "/../../api/contents"),
        *("/%74eacher", "//teacher", "/./teacher", "/shutthebox/built/0/..%2f..%2fcli.py"),
    ):
        assert is_refused(ask(school.pupil, BASE + path)), path
    assert not school.server.kernels()


def test_the_relays_own_headers_cannot_be_claimed(school):
    claims = {"Shutthebox_Role": "teacher", "X_Forwarded_For": "127.0.0.1"}
    assert ask(school.pupil, f"{BASE}/shutthebox/notes/products", **claims).status == 403


def test_another_account_on_the_machine_cannot_go_round_the_relay(school):
    (process,) = class_processes(school.server)
    (address,) = [
        one.laddr for one in process.net_connections() if one.status == psutil.CONN_LISTEN
    ]
    assert address.ip == "127.0.0.1"
    direct = with_the_cookies_of(school.pupil, f"http://127.0.0.1:{address.port}")
    for path in ("/", "/teacher", LESSON):
        assert ask(direct, BASE + path, Shutthebox_Role="teacher").status == 403
    assert TOKEN not in repr((process.environ(), process.cmdline()))


def test_another_site_can_act_as_nobody(school):
    for visitor, path, socket in (
        (school.teacher, "?do=end", "/teacher/activities"),
        (school.pupil, "/shutthebox/turn", GUIDE),
    ):
        for origin in ("https://elsewhere.test", "http://127.0.0.1:1", "null"):
            reply = ask(visitor, BASE + path, "POST", Origin=origin)
            assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (403, None)
            from_there = with_the_cookies_of(visitor, school.teacher.start_page)
            from_there.headers = visitor.headers | {"Origin": origin}
            assert not opens(from_there, socket)
        assert opens(visitor, socket)


def test_the_token_leaves_the_address_and_is_on_no_page_or_square(school):
    link = school.teacher.pupils_link
    for path in ("", "/teacher", "/teacher/projector"):
        reply = ask(school.stranger, f"{BASE}{path}?lang=es&token={TOKEN}")
        assert reply.headers["Location"] == f"{BASE}{path}?lang=es"
        assert reply.headers["Referrer-Policy"] == "same-origin"
    for path in ("/teacher", "/teacher/projector"):
        page = unescape(school.teacher.fetch(path)[1].decode())
        assert square_for(link) in page
        assert TOKEN not in page
    assert TOKEN not in link + school.pupil.html
    # Jupyter prints its own address as it starts. Nothing after that may have a secret in it.
    log = school.server.output.partition("Use Control-C")[2]
    assert TOKEN not in log
    assert link.partition("code=")[2] not in log


@pytest.mark.parametrize("path", ["", "/", "/teacher", "/teacher/classes", LESSON, "/nowhere"])
def test_every_page_runs_only_the_scripts_that_it_came_with(school, path):
    visitor = school.pupil if path in (LESSON, "/nowhere") else school.teacher
    replies = [ask(visitor, BASE + path) for _ in range(2)]
    policies = [reply.headers["Content-Security-Policy"] for reply in replies]
    nonce = re.match(r"default-src 'none'; script-src 'nonce-([\w-]{32,})';", policies[0])[1]
    assert nonce not in policies[1]
    scripts = re.findall(r"<script(?! type=\"application/json\")[^>]*>", replies[0].text)
    assert [tag for tag in scripts if nonce not in tag] == []
    assert "frame-ancestors 'none'" in policies[0]


@pytest.mark.parametrize(("scheme", "is_secure"), [("http", False), ("https,http", True)])
def test_cookies_keep_to_the_class_and_to_https(school, scheme, is_secure):
    query = urlsplit(school.teacher.pupils_link).query
    reply = ask(school.stranger, f"{BASE}/?{query}&lang=es", X_Forwarded_Proto=scheme)
    cookies = reply.headers.get_all("Set-Cookie")
    assert len(cookies) == 2
    for cookie in cookies:
        assert f"Path={BASE}/" in cookie.split("; ")
        assert ("Secure" in cookie.split("; ")) == is_secure
    page = ask(school.teacher, f"{BASE}/teacher", X_Forwarded_Proto=scheme).text
    assert ('data-copies="https://' in page) == is_secure


def test_wrong_codes_lock_nobody_out_and_the_code_has_eighty_bits(school):
    assert {ask(school.stranger, f"{BASE}/?code={n:020}").status for n in range(50)} == {403}
    assert re.search("code=[0-9a-f]{20}$", school.teacher.pupils_link)
    school.teacher.new_pupil().leave()
