"""Typesets a lesson's LaTeX as MathML, ahead of time, so that no page needs a script for it."""

import re
from collections.abc import Callable, Iterator
from html import escape

# Code, tags and addresses are kept as they are. A $ beside a price's digits closes nothing.
_PIECES = re.compile(
    r"""
      (?P<kept> (?P<ticks>`+).+?(?P=ticks) | </?[a-z][^<>\n]*> | !\[[^]]*\] | \]\([^)]*\) )
    | (?P<dollar> \\{1,2}\$ )
    | \$\$ (?P<display>.+?) \$\$
    | \\\\\[ (?P<bracketed>.+?) \\\\\]
    | (?P<environment> \\begin\{(?P<name>[a-z]+\*?)\} .+? \\end\{(?P=name)\} )
    | \\{1,2}\( (?P<parenthesised>.+?) \\{1,2}\)
    | \$ (?P<with_a_command> [^$\n]* (?: \\[a-zA-Z] | \^ ) [^$\n]* ) \$
    | (?<!\d) \$ (?P<inline> (?: \\. | [^$\\\n] | \n(?!\s*\n) )+ ) \$ (?!\d)
    """,
    re.VERBOSE | re.DOTALL,
)
_DISPLAYED = ("display", "bracketed", "environment")
# While the Markdown is read, each piece of maths is one character from this private plane.
_FIRST_STAND_IN = 0xF0000
STAND_IN = re.compile("[\U000f0000-\U000ffffd]")


def with_maths(markdown: str, to_html: Callable[[str], str]) -> str:
    """Calls `to_html`, but keeps the maths from it, as Markdown would read * and _ as emphasis."""
    typeset: dict[str, str] = {}

    def set_aside(found: re.Match[str]) -> str:
        if found["kept"] or found["dollar"]:
            return found["kept"] or "$"
        stand_in = chr(_FIRST_STAND_IN + len(typeset))
        typeset[stand_in] = _mathml(found) or f"<code>{escape(found[0])}</code>"
        return stand_in

    html = to_html(_PIECES.sub(set_aside, markdown))
    return STAND_IN.sub(lambda found: typeset.get(found[0], found[0]), html)


def not_typeset(markdown: str) -> Iterator[str]:
    """Lists the maths that cannot be typeset, which a page shows as it was typed."""
    for found in _PIECES.finditer(markdown):
        if not (found["kept"] or found["dollar"] or _mathml(found)):
            yield found[0]


def _mathml(found: re.Match[str]) -> str:
    # This is imported late, as it reads a large table and few lessons need it.
    from latex2mathml.converter import convert

    group = next(
        name for name in (*_DISPLAYED, "parenthesised", "with_a_command", "inline") if found[name]
    )
    try:
        mathml = convert(found[group], display="block" if group in _DISPLAYED else "inline")
    except Exception:
        # The library's errors have no common base.
        return ""
    # The library passes an unknown command through.
    if re.search(r">\\[a-zA-Z]", mathml):
        return ""
    # Nor does it escape the words in \text{...}.
    mathml = re.sub(
        "(?<=<mtext>).*?(?=</mtext>)", lambda words: words[0].replace("<", "&lt;"), mathml
    )
    # A fraction in a sentence would otherwise be too small for a child to read.
    return mathml.replace("<math ", '<math displaystyle="true" dir="ltr" ', 1)
