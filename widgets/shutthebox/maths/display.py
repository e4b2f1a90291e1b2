"""Shows the solver's and the simulator's results in a notebook, as tables and charts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from math import ceil, floor
from typing import Any, Generic, TypeVar
from urllib.parse import quote

from ..drawing.charts import bars
from ..engine.words import added
from ..locale import in_notebook_language, say
from ..strategies import MEAN_SCORE, SHUT_CHANCE
from .sampling import mean_in_words, share_in_words

Row = TypeVar("Row", bound=tuple[Any, ...])

MOST_BARS, MOST_ROWS = 46, 100
SCORE, CHANCE, MEAN_ROLLS = say("Score"), say("Chance"), say("Mean rolls")
WIN_CHANCE = say("Chance of winning")


def as_a_chance(chance: Any) -> str:
    return _beside_its_fraction(share_in_words(float(chance), 4), chance)


def as_a_mean(mean: Any) -> str:
    return _beside_its_fraction(f"{float(mean):,.4f}" if mean < 1e6 else mean_in_words(mean), mean)


def _beside_its_fraction(rounded: str, number: Any) -> str:
    is_short = 1 < getattr(number, "denominator", 0) < 10**6
    return f"{rounded} ({number})" if is_short else rounded


def table_of(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def row_of(tag: str, cells: Sequence[object]) -> str:
        texts = (escape(in_notebook_language(str(cell))) for cell in cells)
        return f"<tr>{''.join(f'<{tag}>{text}</{tag}>' for text in texts)}</tr>"

    body = "".join(row_of("td", row) for row in rows)
    return f"<table><thead>{row_of('th', headings)}</thead><tbody>{body}</tbody></table>"


def chart(across: str, up: str, shares: Mapping[Any, Any], top: float = 0, width: int = 470) -> str:
    heights = [*map(float, shares.values())]
    drawn = bars(across, up, [*map(str, shares)], heights, None, max(top, *heights))
    described = escape(in_notebook_language(drawn.description))
    address = f"data:image/svg+xml,{quote(drawn._repr_svg_())}"
    return f'<img src="{address}" alt="{described}" width="{width}" style="max-width:100%">'


def in_bands(shares: Mapping[Any, Any], scores: Sequence[Any]) -> dict[int, float]:
    """Gathers scores into equal bands that cover `scores`. Each is known by its lowest score."""
    lowest, highest = floor(min(scores)), floor(max(scores))
    width = ceil((highest - lowest + 1) / MOST_BARS)
    bands = dict.fromkeys(range(lowest, highest + 1, width), 0.0)
    for score, share in shares.items():
        bands[lowest + (floor(score) - lowest) // width * width] += float(share)
    return bands


def shares_of(scores: Sequence[Any]) -> dict[Any, float]:
    return {score: count / len(scores) for score, count in Counter(scores).items()}


class Distribution(dict[Any, Any]):
    """The chance of each score. It is an ordinary dictionary, which shows itself as a chart."""

    def _repr_html_(self) -> str:
        rows = [(score, as_a_chance(chance)) for score, chance in [*self.items()][:MOST_ROWS]]
        rows += [("…", "…")] * (len(self) > MOST_ROWS)
        summary = escape(in_notebook_language(say("Show the table")))
        details = (
            f"<details><summary>{summary}</summary>{table_of([SCORE, CHANCE], rows)}</details>"
        )
        return chart(SCORE, CHANCE, in_bands(self, [*self])) + details


_COLUMNS: dict[str, tuple[str, Any]] = {
    # Translators: A noun. It heads a column of moves, such as "1 + 7".
    "move": (say("Move"), added),
    "dice": (say("Dice"), str),
    "mean_score": (MEAN_SCORE, as_a_mean),
    "shut_chance": (SHUT_CHANCE, as_a_chance),
    "win_chance": (WIN_CHANCE, as_a_chance),
}


class Ranking(list[Row], Generic[Row]):
    """Named tuples, best first. It is an ordinary list, which shows itself as a table."""

    def _repr_html_(self) -> str | None:
        if not self:
            return None
        headings, writers = zip(*(_COLUMNS[field] for field in self[0]._fields), strict=True)  # type: ignore[attr-defined]
        rows = ([write(cell) for write, cell in zip(writers, row, strict=True)] for row in self)
        return table_of(headings, rows)
