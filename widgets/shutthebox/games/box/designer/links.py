"""Links that carry a design to a friend, as `?design=variation%3D3+cards%3D9`."""

from urllib.parse import parse_qsl

from ....engine.rules import Rules
from ....locale import say, sentences
from ....runtime.links import LONGEST_QUERY, Visit
from ...common.export import write_rules
from ...common.sharing import link_and_note


def link_to(rules: Rules, visit: Visit) -> tuple[str, str]:
    """Gives a link to some rules, and a note about it.

    The design's name stays out, as it may be a pupil's own and addresses end up in logs.
    """
    usual = write_rules(Rules()).split()
    # An empty list of rules would be read as damaged, so the first rule is always included.
    first, *others = write_rules(rules).split()
    query = {"design": " ".join([first, *(rule for rule in others if rule not in usual)])}
    link, note = link_and_note(visit, query, rules)
    # Translators: "It" is a link.
    return link, sentences(note, say("It has your rules, but not your game's name."))


def design_in_the_link(visit: Visit) -> str:
    """Finds the rules, still as text, in the address that a page was opened with."""
    query = visit.query[:LONGEST_QUERY].lstrip("?").replace("&amp;", "&")
    return {name.lower(): text for name, text in parse_qsl(query)}.get("design", "")
