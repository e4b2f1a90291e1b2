"""A lesson's gallery card: a text cell of `Name: value` lines, which also holds its settings."""

import ast
import re
from typing import Any

from ... import pictures
from ...engine.checks import check_known
from ...engine.errors import SettingError
from ...engine.words import quoted
from ...runtime.sources import Cell

NAMES = (
    *("question", "ages", "minutes", "topic", "picture", "order"),
    *("practice", "challenge", "steps", "show code"),
)
_LINE = re.compile(r"\W*(?P<name>[\w ]+?)\** ?:\**(?P<value>.*)")


def card_of(notebook: dict[str, Any], cells: list[Cell]) -> dict[str, Any]:
    """Reads the card. The notebook's metadata supplies whatever the card's cell does not say."""
    stored = notebook["metadata"].get("shutthebox", {})
    card = {name.replace("_", " "): value for name, value in stored.items()}
    for cell in cells:
        if cell.is_the_card:
            # Text that was pasted may have other kinds of space, and of bullet.
            lines = (" ".join(line.split()) for line in cell.source.strip().splitlines()[1:])
            found = filter(None, map(_LINE.fullmatch, lines))
            written = {line["name"].lower(): line["value"].strip(" `") for line in found}
            check_known(written, NAMES, "line of a gallery card")
            card |= written
    return card


def is_on(card: dict[str, Any], name: str, usually: bool) -> bool:
    value = str(card.get(name, "")).lower()
    if value not in ("", "yes", "true", "on", "1", "no", "false", "off", "0", "none"):
        raise SettingError(f"After {name}, write yes or no, not {quoted(value)}.")
    return value in ("yes", "true", "on", "1") if value else usually


def order_of(card: dict[str, Any]) -> float:
    order = card.get("order", "")
    try:
        return float("inf" if order == "" else order)
    except ValueError:
        raise SettingError(f"After order, write a number, not {quoted(order)}.") from None


def picture_of(card: dict[str, Any]) -> pictures.Picture | None:
    """Draws the card's picture, such as `dice(4, 4)`. Nothing else in the notebook is run."""
    if not (call := card.get("picture")):
        return None
    try:
        drawn = _value_of(ast.parse(_as_code(call), mode="eval").body)
    except (SyntaxError, ValueError) as error:
        if isinstance(error, SettingError):
            raise
        drawn = None
    if not isinstance(drawn, pictures.Picture):
        raise SettingError(f"Write the picture like dice(4, 4), not {quoted(call)}.")
    return drawn


def _as_code(call: Any) -> str:
    """Metadata spells `dice(4, 4)` as ["dice", 4, 4]."""
    if isinstance(call, str):
        return call
    name, *given = call
    return f"{name}({', '.join(map(_as_code if name in ('above', 'beside') else repr, given))})"


def _value_of(node: ast.expr) -> Any:
    if not isinstance(node, ast.Call):
        return ast.literal_eval(node)
    name = ast.unparse(node.func).removeprefix("pictures.")
    check_known([name], [known for known in pictures.__all__ if known.islower()], "picture")
    keywords = {str(keyword.arg): _value_of(keyword.value) for keyword in node.keywords}
    return getattr(pictures, name)(*map(_value_of, node.args), **keywords)
