import random
from fractions import Fraction

import pytest

from shutthebox import Game, Rules, SettingError, TooBigError, duel, solve
from shutthebox.maths.duels import Duel
from shutthebox.maths.table_cache import table_for
from tests import oracle
from tests.own_rules import Bonus, LowestCard

NINE = Rules(3, cards=9, doubles_end_turn=False)


def test_published_figures():
    # BuweiChen's solver for Yale's rules. docs/teachers/maths.md has the address.
    traditional = Rules.preset("traditional")
    first, second = duel(traditional.with_settings({"shut_wins": True})).win_chances
    assert (round(first, 6), round(second, 6)) == (0.502810, 0.497190)
    assert round(duel(traditional, turns=1).win_chances[0], 6) == 0.498050


@pytest.mark.parametrize("seed", range(70))
def test_a_duel_agrees_with_brute_force(seed):
    rules, luck = oracle.house_rules(seed, most_cards=4, most_sides=3), random.Random(seed)
    # Plain recursion is slow where there are many different totals.
    has_many_scores = rules.scores_the_dice and rules.sides**rules.dice > 4
    turns = luck.randint(1, 3 if rules.scoring == "count" else 1 if has_many_scores else 2)
    ours, theirs = duel(rules, turns), oracle.duel_of(rules, turns)
    full, throws = oracle.turn_of(rules)
    assert ours.win_chances[0] == pytest.approx(theirs(0, 0, 0)(full), abs=1e-12)

    # Any scores will do, even ones that these rules never give.
    played = luck.randrange(2 * turns)
    so_far = [luck.randint(1, luck.choice([5, 40])) for _ in range(played)]
    scores = so_far[::2], so_far[1::2]
    first = theirs(played, *map(sum, scores))
    showing = frozenset(luck.sample(sorted(full), luck.randint(1, len(full))))
    assert ours.win_chances_from(showing, scores)[0] == pytest.approx(first(showing), abs=1e-12)

    def for_the_player(chance):
        return pytest.approx(1 - chance if played % 2 else chance, abs=1e-12)

    by_dice = {dice: for_the_player(one) for dice, one in first.by_dice(showing).items()}
    assert dict(ours.rank_dice(showing, scores)) == by_dice
    for roll, moves in throws(showing)[max(by_dice)]:
        ranked = ours.rank(showing, roll, scores)
        assert dict(ranked) == {move: for_the_player(first(showing - set(move))) for move in moves}
        assert not moves or ranked[0].win_chance >= max(dict(ranked).values()) - 1e-12


def test_a_player_who_is_behind_gives_up_the_lowest_mean():
    # By hand, to beat a 3. From {2, 8}: a total of 8 or 10, or else 2 and then 8.
    # From {4, 6}: a total of 10, or else 4 and 6 in either order.
    assert solve(NINE).rank({2, 4, 6, 8}, (4, 6))[0].move == (2, 8)
    ranked = duel(NINE).rank({2, 4, 6, 8}, (4, 6), ([3], []))
    assert [one.move for one in ranked] == [(4, 6), (2, 8)]
    chances = Fraction(8 * 36 + 5, 36**2), Fraction(3 * 36 + 2 * 15, 36**2)
    assert [one.win_chance for one in ranked] == pytest.approx(chances)
    assert duel(NINE).win_chances_from(scores=([5], [5])) == (0.5, 0.5)
    assert duel(NINE).win_chances_from(scores=([10**30], [])) == (0, 1)


def test_real_games_agree():
    rules = Rules(3, cards=5, doubles_end_turn=False, one_die_choice=True, shut_wins=True)
    best, wins = duel(rules, 2), 0
    for seed in range(600):
        game = Game(rules, 2, 2, seed)
        while not game.over:
            scores = [*game.scores.values()]
            game.roll(count=best.rank_dice(game.showing, scores)[0].dice)
            if game.moves:
                game.turn_over(best.rank(game.showing, game.dice, scores)[0].move)
        wins += game.winners.count("Red") / len(game.winners)
    assert wins / 600 == pytest.approx(best.win_chances[0], abs=4 * 0.5 / 600**0.5)


def test_an_outlook_spares_another_process_the_later_turns(monkeypatch):
    rules, scores = Rules(3, "digital", 4), ([24], [])
    theirs = oracle.duel_of(rules, 2)(1, 24, 0)(frozenset({1, 3}))
    outlook, fresh = duel(rules, 2).outlook(), Duel(table_for(rules), 2)
    fresh.take_on(outlook)
    monkeypatch.setattr(Duel, "_solve_leads", None)
    assert fresh.win_chances_from({1, 3}, scores)[0] == pytest.approx(theirs)


def test_a_subclass_can_be_duelled():
    # One card and dice of two sides: a double one shuts the box, 1 time in 4, for the bonus.
    assert duel(Bonus(4, cards=1, sides=2, doubles_end_turn=False), 2).win_chances == (0.5, 0.5)
    assert 0 < duel(LowestCard(3, cards=4)).win_chances[0] < 1


@pytest.mark.parametrize(
    ("attempt", "error", "words"),
    [
        (lambda: duel(9), SettingError, "Give the rules"),
        (lambda: duel(NINE, 0), SettingError, "turns must be"),
        (lambda: duel(NINE).win_chances_from(scores=(3, 4)), SettingError, "scores so far"),
        (lambda: duel(NINE).win_chances_from(scores=([], [4])), SettingError, "take turns"),
        (lambda: duel(NINE).rank({1}, (1, 1), ([1], [4])), SettingError, "over"),
        (lambda: duel(Rules(3, "digital"), 5), TooBigError, "limit"),
        (lambda: duel(Rules(3, cards=20)), TooBigError, "limit"),
    ],
)
def test_what_is_refused(attempt, error, words):
    with pytest.raises(error, match=words):
        attempt()
