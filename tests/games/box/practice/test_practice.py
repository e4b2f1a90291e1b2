import json
import re
from itertools import combinations
from math import prod
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutthebox import Practice, SettingError
from shutthebox.engine.errors import SaveError
from shutthebox.games.box.practice import choosing
from shutthebox.games.box.practice.choosing import Asked
from shutthebox.games.box.practice.progress import WAITS, Progress, Try, as_a_save
from shutthebox.games.box.practice.skills import FACTS, SKILLS
from shutthebox.runtime.class_line import Limits
from shutthebox.runtime.links import Visit
from shutthebox.runtime.marks import State
from tests import oracle
from tests.driving import said, tap
from tests.lessons.reading import LESSONS, WITH_NOTES
from tests.practising import (
    DAY,
    FIRST_DAY,
    fact_on,
    on_day,
    opened,
    play_puzzles,
    play_the_game,
    try_cards,
)

SAMPLE = Path(__file__).parents[3] / "samples" / "practice-v1.json"
EIGHT = FACTS["5+3"]
histories = st.lists(st.tuples(st.integers(0, 40), st.integers(0, 99), st.booleans()), max_size=30)


def progress_of(history, fact=EIGHT):
    tries = [Try(FIRST_DAY + day * DAY + second, is_right) for day, second, is_right in history]
    return Progress.merged([Progress({fact.key: tries} if tries else {})])


def wanted_by(key):
    """What the cards must add up to, by reading the key as arithmetic."""
    numbers = [*map(int, re.findall(r"\d+", key))]
    if "?" in key:
        return numbers[1] - numbers[0]
    if "-" in key:
        return numbers[0] - numbers[1]
    return prod(numbers) if "x" in key else sum(numbers)


def test_the_skills_have_all_of_their_facts():
    sizes = {name: len(skill.facts) for name, skill in SKILLS.items()}
    assert sizes == {
        "dots": 6,
        "bonds_to_5": 4,
        "adding": 21,
        "differences": 15,
        "bonds_to_10": 8,
        "bonds_to_12": 10,
        "totals": 16,
        "products": 15,
    }
    assert len(FACTS) == sum(sizes.values())


@pytest.mark.parametrize("key", FACTS)
def test_a_puzzle_takes_just_the_right_answers(key):
    fact = FACTS[key]
    free = sorted(fact.showing - set(fact.given))
    sizes = [1] if fact.is_one_card else [1, 2, 3]
    tries = [cards for size in sizes for cards in combinations(free, size)]
    right = [cards for cards in tries if fact.why_not(cards) is None]
    assert right == [cards for cards in tries if sum(cards) == wanted_by(key)]
    assert fact.answer in right
    assert fact.draw(fact.answer).description
    if "three cards" in fact.prompt:
        assert [len(cards) for cards in right] == [3]


@pytest.mark.parametrize(
    ("key", "card", "slip"),
    [
        ("5+3", 7, "One too few"),
        ("5+3", 5, "Used only one die"),
        ("4", 5, "Counted one too many"),
        ("6-2", 5, "One too many"),
        ("5-2", 7, "Added where the puzzle subtracts"),
        ("5-2", 6, "Chose neither the sum nor the difference"),
        ("4+?=10", 7, "One too many"),
        ("4+?=10", 1, "Too few"),
        ("3x3", 6, "Added where the rule multiplies"),
        ("4x3", 8, "One row out in the times table"),
    ],
)
def test_slips_are_the_engines(key, card, slip):
    assert FACTS[key].slip((card,)) == slip


@pytest.mark.parametrize("skill", SKILLS)
def test_a_child_who_knows_a_skill_passes_it_within_a_round(skill):
    practice = opened(skill)
    assert len(play_puzzles(practice)) == 12
    assert [*practice.whole.passed] == [skill]


@pytest.mark.parametrize("skill", SKILLS)
def test_one_careless_slip_still_passes_within_a_round(skill):
    practice = opened(skill)
    tap(practice, "next")
    fact = fact_on(practice)
    try_cards(practice, max(fact.showing - {*fact.given, *fact.answer}))
    try_cards(practice, *fact.answer)
    play_puzzles(practice)
    assert skill in practice.whole.passed


