"""A notebook's cells, as its file has them."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

# Two dollar signs in one paragraph, or LaTeX's own marks.
_TYPESET = re.compile(r"\$(.|\n(?!\s*\n))*\$|\\\(|\\begin")


class Cell(NamedTuple):
    kind: str
    source: str
    # A cell tagged "notebook-only" is run, but left off the page.
    on_page: bool
    attachments: dict[str, Any]

    @property
    def has_typeset_maths(self) -> bool:
        return self.kind == "markdown" and bool(_TYPESET.search(self.source))

    @property
    def is_run(self) -> bool:
        return self.kind == "code" and bool(self.source.strip())

    def words(self, place: int) -> str:
        """Its Markdown, less the notebook's first heading, which the page's header has."""
        text = self.source if self.kind == "markdown" else ""
        if place == 0 and text.lstrip().startswith("# "):
            return text.strip().partition("\n")[2]
        return text

    @property
    def is_the_hand_in(self) -> bool:
        """It goes in the lesson's ending. Voila's template asks the same."""
        return self.source.rstrip().endswith("HandIn()")


def read_cells(path: Path) -> list[Cell]:
    return [_cell(one) for one in json.loads(path.read_text(encoding="utf-8"))["cells"]]


def _cell(stored: dict[str, Any]) -> Cell:
    on_page = "notebook-only" not in stored.get("metadata", {}).get("tags", [])
    source = "".join(stored["source"])
    return Cell(stored["cell_type"], source, on_page, stored.get("attachments") or {})
