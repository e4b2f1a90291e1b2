"""Nothing that the sheet reader or the class's chart says is left in English."""

import pytest

from shutthebox import ResultsError
from shutthebox.games.common.export import write_rules
from shutthebox.locale import translate_view
from shutthebox.runtime.rounds import FLAGS, Report
from shutthebox.teacher.class_results.live import LiveResultsPresenter
from shutthebox.teacher.class_results.presenter import ClassResultsPresenter, SentToTheTeacher
from shutthebox.teacher.store.database import open_database
from tests.driving import tap
from tests.made_up import english_left_in, language
from tests.teacher.class_results.test_presenter import choose, download, press, reloaded, upload
from tests.teacher.periods import a_period, book_on
from tests.teacher.sheets import test_reading
from tests.teacher.sheets.sheets import CAMP, NINE, read, read_typing


def left_in(view, *own_words):
    """Less what the teacher wrote, which is quoted as it is."""
    missed = english_left_in(view)
    for word in sorted(own_words, key=len, reverse=True):
        missed = [one.replace(word, "") for one in missed]
    return english_left_in([f" {one}" for one in missed])


def said_of(reading):
    reasons = [fate.reason for fate in reading.fates.values()]
    answers = [answer.label for one in reading.questions for answer in one.answers]
    return [*reasons, *answers, *(one.text for one in reading.questions)]


def cells_of(sheet):
    return [f"'{cell}'" for cell in sheet.replace(" / ", ",").replace(";", ",").split(",")]


@pytest.mark.parametrize(
    ("sheets", "rules"),
    [
        (test_reading.LISTS, NINE),
        (test_reading.SEATS, CAMP),
        ([sheet for sheet, *_ in test_reading.DOUBTFUL + test_reading.TO_SELECT], NINE),
        ([sheet for sheet, *_ in test_reading.DOUBTFUL_SEATS], CAMP),
    ],
)
def test_every_reason_question_and_answer(sheets, rules):
    for sheet in sheets:
        assert left_in(said_of(read(sheet, rules)), *cells_of(sheet)) == []


def test_slips_in_typing():
    for text in test_reading.SLIPS:
        assert (
            left_in(
                said_of(read_typing(text)),
                "'total'",
                "'Year'",
                "'Turn 1'",
                "'no'",
                "'absent'",
                "'Week'",
                "'Name Runde'",
                "'Runde'",
            )
            == []
        )


@pytest.mark.parametrize(
    "data",
    [
        b"score,rules\n3,variation=3 cards=12",
        b"score,rules\n3,markers=3",
        b"score,format\n3,shutthebox/results 3",
        b'Name,Score\nA,1\n"B,2\nC,3',
        b"Score,Frequency\n3,999999999999",
        b"PK\x03\x04",
        b"%PDF-1.7",
        b"",
    ],
)
def test_refusals(data):
    with pytest.raises(ResultsError) as refusal:
        read(data)
    assert left_in(str(refusal.value), "cards") == []


@pytest.mark.parametrize("rules", [NINE, CAMP])
def test_the_chart(rules):
    pool = ClassResultsPresenter(rules)
    views = [pool.view(), tap(pool, "reveal"), tap(pool, "add", values={"typed": ""})]
    views.append(tap(pool, "add", values={"typed": "3 2 99"}))
    views += [tap(pool, "accept"), press(pool, views[-1]["review"]["answers"][0])]
    views += [tap(pool, "accept"), tap(pool, "reveal"), tap(pool, "remove", entry=0)]
    views += [
        upload(pool, a=b"%PDF-1.7"),
        upload(pool, a="1\n2\n3"),
        upload(pool, a=download(pool)),
    ]
    views += [choose(pool, b="1\n2\n3\n3", c="2", d=b"%PDF-1.7"), tap(pool, "leave_out", sheet=1)]
    views += [tap(pool, "select", sheet=0, cell=cell) for cell in ("A1", "B3")]
    views += [tap(pool, "correct", sheet=0, line="Z", role="count"), tap(pool, "cancel")]
    views += [tap(pool, "add", values={"typed": "1 " * 201}), tap(pool, "upload", files=None)]
    views += [reloaded(pool, ClassResultsPresenter(rules)).view(), SentToTheTeacher(rules).view()]
    assert english_left_in([*views, pool.progress()]) == []


def test_a_download_has_no_language():
    pool = ClassResultsPresenter(NINE)
    tap(pool, "add", values={"typed": "3"})
    view = tap(pool, "download")
    assert translate_view(view, language())["download"]["text"] == view["download"]["text"]
    assert view["download"]["text"].startswith("from,score,id,rules,format\r\ntyped,3,")


@pytest.fixture
def store(tmp_path):
    with open_database(tmp_path) as database:
        yield a_period(database)[1]


def test_the_teachers_chart(store):
    chart = LiveResultsPresenter(store, lambda: NINE, lambda: store.round)
    views = [chart.view(), upload(chart, a="3\n4")]
    views.append(choose(chart, b="3\n4\n5"))
    store.start_round("board", {"turns": 1}, same_dice=True)
    for place, flags in enumerate([(), *((flag,) for flag in FLAGS)]):
        report = Report(
            round=store.round.id,
            rules=write_rules(NINE),
            turn="t",
            value=place + 2,
            flags=flags,
            in_contest=True,
            result_id="",
        )
        store.results.record(book_on(store, f"device {place}"), report)
    views += [chart.view(), tap(chart, "reveal"), tap(chart, "remove")]
    assert views[-3]["panels"][0]["title"] == "Lowest totals"
    # These two are the names that tick boxes send back.
    assert english_left_in(views) == ["real dice", "set by hand"]
    assert not english_left_in([view | {"controls": []} for view in views])
