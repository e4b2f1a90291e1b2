"""The notices above the grid: questions about whose files are whose, and what was left out."""

from collections.abc import Sequence
from typing import TypedDict

from ...engine.words import isolated
from ...locale import joined, listed, say, say_count, sentences
from ...ui.views import ButtonView, button
from .batches import MarkedFile
from .pile import IdentityDoubt, SortedPile

MOST_DOUBTS_AT_A_TIME = 5


class PileNoticeView(TypedDict):
    text: str
    # The details, which can be folded away under the text.
    lines: Sequence[str]
    buttons: Sequence[ButtonView]


def notice(
    text: str, lines: Sequence[str] = (), buttons: Sequence[ButtonView] = ()
) -> PileNoticeView:
    return {"text": text, "lines": lines, "buttons": buttons}


def notices_about(pile: SortedPile, can_undo_a_merge: bool) -> list[PileNoticeView]:
    notices = [*map(_asking_about, pile.doubts[:MOST_DOUBTS_AT_A_TIME])]
    has_practice = any(marked.practice for marked in pile.pupils.values())
    # Translators: Follows a sentence which says that a pupil's later file has replaced others.
    about_practice = say("The practice in earlier files is kept.") if has_practice else ""
    if can_undo_a_merge:
        undo = button(say("Undo"), "unsettle", icon="undo")
        text = sentences(say("Only that pupil's latest file now counts."), about_practice)
        notices.append(notice(text, buttons=[undo]))
    if pile.left_out:
        lines = [joined(": ", [isolated(name), why]) for name, why in pile.left_out]
        # Translators: A button, for files that were done on another version of the lesson.
        anyway = button(say("Use the other version's files anyway"), "use_anyway")
        text = say_count("Left out: {count} file.", "Left out: {count} files.", len(lines))
        notices.append(notice(text, lines, [anyway] if pile.has_other_editions else []))
    if pile.replaced:
        text = say_count(
            "Replaced by a pupil's later work: {count} file.",
            "Replaced by a pupil's later work: {count} files.",
            len(pile.replaced),
        )
        names = listed(map(isolated, pile.replaced))
        notices.append(notice(sentences(text, about_practice), [names]))
    return notices


def _asking_about(doubt: IdentityDoubt) -> PileNoticeView:
    answers = [
        # Translators: A button: these files are all by the same pupil, so keep the latest file.
        button(say("One pupil: keep the latest"), "settle", doubt=doubt.key, is_one_pupil=True),
        # Translators: A button: these files are not by the same pupil.
        button(say("Different pupils"), "settle", doubt=doubt.key, is_one_pupil=False),
    ]
    lines = [*map(_how_far, doubt.files)]
    # Translators: "This" is a file.
    lines[-1] = sentences(lines[-1], say("This is the latest."))
    # Translators: Asks whether several files are all by the same pupil.
    return notice(sentences(doubt.question, say("Is that one pupil?")), lines, answers)


def _how_far(file: MarkedFile) -> str:
    marks = [mark for activity_marks in file.marks.values() for mark in activity_marks]
    # Translators: {file} is a file's name, and {finished} is a number.
    return say_count(
        "{file}: {finished} of {count} task finished.",
        "{file}: {finished} of {count} tasks finished.",
        len(marks),
        file=isolated(file.file_name),
        finished=sum(mark.is_finished for mark in marks),
    )
