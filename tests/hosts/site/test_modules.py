"""Which modules a site has. test_same_answers.py then imports every one in a browser."""

import sys

import pytest

import shutthebox
from shutthebox.hosts.site.contents import our_package
from shutthebox.hosts.site.in_browser.lesson import PACKS_FOR_A_JOB
from shutthebox.hosts.site.modules import (
    BUILT_IN,
    LEFT_OUT,
    is_among,
    module_of,
    pack_with,
    top_level_imports,
)

SOURCE = '''"""A docstring's lines may start with any word, such as
import and export, or
from here on.
"""
import json
import numpy.random as chance
from ..engine import rules
from .cards import (
    LOW,
    HIGH,
)
if TYPE_CHECKING:
    import tornado
'''


def sources():
    files = our_package().items()
    return {module_of(path): data.decode() for path, data in files if path.endswith(".py")}


def test_only_the_imports_that_run_on_loading_are_found():
    assert list(top_level_imports("shutthebox.games.pig", SOURCE)) == [
        "json",
        "numpy.random",
        "shutthebox.engine.rules",
        "shutthebox.games.cards.LOW",
        "shutthebox.games.cards.HIGH",
    ]


def test_every_public_name_but_the_gallery_is_on_the_site():
    homes = {
        name: getattr(getattr(shutthebox, name), "__module__", "") for name in shutthebox.__all__
    }
    assert [name for name, module in homes.items() if is_among(module, LEFT_OUT)] == ["Gallery"]


@pytest.mark.parametrize(
    "module",
    ["cli", "__main__", "hosts.classroom.app", "hosts.site.build", "locale.catalogue_files"],
)
def test_what_only_a_server_needs_is_left_out(module):
    assert f"shutthebox.{module}" not in sources()
    assert is_among(f"shutthebox.{module}", LEFT_OUT)


def test_each_standard_module_that_we_import_is_in_a_pack_that_every_site_has():
    missing = {
        (module, imported)
        for module, source in sources().items()
        for imported in top_level_imports(module, source)
        if imported.partition(".")[0] in sys.stdlib_module_names
        and not is_among(imported, BUILT_IN)
        and pack_with(imported) == "library"
    }
    assert missing == set()


@pytest.mark.parametrize("function", PACKS_FOR_A_JOB)
def test_each_job_that_needs_a_pack_of_its_own_still_has_that_name(function):
    assert any(f"\ndef {function}(" in source for source in sources().values())
