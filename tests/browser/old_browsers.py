"""Runs the tools in widgets/compatibility/, which need `npm --prefix widgets install`."""

import json
import subprocess
from functools import cache
from pathlib import Path

TOOLS = Path(__file__).parents[2] / "widgets" / "compatibility"


def check_compatibility(*paths):
    return subprocess.run(["node", TOOLS / "check.js", *paths], capture_output=True, text=True)


@cache
def as_ipados(version):
    """A script that takes away each feature that this release lacks."""
    gaps = subprocess.check_output(["node", TOOLS / "imitate.js", "safari_ios", version], text=True)
    # Playwright itself needs checkVisibility.
    return f"""{{
        const checkVisibility = self.Element?.prototype.checkVisibility;
        {gaps}
        if (checkVisibility) Object.assign(Element.prototype, {{ checkVisibility }});
    }}"""


def in_every_worker(script):
    """A script for one of the site's pages, which makes each of its workers run `script` first."""
    return f"""window.Worker = class extends Worker {{
        constructor(address, options) {{
            const first = encodeURIComponent({json.dumps(script)});
            super(address.replace(",", () => `,${{first}};`), options);
        }}
    }};"""
