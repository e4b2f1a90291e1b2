"""Gathers every shipped language's spreadsheet headings into one small module, for the reader.

It needs them all on every page, and the site has neither Babel nor the catalogues.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from shutthebox.locale import Language
from shutthebox.locale.selection import SHIPPED, language_in
from shutthebox.teacher.sheets.glossary import words_of

MODULE = SHIPPED.parents[1] / "teacher" / "sheets" / "shipped_words.py"
TOP = '''"""Made from the catalogues by `python -m scripts.catalogues`. See headings.py."""

# ruff: noqa: E501, RUF001, RUF100
# fmt: off
WORDS: dict[str, dict[str, str]] = {
'''


def update_sheet_words() -> None:
    MODULE.write_text(module_for(_shipped()), encoding="utf-8")


def sheet_word_problems() -> Iterator[str]:
    languages = _shipped()
    if MODULE.read_text(encoding="utf-8") != module_for(languages):
        yield f"{MODULE.name} is stale. Run python -m scripts.catalogues."
    for language in languages:
        for phrase in listed_twice(language):
            yield f'{language.code}: "{phrase}" is in two lists of spreadsheet headings.'


def listed_twice(language: Language) -> list[str]:
    phrases = Counter(one for some in words_of(language).values() for one in some.split(","))
    return [phrase for phrase, times in phrases.items() if times > 1]


def module_for(languages: Iterable[Language]) -> str:
    lines = []
    for language in sorted(languages, key=lambda one: one.code):
        lines.append(f'    "{language.code}": {{')
        lines += [f'        "{meaning}": "{some}",' for meaning, some in words_of(language).items()]
        lines.append("    },")
    return TOP + "\n".join([*lines, "}\n"])


def _shipped() -> list[Language]:
    return [language_in(path) for path in SHIPPED.glob("*.po")]
