"""The list of what can be printed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..locale import ENGLISH, Language, say, say_as
from .number_cards import cards_docx, cards_pdf
from .playing_aids import camp_card_pdf, rule_card_pdf, score_sheet_pdf
from .worksheet_pdf import ANSWERS, worksheet_pdf
from .worksheets import WORKSHEETS

# Translators: The size of paper that is used in the United States.
PAPERS = {"a4": "A4", "letter": say_as("paper size", "Letter")}
Writer = Callable[[str, Language], bytes]


@dataclass(frozen=True)
class Printable:
    """One file that can be printed. `write` makes its bytes, from a paper size and a language."""

    # The name of the notebook that it goes with.
    group: str
    heading: str
    label: str
    stem: str
    suffix: str
    write: Writer
    has_answers: bool = False

    def make(self, paper_size: str, language: Language = ENGLISH) -> bytes:
        """Makes the file. Raises a `PrintError` if a translation cannot be printed."""
        return self.write(paper_size, language)

    def file_name(self, paper_size: str, language: Language = ENGLISH) -> str:
        ending = "" if language is ENGLISH else f"-{language.code}"
        return f"{self.stem}-{paper_size}{ending}.{self.suffix}"


def printables() -> list[Printable]:
    for_playing = partial(Printable, "play", say("Shut the Box"))
    for_camp_dice = partial(Printable, "camp-dice", say("Camp Dice"))
    # Translators: One printed page that says how to play.
    rule_card = say("Rule card")
    found = [
        for_playing(say("Number cards"), "cards", "pdf", cards_pdf),
        # Translators: Word is Microsoft's program.
        for_playing(say("Number cards to edit in Word"), "cards", "docx", cards_docx),
        for_playing(say("Score sheet"), "score-sheet", "pdf", score_sheet_pdf),
        for_playing(rule_card, "rule-card", "pdf", rule_card_pdf),
        for_camp_dice(rule_card, "camp-dice-rule-card", "pdf", camp_card_pdf),
    ]
    for name, build in WORKSHEETS.items():
        worksheet = build()
        blank, key = partial(worksheet_pdf, worksheet), partial(worksheet_pdf, worksheet, key=True)
        found += worksheet_and_answers(name, worksheet.title, blank, key)
    return found


def worksheet_and_answers(name: str, title: str, blank: Writer, key: Writer) -> list[Printable]:
    return [
        Printable(name, title, say("Worksheet"), f"{name}-worksheet", "pdf", blank),
        Printable(name, title, ANSWERS, f"{name}-answers", "pdf", key, has_answers=True),
    ]
