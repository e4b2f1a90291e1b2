"""The site's Python is 32-bit, pruned and has another NumPy. It must still agree with this one."""

from inspect import getsource

import pytest

from shutthebox.hosts.site.in_browser.pickling import pickled, unpickled
from shutthebox.runtime.sources import read_cells
from shutthebox.runtime.work import Job
from tests.browser.site import random_play
from tests.lessons.reading import LESSONS, PROGRAMMING

pytestmark = pytest.mark.site

IN_THE_SITES_WORKER = """async (job) => {
    const about = JSON.parse(document.getElementById("stb-about").textContent);
    const script = `data:text/javascript,${encodeURIComponent(about.worker)}`;
    const worker = new Worker(script, { type: "module" });
    const ask = (message) => new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => {
            if (data.error) reject(data.error);
            else if (!("shareDone" in data)) resolve(data.answer);
        };
        worker.postMessage(message);
    });
    for (const name of [...about.first_packs, "maths", "sheets"]) {
        const { body } = await fetch(about.packs[name].path);
        const contents = new Response(body.pipeThrough(new DecompressionStream("gzip")));
        worker.postMessage({ type: "install", name, pack: await contents.arrayBuffer() });
    }
    await ask({ type: "prepare_for_jobs" });
    return ask({ type: "run_job", job });
}"""
FIGURES = """
from itertools import product
from shutthebox import CampRules, Rules, camp_odds, duel, evaluate, simulate, simulate_camp, solve

found = {}
for variation, scoring, cards in product((1, 2, 3, 4), ("sum", "concatenate", "digital"), (9, 12)):
    rules = Rules(variation=variation, scoring=scoring, cards=cards)
    best, at_random = solve(rules), evaluate(rules, "random")
    found[repr(rules)] = [best.shut_chance, best.mean_score, at_random.mean_score]
    for strategy in ("best", "random"):
        found[f"{rules} {strategy}"] = simulate(rules, strategy, 200, seed=7).scores.tolist()
classic = Rules(variation=3, cards=9, doubles_end_turn=False, one_die_when_low=True)
found["classic"] = list(solve(classic, exact=True).shut_chance.as_integer_ratio())
big = Rules(3, "digital", 20, dice=3, start=range(5, 21), one_die_choice=True)
pub, joined = Rules.preset("pub"), Rules(3, "digital", 20, dice=3, start=[3, 4, *range(12, 19)])
found["house"] = [solve(big).odds().mean_score, *duel(pub, 3).win_chances]
found["long scores"] = list(duel(joined).win_chances)
for place, rules in enumerate((big, pub, Rules(4, "concatenate", 14, dice=3))):
    for strategy in ("best", "random"):
        played = simulate(rules, strategy, 200, seed=7)
        found[f"house {place} {strategy}"] = [int(score) % 999_983 for score in played.scores]
for players, markers in ((3, 3), (4, 6), (6, 2), (9, 1)):
    rules = CampRules(players, markers)
    found[repr(rules)] = [*camp_odds(rules).win_chances, camp_odds(rules).mean_rolls]
    found[f"{rules} played"] = list(simulate_camp(rules, 500, seed=7).wins)
"""
EVERY_MODULE = """
import importlib, pathlib, shutthebox

top = pathlib.Path(shutthebox.__file__).parent
modules = [path.relative_to(top.parent).with_suffix("") for path in top.rglob("[a-z]*.py*")]
found = [".".join(path.parts) for path in modules]
for name in found:
    importlib.import_module(name)
"""
TRACEBACK = """
import traceback

try:
    1 / 0
except ZeroDivisionError:
    found = traceback.format_exc()
"""


def job_for(program):
    return Job(eval, ("exec(program, globals()) or found", {"program": program}), shared=False)


def found_on_the_site(site, visit, program):
    page = visit(f"{site}play.html")
    outcome = unpickled(page.evaluate(IN_THE_SITES_WORKER, pickled(job_for(program))))
    assert outcome.error is None
    return outcome.answer


def test_odds_and_seeded_simulations_equal_cpythons(site, visit):
    there, here = found_on_the_site(site, visit, FIGURES), job_for(FIGURES).run().answer
    # From github.com/UnaryPlus/shut-the-box-strategy.
    assert there["classic"] == [956177159, 9795520512]
    assert list(there) == list(here)
    for name, figures in here.items():
        assert there[name] == pytest.approx(figures, rel=1e-12), name


def test_every_lesson_answers_random_taps_as_it_does_in_cpython(site, visit):
    lessons = {
        name: [cell.source for cell in read_cells(lesson.path) if cell.is_run]
        for name, lesson in LESSONS.items()
        if name not in PROGRAMMING
    }
    program = f"{getsource(random_play)}\nfound = play_all({lessons})"
    there, here = found_on_the_site(site, visit, program), random_play.play_all(lessons)
    for name, log in here.items():
        assert len({saved for _, _, saved in log}) > 3, name
        assert there[name] == log, name


def test_nothing_that_our_modules_import_has_been_pruned(site, visit):
    assert "shutthebox.maths.solver" in found_on_the_site(site, visit, EVERY_MODULE)


def test_a_traceback_can_still_be_written(site, visit):
    assert found_on_the_site(site, visit, TRACEBACK).endswith("division by zero\n")
