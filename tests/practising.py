"""Plays Practice with no browser, at any time of a made-up year."""

from contextlib import contextmanager
from unittest.mock import patch

from shutthebox.games.box.practice.presenter import PracticePresenter
from shutthebox.games.box.practice.skills import SKILLS
from shutthebox.runtime.class_line import Limits
from shutthebox.runtime.links import Visit
from tests.driving import tap

FIRST_DAY, DAY = 1_790_000_000, 86_400


@contextmanager
def on_day(number):
    with patch("time.time", return_value=FIRST_DAY + number * DAY):
        yield


def opened(skill=None, saved="", in_class=False, **visit):
    practice = PracticePresenter(SKILLS.get(skill))
    if in_class:
        practice.limits = Limits
    assert practice.arrive(Visit(saved=saved, **visit))
    return practice


def fact_on(practice):
    return practice._puzzle.fact


def try_cards(practice, *cards):
    for card in cards:
        tap(practice, "choose", card=card)
    return tap(practice, "turn_over")


def play_puzzles(practice, wrong_answers=None):
    """Plays from the garden to the game. Gives each fact's key, in the order asked."""
    asked = []
    while tap(practice, "next")["screen"] == "puzzle":
        fact = fact_on(practice)
        asked.append(fact.key)
        if fact.key in (wrong_answers or {}):
            try_cards(practice, wrong_answers[fact.key])
        assert try_cards(practice, *fact.answer)["message"]["tone"] == "good"
    return asked


def play_the_game(practice):
    while (view := tap(practice, "roll"))["phase"] != "over":
        try_cards(practice, *practice._game.game.moves[0])
    return view
