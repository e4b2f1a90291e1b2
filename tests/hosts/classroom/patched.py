"""Runs the command after some code of a test's own, such as code that imposes a system's limit."""

import sys


def after(code, command):
    """`command` starts with "python -m shutthebox"."""
    program = f"{code}\nimport sys\nfrom shutthebox.cli import main\nsys.exit(main())"
    return [sys.executable, "-c", program, *map(str, command[3:])]
