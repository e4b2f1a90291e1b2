"""With a big box, the lab's work goes on beside the page, and gives what it would have at once."""

from shutthebox import Rules
from shutthebox.engine.errors import GameError
from shutthebox.games.box.lab import BoxLabPresenter
from shutthebox.games.common.lab.runs import play_runs
from shutthebox.runtime.links import Visit
from shutthebox.runtime.work import TOO_SLOW, Outcome, Pending, at_once
from tests.driving import said, tap

BIG = Rules(1, cards=20)


def long_work_gives(outcome):
    def fetch(job, long):
        if long:
            return outcome
        assert job.function is not play_runs
        return at_once(job)

    return fetch


def busy_lab():
    lab = BoxLabPresenter(BIG, ["biggest_card"], 1)
    lab.work.fetch = long_work_gives(Pending())
    return lab


def test_runs_wait_their_turn_while_the_page_answers_and_none_is_lost():
    lab, patient = busy_lab(), BoxLabPresenter(BIG, ["biggest_card"], 1)
    for count in (10, 100):
        assert "will take a moment" in said(tap(lab, "run", count=count))
        tap(patient, "run", count=count)
    assert "will take a moment" in said(tap(lab, "download"))
    reloaded = busy_lab()
    assert reloaded.arrive(Visit(saved=lab.save()))
    for one in (lab, reloaded):
        one.work.fetch = at_once
        assert one.view()["progress"] == "110 turns"
        assert one.view()["charts"] == patient.view()["charts"]


def test_the_charts_stay_while_the_exact_answer_is_worked_out():
    lab = BoxLabPresenter(BIG, ["biggest_card"], 1)
    charts = tap(lab, "run", count=100)["charts"]
    lab.work.fetch = long_work_gives(Pending())
    view = tap(lab, "reveal")
    assert (view["charts"], "will take a moment" in said(view)) == (charts, True)
    lab.work.fetch = long_work_gives(Outcome(error=GameError(TOO_SLOW)))
    assert (lab.view()["charts"], said(lab.view())) == (charts, TOO_SLOW)
    lab.work.fetch = at_once
    assert said(lab.view()).endswith("the exact chance of shutting is 0%.")


def test_a_function_that_proves_too_big_once_asked_gets_estimates():
    def most_sets(roll, cards):
        return hash((roll, cards)) % 4 > 0

    lab = BoxLabPresenter(Rules(most_sets, sides=7, doubles_end_turn=False), ["biggest_card"], 1)
    tap(lab, "run", count=100)
    assert "too big to work out exactly" in tap(lab, "reveal")["panels"][0]["note"]
