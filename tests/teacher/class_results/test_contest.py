import pytest

from shutthebox import Rules
from shutthebox.teacher.class_results.contest import contest_panels
from shutthebox.teacher.entries import Entry

SCORES = {
    "Bold Fox": [9, 0, 40],
    "Calm Owl": [0],
    "Kind Bee": [1, 1, 1],
    "Swift Duck": [1, 2],
    "Merry Rabbit": [2, 0, 1],
}


@pytest.mark.parametrize(
    ("shut_wins", "standings"),
    [
        (False, {"1. 🐝\xa0Kind Bee and 🐰\xa0Merry Rabbit": "3", "3. 🦊\xa0Bold Fox": "49"}),
        (
            True,
            {
                "1. 🦉\xa0Calm Owl": "Shut the box",
                "2. 🦊\xa0Bold Fox and 🐰\xa0Merry Rabbit": "Shut the box",
                "4. 🐝\xa0Kind Bee": "3",
            },
        ),
    ],
)
def test_only_those_who_have_finished_are_ranked_and_ties_share_a_rank(shut_wins, standings):
    entries = [
        Entry(nickname, (score,), ("",), pupils=(1,), in_contest=True)
        for nickname, scores in SCORES.items()
        for score in scores
    ]
    (panel,) = contest_panels(entries, 3, Rules(shut_wins=shut_wins))
    assert [tuple(fact) for fact in panel["facts"]] == [*standings.items()]
    assert panel["note"].endswith(f"{len(standings) + 1} finished so far.")


def test_a_whole_class_that_ties_takes_one_line():
    entries = [Entry(f"Pupil {n}", (7,), ("",), pupils=(n,), in_contest=True) for n in range(30)]
    (panel,) = contest_panels(entries, 1, Rules())
    assert dict(panel["facts"]) == {
        "1. 🐾\xa0Pupil 0, 🐾\xa0Pupil 1, 🐾\xa0Pupil 2 and 27 more": "7"
    }
