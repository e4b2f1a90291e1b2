"""Installs shutthebox and the tested versions of its libraries, then runs it. Needs only Python.

python3 scripts/run.py [serve | lab | ...]    the shutthebox command
python3 scripts/run.py test [PYTEST OPTIONS]  the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONSTRAINTS = ROOT / "constraints.txt"
OLDEST_PYTHON = (3, 11)
LONGEST_WINDOWS_PATH = 259
# JupyterLab has the longest paths. tests/test_run_script.py checks this figure.
LONGEST_PATH_IN_ENVIRONMENT = 170


def environment_folder(root: Path, on_windows: bool) -> Path:
    """Returns `.venv`, or a folder in the user's home if Windows would find that too deep."""
    usual = root / ".venv"
    if not on_windows or len(str(usual)) + LONGEST_PATH_IN_ENVIRONMENT <= LONGEST_WINDOWS_PATH:
        return usual
    return Path.home() / ".shutthebox" / hashlib.sha256(os.fsencode(root)).hexdigest()[:8]


VENV = environment_folder(ROOT, on_windows=os.name == "nt")
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: object, quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else None
    # As variables, these also reach the environment that pip builds in, under any version of pip.
    # pip would split a plain path at its spaces.
    tested_versions = dict.fromkeys(
        ["PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"], CONSTRAINTS.as_uri()
    )
    words, variables = list(map(str, command)), {**os.environ, **tested_versions}
    try:
        return subprocess.call(words, cwd=ROOT, env=variables, stdout=output, stderr=output) == 0
    except OSError:
        return False


def make_environment() -> None:
    if succeeds(PYTHON, "-m", "pip", "--version", quietly=True):
        return
    venv = (sys.executable, "-m", "venv", "--clear", VENV)
    if succeeds(*venv, quietly=True):
        return
    # Debian and Ubuntu leave out the part of venv that adds pip. Their own pip can add it.
    outer_pip = (sys.executable, "-m", "pip", "--python", PYTHON, "install", "--quiet", "pip")
    if not (succeeds(*venv, "--without-pip") and succeeds(*outer_pip)):
        sys.exit(f"Could not make {VENV}. On Debian or Ubuntu: sudo apt install python3-venv")


def install(extras: str) -> None:
    """Installs again only if something that installing copies has changed."""
    template = sorted(ROOT.glob("widgets/shutthebox/hosts/template/**/*.*"))
    copied = [path.read_bytes() for path in (ROOT / "pyproject.toml", CONSTRAINTS, *template)]
    digest = hashlib.sha256(b"".join([*copied, os.fsencode(ROOT)])).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing into {VENV}. This needs the internet, and a minute or two.", flush=True)
    make_environment()
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extras}"):
        sys.exit("Installing failed, for the reason above.")
    stamp.write_text(digest)


def hand_over(*arguments: str) -> None:
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    # Windows cannot replace a process, so this one waits and leaves Ctrl-C to the other.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(subprocess.call([str(PYTHON), *arguments]))


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"shutthebox needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    if arguments[:1] != ["test"]:
        install("")
        hand_over("-m", "shutthebox", *arguments)
    install("[test]")
    if not succeeds(PYTHON, "-m", "scripts.chromium"):
        sys.exit("The tests need Chromium. Install it, or set CHROMIUM to its path.")
    # The tests start Python hundreds of times, and pip compiles nothing in an editable install.
    succeeds(PYTHON, "-m", "compileall", "-q", "widgets/shutthebox")
    os.chdir(ROOT)
    hand_over("-m", "pytest", *arguments[1:])


if __name__ == "__main__":
    main(sys.argv[1:])
