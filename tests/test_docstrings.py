"""Every public name has a docstring with an example, and the example runs."""

import ast
import doctest
import inspect
from itertools import pairwise

import pytest

import shutthebox
from shutthebox import exercises, pictures, questions, strategies
from shutthebox.engine import rules
from shutthebox.runtime.page import Page

MODULES = shutthebox, exercises, pictures, questions, strategies
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in MODULES
    for name in module.__all__
} | {module.__name__: module for module in MODULES}


def docstring_of(name):
    """Unlike `inspect.getdoc`, this never takes a base class's docstring."""
    if name == "shutthebox.PRESETS":
        # A constant's docstring is the string after it, which only its source holds.
        for first, second in pairwise(ast.parse(inspect.getsource(rules)).body):
            if isinstance(first, ast.AnnAssign) and first.target.id == "PRESETS":
                return second.value.value
    return inspect.cleandoc(PUBLIC[name].__doc__ or "")


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_name_has_an_example_that_runs(name, tmp_path, monkeypatch):
    # It starts with no names, so an example must import what it uses.
    example = doctest.DocTestParser().get_doctest(docstring_of(name), {}, name, None, None)
    assert example.examples, f"{name} has no >>> example"
    monkeypatch.chdir(tmp_path)
    page, report = Page(), []
    with page.running():
        result = doctest.DocTestRunner(verbose=False).run(example, out=report.append)
    page.close()
    assert not result.failed, "".join(report)
