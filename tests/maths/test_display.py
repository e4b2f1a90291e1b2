"""Results show as tables and charts in a notebook, and are still plain data in code."""

import pickle
import re

import pytest
from IPython.core.formatters import DisplayFormatter

from shutthebox import CampRules, Rules, camp_odds, duel, evaluate, race, solve

RULES = Rules(variation=3, cards=9, doubles_end_turn=False)


@pytest.mark.parametrize(
    ("make", "shown", "charts"),
    [
        (lambda: solve(RULES).distribution, "<td>0</td><td>7.08", 1),
        (lambda: solve(RULES).odds("shut"), "7.1432%", 1),
        (lambda: evaluate(RULES, "best", exact=True, showing={7}), "16.6667% (1/6)", 1),
        (lambda: solve(Rules(3, cards=6, scoring="digital")).distribution, "<th>Score</th>", 1),
        (lambda: solve(RULES).rank({1, 2, 3}, (1, 2)), "<td>1 + 2</td><td>2.8333</td>", 0),
        (lambda: duel(RULES).rank({2, 8}, (4, 6), ([3], [])), "<td>2 + 8</td><td>100.0000%", 0),
        (lambda: camp_odds(CampRules(players=2, markers=1)), "<th>Seat</th>", 1),
        (lambda: race(RULES, "best", "random", turns=200, seed=1), "<th>Mean score</th>", 2),
    ],
)
def test_it_shows_with_no_long_floats(make, shown, charts):
    html = DisplayFormatter().format(make())[0]["text/html"]
    assert (shown in html, html.count("<img")) == (True, charts)
    assert not re.search(r"\.\d{5}", re.sub("<img.*?>", "", html))


def test_they_are_still_a_dictionary_and_a_list():
    chances, ranked = (
        evaluate(RULES, "best", showing={1}).distribution,
        solve(RULES).rank({3}, (1, 2)),
    )
    assert (chances, ranked) == ({1: pytest.approx(1)}, [((3,), 0, 1)])
    assert pickle.loads(pickle.dumps((chances, ranked))) == (chances, ranked)
