"""`shutthebox check`: runs lessons, and says where each can be taught and what is wrong with it."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import NamedTuple

from ..lesson.gallery.lessons import Lesson, lessons_in
from ..runtime.sources import Cell, is_for_programming, read_cells
from .classroom.trial import LONGEST_FIRST_RUN_SECONDS, why_kernels
from .site.lessons import NOTEBOOKS_AT_ONCE, ready_for_the_site
from .site.own_links import OwnLinks
from .site.read_only import outputs_of
from .site.trial import LONGEST_SECONDS, CannotRunError
from .trial.findings import Findings
from .trial.parent import trial_runs
from .typesetting import not_typeset

# A lesson that tosses a coin for its question looks the same in all of these once in 2,048 checks.
PROCESSES, RUNS_IN_EACH = 2, 6
QUICK_SECONDS = 1


class Report(NamedTuple):
    # Each host, and whether the lesson can be taught there. Empty if the lesson does not run.
    hosts: dict[str, str]
    faults: list[str]
    # What may well be meant, but often is not.
    doubts: Sequence[str] = ()


def check(lessons: list[Lesson]) -> bool:
    """Prints a report on each lesson, and says whether all are sound."""
    faulty = 0
    with ThreadPoolExecutor(NOTEBOOKS_AT_ONCE - 1) as pool:
        for lesson, report in zip(lessons, pool.map(report_on, lessons), strict=True):
            print(lesson.path.name)
            for host, verdict in report.hosts.items():
                print(f"  {host + ':':<30}{verdict}")
            for fault in report.faults:
                print(f"  To fix: {fault}")
            for doubt in report.doubts:
                print(f"  To look at: {doubt}")
            print(flush=True)
            faulty += bool(report.faults)
    print(f"Lessons to fix: {faulty} of {len(lessons)}." if faulty else "Nothing needs fixing.")
    return not faulty


def report_on(lesson: Lesson) -> Report:
    if lesson.problem:
        return Report({}, [lesson.problem])
    runs, faults = [*_runs_of(lesson)], [*_faults_in_the_text(lesson)]
    if failure := next((run.failure for run in runs if run.failure), None):
        try:
            outputs_of(lesson.path)
        except CannotRunError as error:
            # Plain Python also gives the line, but stops sooner at a magic such as %time.
            is_a_magic = failure.error_type == "SyntaxError" and "SyntaxError" not in str(error)
            return Report({}, [str(error) if is_a_magic else failure.in_words, *faults])
        if lesson.asks_questions:
            faults.append(f"{failure.in_words}. Only Jupyter can run that, so Class work cannot.")
    else:
        faults += _faults_in_the_questions(lesson, runs)
    doubts = [*_doubts_about(lesson)]
    if not (failure or runs[0].has_hand_in or runs[0].questions):
        doubts.append(
            "There is no Hand in. To collect pupils' games as homework, end with HandIn()."
        )
    return Report(_hosts_for(lesson), faults, doubts)


def _runs_of(lesson: Lesson) -> Iterator[Findings]:
    """Runs it in more than one process, as the order of a set of words differs between them."""
    for _ in range(PROCESSES):
        with trial_runs(lesson.path, LONGEST_SECONDS) as runs:
            for count, run in enumerate(islice(runs, RUNS_IN_EACH)):
                yield run
                if run.failure:
                    return
                if count and run.seconds > QUICK_SECONDS:
                    break


def _faults_in_the_text(lesson: Lesson) -> Iterator[str]:
    if lesson.card_problem:
        yield lesson.card_problem
    for number, cell in enumerate(read_cells(lesson.path), start=1):
        for maths in not_typeset(cell.words):
            yield f"cell {number}: {maths} cannot be typeset, so pupils would see it as it is."
        for statement in _parsed(cell).body[:-1]:
            if re.match(
                r"(Question|Order|Sort|Quiz|Predict|Explain|questions\.\w+)\(",
                ast.unparse(statement),
            ):
                yield (
                    f"cell {number}, line {statement.lineno}: A cell shows only its last line, so "
                    "pupils would not see this. Give it a cell of its own, or put both in a Quiz."
                )


def _doubts_about(lesson: Lesson) -> Iterator[str]:
    for number, cell in enumerate(read_cells(lesson.path), start=1):
        for node in ast.walk(_parsed(cell)):
            match node:
                case ast.Call(ast.Name("Question"), [_, ast.Constant(float(answer))], keywords):
                    is_typed = {"choices", "tolerance"}.isdisjoint(one.arg for one in keywords)
                    if is_typed and 0 < answer < 1:
                        yield (
                            f"cell {number}, line {node.lineno}: {answer} asks for a probability, "
                            f'which may be rounded. For a plain decimal, write "{answer}".'
                        )
                case ast.Constant(str(text)) if "Markdown" not in cell.source:
                    # Python reads the start of \frac and of \times as a control character.
                    if re.search(r"\$[\\\f\t].*\$", text):
                        yield f"cell {number}, line {node.lineno}: Only text cells are typeset."


def _parsed(cell: Cell) -> ast.Module:
    try:
        return ast.parse(cell.source if cell.is_run else "")
    except SyntaxError:
        # Running the lesson reports this.
        return ast.parse("")


def _faults_in_the_questions(lesson: Lesson, runs: list[Findings]) -> Iterator[str]:
    first, *others = runs
    code = [cell.source for cell in read_cells(lesson.path) if cell.is_run]
    for number, editions in enumerate(first.editions, start=1):
        if any(other.editions[number - 1] != editions for other in others):
            yield (
                f"cell {number}: Its questions differ from one run to the next, so homework "
                "cannot be marked. Use fixed numbers, or call random.seed(1) first."
            )
    if first.questions and not first.has_hand_in:
        yield "There is no Hand in, so pupils cannot give you their answers. End with HandIn()."
    elif first.questions and is_for_programming(code):
        yield (
            "Its Hand in saves only the functions, so answers to its questions would never reach "
            "you. Put the questions in a lesson of their own."
        )


def _hosts_for(lesson: Lesson) -> dict[str, str]:
    with trial_runs(lesson.path, LONGEST_FIRST_RUN_SECONDS) as runs:
        why = why_kernels(runs)
    return {
        "JupyterLab, and served pages": "yes",
        "A class on a laptop": f"yes, with a kernel for each pupil, as {why}" if why else "yes",
        "A class on Binder or a hub": f"no, as {why}" if why else "yes",
        "The site": _on_the_site(lesson),
    }


def _on_the_site(lesson: Lesson) -> str:
    folder = lesson.path.parent
    links = OwnLinks(folder, lessons_in(folder), for_teachers=False)
    try:
        # The site's own list of modules would need a download. It is nearly the same as this one.
        ready_for_the_site(tuple(sys.stdlib_module_names), links, lesson)
    except CannotRunError as error:
        return f"no. {error}"
    return "only to read, as it shows its code" if lesson.shows_code else "yes"