def test_with_no_skill_a_child_climbs_to_the_first_that_they_do_not_know():
    saved, wrong = (
        "",
        {fact.key: 11 for fact in SKILLS["bonds_to_12"].facts if fact.key[0] in "3458"},
    )
    wrong |= {"7+?=12": 6}
    for day in range(6):
        with on_day(day):
            practice = opened(saved=saved)
            play_puzzles(practice, wrong)
            saved = practice.save()
    assert [*practice.whole.passed] == [*SKILLS][:5]
    assert practice.view()["garden"] | {"label": ""} == {
        "flowers": 6,
        "stars": 5,
        "label": "",
        "seeds": 0,
        "sprouts": 0,
    }


def test_a_missed_fact_returns_in_the_round_and_the_next_day_with_its_picture():
    with on_day(0):
        practice = opened("adding")
        asked = play_puzzles(practice, {"6+5": 10})
    first = asked.index("6+5")
    assert asked[first + 3] == "6+5"
    with on_day(1):
        practice = opened("adding", practice.save())
        view = tap(practice, "next")
    assert (fact_on(practice).key, view["is_faint"]) == ("6+5", False)
    assert "ten frames" in view["picture"]["svg"]


def test_the_picture_fades_and_a_hint_brings_it_back():
    days = [(0, 0, False), (0, 60, True), (1, 0, True)]
    supports = [choosing.support_for(progress_of(days[:count]), EIGHT) for count in range(4)]
    assert supports == ["whole", "whole", "faint", "none"]
    with on_day(9):
        practice = opened("adding", as_a_save(progress_of(days)).replace("}}", "}" + NO_ROUND))
        assert not tap(practice, "next")["picture"]["svg"]
        assert tap(practice, "hint")["picture"]["svg"]
        assert tap(practice, "hint")["pointed_at"] == 8
    assert practice.whole.level(EIGHT) == 0
    assert practice.marks()[0].state == State.STUCK


NO_ROUND = ',"began":0,"asked":[],"puzzle":null,"game":null}'


@given(st.sampled_from([*SKILLS]), st.lists(st.booleans(), min_size=60, max_size=60), st.booleans())
def test_any_round_is_short_and_brings_in_few_facts(name, answers, reviews):
    progress, skill, outcomes = Progress(), SKILLS[name], iter(answers)
    for day in range(4):
        asked = []
        while not choosing.is_over(asked):
            now = FIRST_DAY + day * DAY + len(asked)
            fact = choosing.next_fact(progress, skill, asked, now, reviews)
            assert fact in skill.facts
            assert fact not in [one.fact for one in asked[-2:]]
            if fact.key not in progress.tries:
                assert len([one for one in skill.facts if progress.level(one) in (0, 1)]) < 4
            asked.append(Asked(fact, next(outcomes)))
            progress.add(Progress({fact.key: [Try(now, asked[-1].was_right)]}))
        assert 12 <= len(asked) <= 15


def level_by_hand(history):
    level = None
    for day in sorted({day for day, _, _ in history}):
        today = [is_right for _, _, is_right in sorted(one for one in history if one[0] == day)]
        one_up = 2 if level is None else min(level + 1, 5)
        level = one_up if all(today) else int(today[-1])
    return level


@given(histories)
def test_a_level_is_right_today_and_a_week_ago_though_old_tries_are_dropped(history):
    progress, last_day = progress_of(history), max((day for day, _, _ in history), default=0)
    for day in last_day, last_day - 6:
        earlier = progress.as_of(FIRST_DAY + day * DAY + 100)
        assert earlier.level(EIGHT) == level_by_hand([one for one in history if one[0] <= day])


@given(histories, st.integers(0, 40))
def test_merging_periods_gives_the_same_in_any_order_and_twice_over(history, split):
    early = progress_of([one for one in history if one[0] < split])
    late = progress_of([one for one in history if one[0] >= split])
    merged = Progress.merged([late, early, late])
    assert merged == Progress.merged([early, late])
    assert merged.level(EIGHT) == level_by_hand(history)
    assert Progress.from_saved(json.loads(json.dumps(merged.saved()))) == merged


def test_a_round_ends_with_a_real_game_and_a_reload_keeps_each_moment():
    practice = opened("differences")
    tap(practice, "next")
    tap(practice, "choose", card=4)
    assert opened("differences", practice.save()).view()["cards"] == practice.view()["cards"]
    tap(practice, "choose", card=1)
    tap(practice, "turn_over")
    play_puzzles(practice)
    rolled = tap(practice, "roll")
    practice = opened("differences", practice.save())
    assert practice.view()["dice"] == rolled["dice"]
    assert practice._game.game.rules.variation == 2
    if rolled["phase"] != "over":
        play_the_game(practice)
    assert said(tap(practice, "next")).startswith("You grew a flower!")
    assert practice.marks()[0].state == State.RIGHT_FIRST_TIME


