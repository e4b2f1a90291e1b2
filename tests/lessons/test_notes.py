"""Holds every figure in the teacher notes to the package, or to brute force."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product

import pytest

from shutthebox import (
    CampRules,
    DiceGrid,
    FindAllWays,
    Predict,
    Quiz,
    Rules,
    camp_odds,
    duel,
    evaluate,
    questions,
    solve,
)
from shutthebox.games.box.designer.briefs import BRIEFS
from shutthebox.games.box.designer.figures import figures
from tests import oracle
from tests.lessons.reading import LESSONS, WITH_ACTIVITIES, WITH_NOTES, widgets_of
from tests.lessons.test_exercises import STRATEGY

ROLLS = list(product(range(1, 7), repeat=2))
SECTIONS = [
    "Why do this",
    "What you need",
    "Plan",
    "Key questions",
    "Common mistakes",
    "Support",
    "Extension",
    "Answers",
    "Suggested curriculum links",
]


def notes(name):
    return LESSONS[name].notes.read_text("utf-8")


def says(name, words):
    return words in " ".join(notes(name).split())


def table(name, section):
    text = notes(name).split(f"## {section}\n")[1].split("\n## ")[0]
    return re.findall(r"^\| (.*?) \| (.*) \|$", text, re.MULTILINE)[1:]


def assert_arithmetic_is_true(text):
    for left, right in re.findall(r"(\d+(?:\s[-+×−]\s\d+)+)\s=\s(\d+)\b(?!\s[+×−])", text):
        assert eval(" ".join(left.split()).replace("×", "*").replace("−", "-")) == int(right)


@pytest.mark.parametrize("name", WITH_NOTES)
def test_the_notes_are_complete_and_add_up(name):
    assert re.findall(r"^## (.*)", notes(name), re.MULTILINE) == SECTIONS
    assert sum(int(minutes) for minutes, _ in table(name, "Plan")) == int(LESSONS[name].minutes)
    assert_arithmetic_is_true(notes(name))


@pytest.mark.parametrize("name", WITH_ACTIVITIES)
def test_the_answers_are_the_lessons_own(name):
    answers = []
    for heading, widget in widgets_of(name):
        if isinstance(widget, Quiz):
            each = [one.answer_text for one in widget.questions]
            numbered = "; ".join(f"Q{place}: {one}" for place, one in enumerate(each, start=1))
            answers.append((heading, numbered if each[1:] else each[0]))
        elif isinstance(widget, Predict):
            answers.append((heading, widget.question.answer_text))
        elif isinstance(widget, DiceGrid):
            showing = widget._presenter.puzzle.showing
            good = sum(bool(oracle.allowed(3, showing, roll)) for roll in ROLLS)
            answers.append((heading, f"{good}/36"))
        elif isinstance(widget, FindAllWays):
            ways = oracle.allowed(3, widget._presenter.showing, (widget._presenter.total, 0))
            answers.append((heading, "; ".join("+".join(map(str, way)) for way in ways)))
    assert table(name, "Answers") == answers


@pytest.mark.parametrize(
    ("variation", "cards", "roll", "best", "name", "claim"),
    [
        (2, 9, (5, 4), (9,), "sum-and-difference", "adding is best"),
        (3, 9, (5, 3), (8,), "make-the-total", "the 8 alone is best"),
        (4, 12, (3, 6), (7, 11), "products", "7 + 11 = 18 is the best move"),
    ],
)
def test_the_moves_called_best_give_the_lowest_mean_score(
    variation, cards, roll, best, name, claim
):
    rules = Rules(variation, cards=cards, doubles_end_turn=False)
    every = Counter(rules.moves(rules.full_box, one) for one in ROLLS)

    @cache
    def mean(left):
        return sum(
            count
            * min((mean(left - {*move}) for move in moves if left >= {*move}), default=sum(left))
            for moves, count in every.items()
        ) / len(ROLLS)

    assert (
        min(rules.moves(rules.full_box, roll), key=lambda move: mean(rules.full_box - {*move}))
        == best
    )
    assert says(name, claim)


def test_sum_and_difference():
    pairs = {
        card: [
            pair
            for pair in combinations_with_replacement(range(1, 7), 2)
            if any(card in move for move in oracle.allowed(2, range(1, 10), pair))
        ]
        for card in (1, 5, 9)
    }
    assert pairs[9] == [(3, 6), (4, 5)]
    assert says(
        "sum-and-difference",
        f"with {len(pairs[5])} pairs of numbers, and card 1 with {len(pairs[1])}.",
    )
    gaps = Counter(abs(a - b) for a, b in ROLLS)
    assert says(
        "sum-and-difference",
        f"are {min(gaps)} to {max(gaps)}, and {gaps.most_common()[0][0]} comes",
    )


def test_products():
    assert set(range(1, 13)) - {a * b for a, b in product(range(1, 9), repeat=2)} == {11}
    assert says("products", f"3 rolls. The cards add up to {sum(range(13))}")
    left = set(range(1, 13))
    for roll, move in {(6, 6): (3, 10, 11, 12), (6, 5): (6, 7, 8, 9), (3, 4): (1, 2, 4, 5)}.items():
        assert move in oracle.allowed(4, left, roll)
        left -= set(move)
    assert not left


def test_ways_to_score():
    turns = questions.example_game().finished
    for scoring in ("sum", "concatenate", "digital"):
        assert says(
            "ways-to-score",
            "{}, {} and {} by".format(*(oracle.score(scoring, t.left, t.roll) for t in turns)),
        )
        assert says("ways-to-score", f"scores {oracle.score(scoring, {1, 4}, (6, 2))}")
    full = set(range(1, 7))
    assert all(oracle.allowed(3, full, roll) for roll in ROLLS)
    after_one = [full - set(move) for roll in ROLLS for move in oracle.allowed(3, full, roll)]
    assert says(
        "ways-to-score",
        f"the worst is {max(oracle.score('digital', left, ()) for left in after_one)}.",
    )


NINE = Rules(3, cards=9, doubles_end_turn=False)


def test_fix_the_game():
    listed = re.findall(
        r"^- (Match|Sum or|Make the|Multiply).*?, (\d) cards, (.*)",
        notes("fix-the-game"),
        re.MULTILINE,
    )
    assert len(listed) == 4
    for variation, (_, cards, rest) in enumerate(listed, start=1):
        rules = Rules(variation, "sum", int(cards), 6, "end the turn" in rest, "one die" in rest)
        assert round(1 / solve(rules).shut_chance) == 10
    eight, seven = (solve(Rules(4, cards=n, doubles_end_turn=False)).shut_chance for n in (8, 7))
    assert says("fix-the-game", f"shut {eight:.1%} of the time, but 7 cards only {seven:.1%}")


def test_invent_a_game():
    start, name = Rules(3, cards=9), "invent-a-game"
    designs = {
        "one_in_4": start.with_settings({"variation": "any_operation", "cards": 8}),
        "short": start.with_cards(6),
        "skill": start.with_settings({"variation": "any_operation", "doubles_end_turn": False}),
    }
    for key, rules in designs.items():
        assert BRIEFS[key].is_met(rules, figures(rules, True))
        assert not BRIEFS[key].is_met(start, figures(start, True))
    one_in_4, short, skill = map(solve, designs.values())
    assert says(name, f"8 cards is shut {one_in_4.shut_chance:.1%}")
    assert says(name, f"{short.odds().mean_rolls:.1f} rolls, and is shut {short.shut_chance:.1%}")
    pairs = product(
        skill.distribution.items(), evaluate(skill.rules, "random").distribution.items()
    )
    wins = sum(p * q * (1 if x < y else 0.5) for (x, p), (y, q) in pairs if x <= y)
    assert says(name, f"beats random play {wins:.1%}")
    assert figures(skill.rules, True).skill == pytest.approx(wins)


def test_what_are_the_chances():
    best, careless, name = solve(NINE), evaluate(NINE, "random"), "what-are-the-chances"
    assert says(
        name, f"box {best.shut_chance:.1%} of the time, and random play {careless.shut_chance:.1%}"
    )
    assert says(
        name,
        f"about {150 * best.shut_chance:.0f} shut boxes under best play, "
        f"and {150 * careless.shut_chance:.0f} under",
    )
    assert says(
        name, f"{best.mean_score:.1f} for best play, and {careless.mean_score:.1f} for random"
    )
    assert says(name, f"**Extension:** the {Counter(map(sum, ROLLS)).most_common()[0][0]}.")


def test_is_camp_dice_fair():
    three, two, long = (
        camp_odds(CampRules(*size)).win_chances for size in ((3, 3), (2, 3), (3, 10))
    )
    claim = "are {:.1%}, {:.1%} and {:.1%}. With 2 players they are {:.1%} and {:.1%}"
    assert says("is-camp-dice-fair", claim.format(*three, *two))
    assert says("is-camp-dice-fair", f"seat 1 has {long[0]:.1%} and seat 3 has {long[2]:.1%}")


def test_program_a_strategy():
    biggest, fewest, safest, best = (
        evaluate(NINE, one)
        for one in ("biggest_card", "fewest_cards", STRATEGY["my_strategy"], "best")
    )
    given = re.findall(r"\d+\.\d+", notes("program-a-strategy"))
    means = [f"{odds.mean_score:.3f}" for odds in (biggest, fewest, safest, best)]
    assert safest.mean_score < 11.3 < fewest.mean_score
    assert given == [
        "11.3",
        *means,
        *(f"{100 * odds.shut_chance:.2f}" for odds in (safest, biggest)),
    ]


def test_best_play():
    exact = solve(NINE, exact=True)
    values = re.findall(r"\{([\d, ]+)\}\sis\s([\d/]+)", notes("best-play"))
    assert len(values) == 7
    for cards, value in values:
        assert str(exact.mean_score_from(map(int, cards.split(",")))) == value
    low, shut = exact.rank({1, 2, 3, 4}, (2, 3))
    assert (low.move, shut.move) == ((2, 3), (1, 4))
    for one in (low, shut):
        assert says(
            "best-play", f"{float(one.mean_score):.2f} and shuts {float(one.shut_chance):.1%}"
        )
    risky, safe = duel(NINE).rank({2, 4, 6, 8}, (4, 6), ([3], []))
    assert says("best-play", f"only {safe.win_chance:.1%} of the time. Turning over 4 and 6")
    assert says("best-play", f"and wins {risky.win_chance:.1%}")
    assert says("best-play", f"so wins {duel(NINE).win_chances[1]:.1%}")
