"""The hunt for every way to make a total. The pupil does the adding, and decides when to stop."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from .... import pictures
from ....engine.checks import YES_OR_NO, check_choice
from ....engine.errors import IllegalMoveError, InvalidMoveError, SaveError, SettingError
from ....engine.rules import Move
from ....engine.variations import why_not_the_total
from ....engine.words import added, counted
from ....lesson.question_pane import (
    CHECK,
    START_AGAIN,
    QuestionPaneView,
    question_pane,
    question_still,
)
from ....lesson.tries import RIGHT, Tries
from ....locale import say, say_count, sentences
from ....questions.answers import ALREADY_OVER, NOT_A_NEW_WAY
from ....questions.totals import ways
from ....runtime.marks import Mark, Slip, Task
from ....runtime.presenter import Presenter
from ....runtime.views import View
from ....ui.answers import Choice, choice_view
from ....ui.stills import StillPart
from ....ui.views import Message, button

MOST_WAYS = 30
MORE_TO_FIND = say("There is still more to find. Keep going, or ask for a hint.")
HINTS_BY_SIZE = {
    1: say("Look for a way that uses just one card."),
    2: say("Look for a way that uses two cards."),
    3: say("Look for a way that uses three cards."),
    4: say("Look for a way that uses four cards."),
}


class HuntView(QuestionPaneView):
    # An SVG picture of each way that has been found.
    found: list[str]


class TeachersHuntView(View):
    found: list[str]


class HuntPresenter(Presenter[HuntView]):
    KIND = "all-ways"

    _picked: Move

    def __init__(self, total: int, cards: int | Collection[int]) -> None:
        super().__init__()
        self.total, self.ways = total, ways(total, cards)
        self.showing = frozenset(cards if isinstance(cards, Collection) else range(1, cards + 1))
        if not 1 <= len(self.ways) <= MOST_WAYS:
            raise SettingError(
                f"These cards make {total} in {counted(len(self.ways), 'way')}. "
                f"Choose a total or cards with 1 to {MOST_WAYS} ways."
            )
        self._tries = Tries(self._slip_in)
        self._set_found(())

    @property
    def begun(self) -> bool:
        return bool(self.found)

    def progress(self) -> str:
        if not self.begun:
            return ""
        return say_count(
            "One way to make {total} had been found.",
            "{count} ways to make {total} had been found.",
            len(self.found),
            total=self.total,
        )

    def tasks(self) -> list[Task]:
        ways = tuple(map(added, self.ways))
        # Translators: How many sets of cards add up to a total.
        answer = say_count("{count} way", "{count} ways", len(ways))
        return [Task("hunt", self._question, answer, ways)]

    def marks(self) -> list[Mark]:
        mark = self._tries.mark(self.begun, self.finished)
        return [mark._replace(found=tuple(map(added, self.found)))]

    def for_the_teacher(self, view: HuntView) -> View:
        """Puts the ways in the order found, which shows whether the pupil had a system."""
        in_order: TeachersHuntView = {
            **super().for_the_teacher(view),
            "found": [*map(_picture_of, self.found)],
        }
        return in_order

    @property
    def _question(self) -> str:
        # Translators: A "way" is a set of cards that add up to the total.
        return say("Find every way to make {total}.", total=self.total)

    def _slip_in(self, attempt: list[Any]) -> Slip | None:
        """Judges a saved try, which is ["finish"], ["again"] or ["cards", 3, 4]."""
        kind, *cards = attempt
        picked = self._read_cards(cards)
        if kind == "finish":
            # Translators: For the teacher: a kind of mistake, by a pupil of any gender.
            return Slip(say("Stopped too soon"), MORE_TO_FIND)
        if kind == "again":
            # Translators: For the teacher: a pupil of any gender gave the same cards again.
            return Slip(say("Gave a way twice"), NOT_A_NEW_WAY)
        if not picked or sum(picked) == self.total:
            return None
        way = tuple(sorted(picked))
        return Slip(added(way), why_not_the_total(way, self.total))

    def _read_cards(self, cards: list[Any]) -> Move:
        if not all(type(card) is int and card in self.showing for card in cards):
            raise SaveError(say("The saved cards are not in this hunt."))
        return tuple(dict.fromkeys(cards))

    def on_pick(self, value: Choice) -> None:
        card = next((card for card in self.showing if card == value), None)
        if card is None:
            raise InvalidMoveError(ALREADY_OVER)
        if not self.finished:
            others = tuple(other for other in self._picked if other != card)
            self._picked = others if card in self._picked else (*others, card)

    def on_check(self) -> None:
        picked, way = self._picked, tuple(sorted(self._picked))
        if not picked:
            raise InvalidMoveError(say("Tap some cards first."))
        if way not in self.ways:
            self._tries.add(["cards", *picked])
            raise IllegalMoveError(why_not_the_total(picked, self.total))
        if way in self.found:
            self._tries.add(["again"])
            self._picked = ()
            reason = say("You have that one already.")
            if picked != way:
                # Translators: Such as "5 + 3 uses the same cards as 3 + 5."
                same = say(
                    "{sum} uses the same cards as {earlier}.", sum=added(picked), earlier=added(way)
                )
                reason = sentences(reason, same)
            raise IllegalMoveError(reason)
        self._tries.add(RIGHT)
        self._set_found((*self.found, way))
        # Translators: {sum} is such as "3 + 5", or just "8".
        praise = say(
            "Yes! {sum} makes {total}. Is there another way?", sum=added(picked), total=self.total
        )
        self.feedback = Message(praise, "good")

    def on_hint(self) -> None:
        if not (missing := self._missing):
            self.feedback = Message(
                say("Have you tried starting with each card? Then you have them all."), "hint"
            )
            return
        way = missing[0]
        self._hints += 1
        text = HINTS_BY_SIZE.get(len(way), say("Look for a way that uses lots of cards."))
        if self._hints > 1:
            text = say("Start with card {card}.", card=way[-1])
        self.feedback = Message(text, "hint")

    def on_finish(self) -> None:
        if self._missing:
            self._tries.add(["finish"])
            raise IllegalMoveError(MORE_TO_FIND)
        self._tries.add(RIGHT)
        self._set_found(self.found, finished=True)

    def on_again(self) -> None:
        self.set_aside()
        self._set_found(())

    @property
    def _missing(self) -> list[Move]:
        return [way for way in self.ways if way not in self.found]

    def _set_found(self, found: tuple[Move, ...], finished: bool = False) -> None:
        self.found, self.finished = found, finished
        self._picked = ()
        self._hints = 0
        self.revision += 1

    def still(self, view: HuntView) -> list[StillPart]:
        return question_still(view, *view["found"])

    def _view(self) -> HuntView:
        message = Message(
            "" if self.found or self._picked else say("Tap some cards, then press Check.")
        )
        extras = [
            button(say("Hint"), "hint", icon="hint"),
            # Translators: A button: I have found every way to make the total.
            button(say("That's all of them"), "finish", icon="star"),
        ]
        if not self.begun:
            extras += self.way_back(say("Bring back my ways"))
        if self.finished:
            praise = say_count(
                "You found them all: {count} way!",
                "You found them all: {count} ways!",
                len(self.ways),
            )
            message = Message(praise, "good")
            extras = [button(START_AGAIN, "again", icon="again")]
        cards = [
            choice_view(card, card=True, chosen=card in self._picked, over=card not in self.showing)
            for card in range(1, max(self.showing) + 1)
        ]
        # Translators: How many ways to make the total have been found so far. Keep it short.
        so_far = say_count("{count} found", "{count} found", len(self.found))
        pane = question_pane(
            # Translators: Heads a box. "Them" is the ways to make a total.
            say("Find them all"),
            self._question,
            self.feedback or message,
            options=[] if self.finished else cards,
            sentence=added(self._picked),
            primary=None if self.finished else button(CHECK, "check", icon="tick"),
            extras=extras,
            news=added(self._picked) or say("No cards chosen."),
            progress=so_far if self.found else "",
            done=self.finished,
        )
        # The ways are in the engine's order, so that the pupil can see a pattern and its gaps.
        return {**pane, "found": [_picture_of(way) for way in self.ways if way in self.found]}

    def _saved(self) -> dict[str, Any]:
        picked = {"picked": self._picked} if self._picked else {}
        return {"found": self.found, "finished": self.finished, **picked}

    def _restore(self, saved: dict[str, Any]) -> None:
        ways = [way for way in self.ways if list(way) in saved["found"]]
        finished = check_choice("finished", saved["finished"], YES_OR_NO)
        if len(ways) != len(saved["found"]) or (finished and len(ways) != len(self.ways)):
            raise SaveError(say("The saved cards are not ways to make {total}.", total=self.total))
        picked = self._read_cards(saved.get("picked", []))
        found = tuple(sorted(ways, key=lambda way: saved["found"].index(list(way))))
        self._set_found(found, finished)
        self._picked = () if finished else picked

    def _history(self) -> dict[str, Any]:
        return self._tries.saved()

    def _restore_history(self, saved: dict[str, Any]) -> None:
        self._tries.restore(saved)


@lru_cache(maxsize=256)
def _picture_of(way: Move) -> str:
    """Draws a way as SVG. It is cached, as every view of every pupil has the same few ways."""
    return pictures.bar_model(way).svg()
