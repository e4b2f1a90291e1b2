"""What can be wrong with one message in a catalogue."""

from babel.messages import Message

from .messages import PLACEHOLDER


def forms_of(words: object) -> list[str]:
    """Babel gives a string for a plain message, and several for one that has plurals."""
    return list(map(str, words)) if isinstance(words, list | tuple) else [str(words or "")]


def is_translated(message: Message) -> bool:
    """A fuzzy one is a guess that nobody has checked, and gettext does not use it."""
    return all(forms_of(message.string)) and not message.fuzzy


def why_wrong(message: Message) -> str:
    """Empty if each form of the translation has the same placeholders as the English."""
    wanted = set(PLACEHOLDER.findall(" ".join(forms_of(message.id))))
    # Arabic says "two cards" in one word, with no figure.
    may_go = {"count"} if message.pluralizable else set()
    for form in forms_of(message.string):
        given = set(PLACEHOLDER.findall(form))
        if unknown := sorted(given - wanted):
            return f"The translation has {{{unknown[0]}}}, but the English does not."
        if missing := sorted(wanted - may_go - given):
            return f"The translation must have {{{missing[0]}}}, as the English does."
    return ""