def test_a_class_saves_only_this_periods_tries_and_the_teachers_skill_comes_first():
    with on_day(0):
        monday = opened("dots", in_class=True)
        play_puzzles(monday)
    with on_day(1):
        today = opened("dots", in_class=True, other_saves=[monday.save()], query="?skill=adding")
        assert (today.view()["garden"]["flowers"], today.finished) == (1, False)
        assert today.assigned_skill.name == "adding"
        today.limits = lambda: Limits(skill="products")
        asked = play_puzzles(today)
    assert json.loads(today.save())["progress"]["tries"].keys() == set(asked)
    assert all("x" in key for key in asked)


def test_a_clock_that_was_once_years_ahead_loses_nothing_and_blocks_nothing():
    with on_day(4000):
        practice = opened("bonds_to_5")
        play_puzzles(practice, {"2+?=5": 4})
    with on_day(0):
        practice = opened("bonds_to_5", practice.save())
        play_puzzles(practice)
        assert practice.marks()[0].slips == ()
    assert practice.view()["garden"]["flowers"] == 2
    assert [*practice.whole.passed] == ["bonds_to_5"]


@pytest.mark.parametrize("fact", FACTS.values(), ids=FACTS)
def test_a_saved_miss_is_refused_or_else_can_be_described(fact):
    for cards in (*combinations(range(14), 1), *combinations(range(8), 2), fact.answer):
        saved = {"tries": {fact.key: [[FIRST_DAY, *cards]]}, "passed": {}, "rounds": []}
        try:
            Progress.from_saved(saved)
        except SaveError:
            continue
        assert cards != fact.answer
        assert fact.slip(cards)


def test_a_wrong_skill_is_named():
    with pytest.raises(SettingError, match="bonds_to_10"):
        Practice("bonds")
    assert "'bonds', but the skills are dots" in opened(query="?skill=bonds").view()["trouble"]


def test_version_1_opens_years_later():
    with on_day(2000):
        practice = opened(saved=SAMPLE.read_text("utf-8"))
    garden = practice.view()["garden"]
    assert (garden["flowers"], garden["stars"], practice.view()["screen"]) == (2, 2, "garden")
    assert practice.whole.saved() == json.loads(SAMPLE.read_text("utf-8"))["progress"]


@given(st.data())
def test_a_damaged_save_is_refused_or_can_be_played(data):
    saved = json.loads(SAMPLE.read_text("utf-8"))
    part = data.draw(st.sampled_from([saved, saved["progress"], saved["progress"]["tries"]]))
    part[data.draw(st.sampled_from([*part]))] = data.draw(oracle.any_json)
    with on_day(1):
        practice = opened()
        if not practice.arrive(Visit(saved=json.dumps(saved), other_saves=[json.dumps(saved)])):
            assert "could not be opened" in practice.view()["trouble"]
        assert tap(practice, "next")["speech"]
        assert practice.marks()


def test_the_notes_give_the_rule_that_is_used():
    notes = " ".join(LESSONS["practice"].notes.read_text("utf-8").split())
    assert "due after {}, {}, {}, {} or {} days".format(*WAITS[1:]) in notes
    figures = choosing.GAP, choosing.LEAST_SUCCESS, choosing.MOST_WEAK, choosing.REVIEW_EVERY
    assert (*figures, choosing.TO_PASS_AT_SIGHT) == (2, 3 / 5, 4, 4, (5, 8))


@pytest.mark.parametrize("name", WITH_NOTES)
def test_each_lesson_ends_with_a_skill_or_a_challenge_from_its_notes(name):
    lesson = LESSONS[name]
    notes = " ".join(lesson.notes.read_text("utf-8").lower().split())
    assert lesson.practice in SKILLS or (lesson.challenge and lesson.challenge.lower() in notes)


def test_the_puzzle_that_the_hand_solves_does_not_count_as_known():
    practice = opened("adding")
    assert tap(practice, "next")["pointed_at"] == 2
    try_cards(practice, 2)
    assert practice.whole.tries == {}
    assert tap(practice, "next")["pointed_at"] is None
