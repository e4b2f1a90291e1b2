"""The README's two commands install only versions that were tested, wherever the copy is."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import run

PROJECT = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]


def pins_in(text):
    """The version of each package that applies to this Python and this computer."""
    pins = [Requirement(line) for line in text.splitlines() if re.match(r"[\w.-]+==", line)]
    return {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==")
        for pin in pins
        if pin.marker is None or pin.marker.evaluate()
    }


PINS = pins_in(run.CONSTRAINTS.read_text("utf-8"))


def test_every_dependency_has_a_tested_version_within_its_range():
    for group in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()):
        for needed in map(Requirement, group):
            assert PINS[canonicalize_name(needed.name)] in needed.specifier, needed


def test_no_installed_file_is_deeper_than_the_script_allows_for():
    files = [str(file) for package in distributions() for file in package.files or ()]
    longest = max(len(rf"\Lib\site-packages\{file}") for file in files)
    assert 140 < longest <= run.LONGEST_PATH_IN_ENVIRONMENT


def test_a_deep_copy_on_windows_installs_where_every_path_fits(monkeypatch):
    home = Path("C:/Users/teacher")
    monkeypatch.setattr(Path, "home", lambda: home)
    shallow, deep = home / "shutthebox", home / ("OneDrive - a school with a long name/" * 3)
    assert run.environment_folder(shallow, on_windows=True) == shallow / ".venv"
    assert run.environment_folder(deep, on_windows=False) == deep / ".venv"
    one, other = (run.environment_folder(deep / name, on_windows=True) for name in "ab")
    assert one != other
    assert len(str(one)) + run.LONGEST_PATH_IN_ENVIRONMENT < 260


@pytest.mark.install
def test_the_script_installs_the_tested_versions_and_no_others(tmp_path):
    copy = tmp_path / "my lessons"
    left_out = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "tests")
    shutil.copytree(run.ROOT, copy, ignore=left_out)
    # An older release stands for the tested one, so that a later one is on offer.
    pins = re.sub(r"(?m)^segno==.*", "segno==1.6.0", run.CONSTRAINTS.read_text("utf-8"))
    (copy / "constraints.txt").write_text(pins, "utf-8")
    # Compiling would take most of the time. To pip, "0" turns it off.
    variables = {**os.environ, "PIP_COMPILE": "0"}
    subprocess.run([sys.executable, copy / "scripts/run.py", "--help"], env=variables, check=True)
    freeze = [copy / ".venv/bin/python", "-m", "pip", "freeze", "--exclude-editable"]
    installed = pins_in(subprocess.check_output(freeze, text=True))
    assert installed["segno"] == "1.6.0"
    assert installed.items() <= pins_in(pins).items()


def uv_compile(*arguments):
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml"]
    return subprocess.check_output([*command, *arguments], cwd=run.ROOT, text=True)


@pytest.mark.install
def test_the_constraints_name_every_package_that_is_needed(tmp_path):
    # uv keeps the versions that its output file has already.
    rewritten = Path(shutil.copy(run.CONSTRAINTS, tmp_path))
    uv_compile("--output-file", rewritten)
    assert rewritten.read_text("utf-8") == run.CONSTRAINTS.read_text("utf-8")


@pytest.mark.install
@pytest.mark.parametrize("python", ["3.11", "3.15"])
@pytest.mark.parametrize("platform", ["windows", "macos", "x86_64-apple-darwin"])
def test_no_tested_version_needs_a_compiler(platform, python):
    wheels = uv_compile(
        *("--no-config", "--extra=test", "--constraint=constraints.txt", "--only-binary=:all:"),
        *(f"--python-platform={platform}", f"--python-version={python}"),
    )
    assert f"voila=={PINS['voila']}" in wheels
