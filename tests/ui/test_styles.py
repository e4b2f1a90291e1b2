"""Every activity's styles end up in one sheet, so a class that two of them name would clash."""

import re
from collections import Counter
from pathlib import Path

import shutthebox

PACKAGE = Path(shutthebox.__file__).parent
SHARED = ("games/common/*.css", "lesson/*.css", "ui/widget.css", "ui/pane.css", "ui/dialog.css")
SHEETS = [sheet for pattern in ("*/**/styles.css", *SHARED) for sheet in PACKAGE.glob(pattern)]
A_CLASS_ALONE = re.compile(r"^(?:\.stb-root )?\.(stb-[\w-]+) *[{,]", re.MULTILINE)


def test_no_two_activities_style_the_same_class():
    owners = Counter(
        name for sheet in SHEETS for name in set(A_CLASS_ALONE.findall(sheet.read_text("utf-8")))
    )
    assert "stb-seat" in owners
    assert [name for name, count in owners.items() if count > 1] == []
