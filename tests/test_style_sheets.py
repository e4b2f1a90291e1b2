"""A page can mirror only if its styles say "start" and "end", and never "left" or "right"."""

import re
from pathlib import Path

import pytest

import shutthebox

PACKAGE = Path(shutthebox.__file__).parent
SHEETS = sorted(path for path in PACKAGE.rglob("*.css") if "built" not in path.parts)
ALLOWED = {
    # With a translate of -50%, this centres a thing, whichever way the page runs.
    "left: 50%",
    # A flying marker is moved by distances that are measured from the ring's left edge.
    "left: -0.9em",
    # The chevron of Lessons, which a rule for right to left turns round.
    "border-width: 0 0 2px 2px",
    # Chrome 105 has no logical float, so the language menu has a rule for each direction.
    "float: left",
    "float: right",
}
# Each gives the top, right, bottom and left.
FOUR_SIDES = re.compile(r"(scroll-)?(margin|padding)|inset|border-(width|style|color)")


def takes_a_side(name, value):
    # A calc() is one value, whatever spaces it has.
    while "(" in value:
        value = re.sub(r"\([^()]*\)", "", value)
    parts = value.removesuffix("!important").split()
    if {"left", "right"} & {*name.split("-"), *parts}:
        return True
    if name == "border-radius":
        top_left, top_right, bottom_right, bottom_left = (parts * 4)[:4]
        return top_left != top_right or bottom_left != bottom_right
    return bool(FOUR_SIDES.fullmatch(name)) and len(parts) == 4 and parts[1] != parts[3]


def one_sided_in(styles):
    bare = re.sub(r'/\*.*?\*/|"[^"]*"', "", styles, flags=re.DOTALL)
    declared = re.findall(r"([\w-]+): ([^;{}]+?)\s*[;}]", bare)
    return {f"{name}: {value}" for name, value in declared if takes_a_side(name, value)}


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_no_style_takes_a_side(sheet):
    assert one_sided_in(sheet.read_text(encoding="utf-8")) <= ALLOWED


@pytest.mark.parametrize(
    "style",
    [
        "margin-left: 1em",
        "right: 0",
        "text-align: left",
        "padding: 0 1em 0 calc(2em + 1px)",
        "border-radius: 0 1em 1em 0",
    ],
)
def test_one_that_does_is_found(style):
    assert one_sided_in(f"p {{ padding: 0 1em 2em; {style} }}") == {style}
