import pytest

from shutthebox import Rules
from shutthebox.teacher.class_results.contest import contest_panels
from shutthebox.teacher.entries import Entry

SCORES = {
    "Bold Fox": [9, 0, 40],
    "Calm Owl": [0],
    "Kind Bee": [1, 1, 1],
    "Swift Hare": [1, 2],
    "Merry Wren": [2, 0, 1],
}


@pytest.mark.parametrize(
    ("shut_wins", "standings"),
    [
        (False, {"1. Kind Bee": "3", "1. Merry Wren": "3", "3. Bold Fox": "49"}),
        (
            True,
            {
                "1. Calm Owl": "Shut the box",
                "2. Bold Fox": "Shut the box",
                "2. Merry Wren": "Shut the box",
                "4. Kind Bee": "3",
            },
        ),
    ],
)
def test_only_those_who_have_finished_are_ranked_and_ties_share_a_rank(shut_wins, standings):
    entries = [
        Entry(nickname, (score,), ("",), played=True, in_contest=True)
        for nickname, scores in SCORES.items()
        for score in scores
    ]
    (panel,) = contest_panels(entries, 3, Rules(shut_wins=shut_wins))
    assert [tuple(fact) for fact in panel["facts"]] == [*standings.items()]
    assert panel["note"].endswith(f"{len(standings)} finished so far.")
