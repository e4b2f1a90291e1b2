"""`shutthebox new`: a short lesson that runs, for an author to change into their own."""

import re
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from ..engine.errors import SettingError
from .gallery.lessons import CLASS_WORK, INDEX_NOTEBOOK, is_ours

_CARD = """\
**Gallery card** (this cell is not on the pupils' page)

- Question: Which pairs make 10?
- Ages: 6–7
- Minutes: 15
- Topic: Number bonds
- Picture: `ten_frame(7, more=3)`"""

# Each is a step's text, and then its code.
_STEPS = [
    (
        "Look at the ten frame. How many spaces are **empty**?",
        """\
from shutthebox import *

Question(
    "7 and what make 10?",
    3,
    picture=pictures.ten_frame(7),
    hint="Count the empty spaces.",
    wrong={17: "That is 7 and 10 more. You need 10 altogether."},
    explain="7 + 3 = 10.",
)""",
    ),
    (
        "## Your turn",
        """\
Quiz(
    Question(
        "Choose **two** cards that make 10.",
        {4, 6},
        choices=range(1, 10),
        cards=True,
        accept=lambda cards: len(cards) == 2 and sum(cards) == 10,
    ),
    Sort("Does it make 10?", {"Yes": ["8 + 2", "5 + 5"], "No": ["6 + 3", "9 + 2"]}),
    Order("Put the smallest first.", ["2 + 3", "4 + 4", "9 + 1"]),
)""",
    ),
    (
        "## Talk about it",
        """\
Explain(
    "How can you find the partner of 8?",
    "I would…",
    ["count on from 8.", "look at my fingers.", "take 8 from 10."],
)""",
    ),
]

_NOTES = """\
# {title}

## Why do this

Say what pupils will learn, and what they need to know already.

## Plan

| Minutes | What happens |
|---|---|
| 5 | Ask the first question together. |
| 10 | Pupils work through the rest, and talk about their answers. |

## Common mistakes

List what to look out for, and what to ask.
"""

_METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "voila": {"template": "shutthebox"},
}


def write_starter(name: str) -> list[Path]:
    """Writes NAME.ipynb and its notes, and replaces no file. Lists what it wrote."""
    path = Path(f"{name.removesuffix('.ipynb')}.ipynb").expanduser()
    if not re.fullmatch(r"""\w[^<>:"|?*\\]{0,99}""", path.stem):
        raise SettingError(f"Give the lesson a name such as odd-and-even, not {name!r}.")
    if path.stem.lower() == INDEX_NOTEBOOK or path.name == CLASS_WORK or is_ours(path.stem):
        raise SettingError(f"One of our own pages is called {path.stem}. Choose another name.")
    if path.exists():
        raise SettingError(f"{path} is there already, and was left as it is. Choose another name.")
    words = re.sub("[-_]", " ", path.stem)
    title = words[0].upper() + words[1:]
    cells = [new_markdown_cell(f"# {title}"), new_markdown_cell(_CARD)]
    for text, code in _STEPS:
        cells += [new_markdown_cell(text), new_code_cell(code)]
    notebook = new_notebook(cells=[*cells, new_code_cell("HandIn()")], metadata=_METADATA)
    files = {path: nbformat.writes(notebook), path.with_suffix(".md"): _NOTES.format(title=title)}
    new = [file for file in files if not file.exists()]
    path.parent.mkdir(parents=True, exist_ok=True)
    for file in new:
        file.write_text(files[file], encoding="utf-8")
    return new
