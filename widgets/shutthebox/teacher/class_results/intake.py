"""The taps that bring results in: typing, choosing files, and correcting how a sheet is read."""

import base64
from abc import abstractmethod
from collections.abc import Sequence

from ...engine.errors import IllegalMoveError, ResultsError
from ...engine.settings import GameRules
from ...engine.words import isolated, quoted
from ...locale import say, sentences
from ...runtime.actions import Action
from ...runtime.presenter import Presenter, Untyped
from ...ui.dialogs import values_in
from ...ui.views import Message
from ..entries import PASTED, Entry
from ..sheets.ledger import COUNT, LEAVE, TIMES, Choices
from ..sheets.numbers import has_a_digit
from ..sheets.ranges import ADDRESS
from ..sheets.sheet import LARGEST_FILE, TOO_BIG, Flag
from .review import SHEET, Plan, changes_in, plans_for, review_view
from .selection import with_a_tap_on
from .waiting import LONGEST_NAME, Source, examine, open_files, open_typing

MOST_FILES = 300
HERE_ALREADY = say("Those results are here already, so nothing was added.")


class AddingPresenter(Presenter):
    def __init__(self, rules: GameRules) -> None:
        super().__init__()
        self.rules = rules
        self._entries: tuple[Entry, ...] = ()
        # They may have names in them, so they are never saved.
        self._waiting: list[Source] = []
        self._looking_at = 0
        # Tells the browser when to empty the box.
        self._typings_added = 0

    @abstractmethod
    def _add(self, entries: list[Entry], replaced: list[Entry]) -> None:
        """Puts the entries on the chart in place of the replaced ones, or raises."""

    def on_add(self, action: Action) -> None:
        typed = str(values_in(action).get("typed", ""))
        source = self.work(open_typing, typed, self.rules, shared=False)
        if source.refusal:
            raise ResultsError(source.refusal)
        (plan,) = plans_for([source], self._entries)
        if _is_clean(plan):
            self._add(*changes_in([plan]))
            self._waiting = []
            self._typings_added += 1
        else:
            self._start_a_review([source])

    def on_upload(self, action: Action) -> None:
        sources = self.work(open_files, _files_in(action), self.rules, shared=False)
        if all(source.refusal for source in sources):
            name, why = isolated(sources[0].name), sources[0].refusal
            # Translators: {file} is a file's name. The reason follows.
            nothing = say("Nothing was added, because of {file}.", file=name)
            raise ResultsError(sentences(nothing, why))
        self._start_a_review(sources)

    def on_look(self, action: Action) -> None:
        self._looking_at = self._source_in(action)

    def on_answer(self, action: Action) -> None:
        place = self._source_in(action)
        questions = self._plans()[place].questions
        for number, answer in enumerate(questions[0].answers if questions else ()):
            if number == action.get("answer"):
                self._choose(place, {**self._waiting[place].choices, **answer.choices})
        # A second tap must not answer the next question.
        self.revision += 1
        self._look_at_the_next_question()

    def on_correct(self, action: Action) -> None:
        place, line, role = self._source_in(action), str(action.get("line")), action.get("role")
        source = self._waiting[place]
        if role in (COUNT, TIMES, LEAVE):
            self._choose(place, {**source.choices, line: role})
        if self._waiting[place]._replace(choices=source.choices) == source:
            self._waiting[place] = source
            raise IllegalMoveError(
                say("That changes nothing. A cell counts if its row and column do.")
            )

    def on_select(self, action: Action) -> None:
        place, address = self._source_in(action), str(action.get("cell"))
        if ADDRESS.fullmatch(address):
            choices = with_a_tap_on(address, self._waiting[place].choices)
            self._choose(place, {**choices, SHEET: COUNT})

    def on_leave_out(self, action: Action) -> None:
        place = self._source_in(action)
        self._choose(place, {**self._waiting[place].choices, SHEET: LEAVE})

    def on_reset(self, action: Action) -> None:
        self._choose(self._source_in(action), {})

    def on_accept(self) -> None:
        plans = self._plans()
        if any(plan.questions for plan in plans):
            self._look_at_the_next_question()
            raise IllegalMoveError(say("There is a question to answer first."))
        if not any(plan.new for plan in plans):
            raise IllegalMoveError(
                say("There is nothing to add. Tap what should count, or Cancel.")
            )
        self._add(*changes_in(plans))
        self._waiting = []
        if plans[0].source.name == PASTED:
            self._typings_added += 1

    def on_cancel(self) -> None:
        self._waiting = []
        self.revision += 1
        self.feedback = Message(say("Nothing was added."))

    def _review(self) -> Untyped | None:
        if not self._waiting:
            return None
        # The card's own message may be a screen away.
        refusal = self.feedback.text if self.feedback else ""
        return review_view(self._plans(), self._looking_at, self.rules) | {"refusal": refusal}

    def _plans(self) -> list[Plan]:
        return plans_for(self._waiting, self._entries)

    def _start_a_review(self, sources: Sequence[Source]) -> None:
        plans = plans_for(sources, self._entries)
        if all(plan.here_already and not plan.new for plan in plans):
            raise ResultsError(HERE_ALREADY)
        self._waiting, self._looking_at = [*sources], 0
        # The first that is worth a look: a question, or else something that is left out.
        for place, source in reversed([*enumerate(sources)]):
            if source.excerpt and source.excerpt.reasons:
                self._looking_at = place
        self._look_at_the_next_question()
        self.revision += 1

    def _look_at_the_next_question(self) -> None:
        asking = [place for place, plan in enumerate(self._plans()) if plan.questions]
        if asking and self._looking_at not in asking:
            self._looking_at = asking[0]

    def _choose(self, place: int, choices: Choices) -> None:
        source = self._waiting[place]._replace(choices=choices)
        if source.packed_sheet:
            source = self.work(examine, source, self.rules, shared=False)
        self._waiting[place] = source

    def _source_in(self, action: Action) -> int:
        place = action.get("source")
        if type(place) is not int or place not in range(len(self._waiting)):
            problem = say(
                "No sheet numbered {number} is waiting to be added.", number=quoted(place)
            )
            raise IllegalMoveError(problem)
        return place


def _is_clean(plan: Plan) -> bool:
    """Whether all of it counts, so that there is nothing to show first."""
    excerpt = plan.source.excerpt
    if not (excerpt and plan.new) or excerpt.reasons or plan.questions or plan.here_already:
        return False
    # The 3 of "Table 3 12" is taken for part of a name, but that is only likely.
    return not any(cell.flag is Flag.NAME and has_a_digit(cell.text) for cell in excerpt.cells)


def _files_in(action: Action) -> list[tuple[str, bytes]]:
    """The browser sends no contents at all if the files are over the limit."""
    try:
        files = [(str(name), base64.b64decode(data)) for name, data in action["files"] or ()]
    except (KeyError, TypeError, ValueError):
        raise ResultsError(say("The files did not arrive whole. Try again.")) from None
    if not files or sum(len(data) for _, data in files) > LARGEST_FILE:
        raise ResultsError(TOO_BIG)
    if len(files) > MOST_FILES:
        problem = say(
            "That is too many files to add at once. The limit is {limit}.", limit=MOST_FILES
        )
        raise ResultsError(problem)
    return [(name.encode(errors="replace").decode()[:LONGEST_NAME], data) for name, data in files]
