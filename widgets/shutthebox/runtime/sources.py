"""All that is needed in order to run a lesson again, and so to mark work on it."""

from typing import Any, NamedTuple, Self

from ..locale.serialisation import from_json, to_json
from .cells import Cell
from .outline import Outline, outline_of


class LessonSource(NamedTuple):
    name: str
    title: str
    # Each cell's code. A cell of words has none.
    code: tuple[str, ...]
    outline: Outline
    in_steps: bool

    @classmethod
    def of(cls, name: str, title: str, cells: list[Cell], in_steps: bool) -> Self:
        code = tuple(cell.source if cell.kind == "code" else "" for cell in cells)
        return cls(name, title, code, outline_of(cells), in_steps)

    def to_json(self) -> Any:
        """Its titles can still be translated afterwards."""
        return to_json(self)

    @classmethod
    def from_json(cls, fields: list[Any]) -> Self:
        name, title, code, outline, in_steps = from_json(fields)
        return cls(name, title, tuple(code), Outline(*map(tuple, outline)), in_steps)
