"""The settings of a Shut the Box board, and how they are offered."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from ....engine.game import PLAYERS, TURNS, Game
from ....engine.rules import Rules
from ....engine.scoring import SCORINGS, USUAL_SCORINGS
from ....engine.settings import WHO_PLAYS, Setting, by_name
from ....engine.variations import USUAL_VARIATIONS, Variation
from ....locale import say, say_as
from ....ui.controls import ControlView
from ...common.game_setup import GameSetup, SettingValues, names_in
from ...common.view import SwitchOptionView
from ...common.words import REAL_DICE
from ..rule_controls import box_rule_control
from .computer import LEVELS
from .words import COACH

LEVEL_LABELS = {
    # Translators: A choice in the menu "The last player is", as against the computer.
    "none": say("A person"),
    # Translators: A level of difficulty, in the menu "The last player is".
    "easy": say("Computer: easy"),
    "medium": say("Computer: medium"),
    "hard": say("Computer: hard"),
    "expert": say("Computer: expert"),
}
SETTINGS = by_name(
    *Rules.settings().values(),
    Setting("players", say("Players"), 1, PLAYERS, section=WHO_PLAYS, needs_new_game=True),
    # Translators: A setting: how many goes each player has in a game.
    Setting("turns", say("Turns each"), 1, TURNS, section=WHO_PLAYS, needs_new_game=True),
    Setting(
        "computer",
        # Translators: The label of a menu: "A person", "Computer: easy" and so on.
        say("The last player is"),
        "none",
        tuple(LEVEL_LABELS),
        LEVEL_LABELS,
        WHO_PLAYS,
    ),
    Setting("real_dice", REAL_DICE, False),
    # Translators: A setting: each card shows its number as dots too.
    Setting("dots", say("Dots on the cards"), False),
    Setting("pictures", say("A picture of each roll"), False),
    # Translators: A setting: children add the dice and work out the score for themselves.
    Setting("do_it_yourself", say("Do it yourself: children add and score"), False),
    Setting("coach", COACH, False),
)
SCORING_ALIASES = {
    # Translators: One small word after the label of the scoring that adds up the cards left.
    "sum": say_as("way of scoring", "sum"),
    # Translators: One small word after the label of the scoring that joins the dice: 5, 2 is 52.
    "concatenate": say_as("way of scoring", "concatenate"),
    # Translators: One small word after the label of the scoring that reads the cards left as the
    # digits of one number: 1, 6 is 16.
    "digital": say_as("way of scoring", "digital"),
    # Translators: One small word after the label of the scoring that counts the cards left.
    "count": say_as("way of scoring", "count"),
}


def _score_example(scoring: str) -> str:
    rules = Rules(scoring=scoring)
    score = rules.score({1, 6}, (5, 2))
    if rules.scores_the_dice:
        # Translators: An example of a way of scoring. "Roll" and "score" are nouns.
        return say("Last roll 5 and 2: score {score}", score=score)
    # Translators: An example of a way of scoring: the cards 1 and 6 remain. "Score" is a noun.
    return say("Cards 1 and 6 left: score {score}", score=score)


def _variation_option(key: int | str, variation: Variation) -> SwitchOptionView:
    numeral = str(key) if isinstance(key, int) else ""
    return {"value": key, "numeral": numeral, "label": variation.name, "example": variation.example}


def _scoring_option(name: str) -> SwitchOptionView:
    label, alias, example = SCORINGS[name], SCORING_ALIASES[name], _score_example(name)
    return {"value": name, "numeral": "", "label": label, "alias": alias, "example": example}


SWITCHES: dict[str, list[SwitchOptionView]] = {
    "variation": [_variation_option(key, variation) for key, variation in USUAL_VARIATIONS.items()],
    "scoring": [*map(_scoring_option, USUAL_SCORINGS)],
}


class BoardSetup(GameSetup[Game]):
    GAME = Game
    RULES = Rules
    SETTINGS = SETTINGS
    SWITCHES = SWITCHES
    PARTS = ("totals", "hint", "undo", "scores", "points", "warning", "teacher", "read_aloud")

    def game_with(self, rules: Rules, values: SettingValues, seed: int) -> Game:
        return Game(rules, names_in(values), values["turns"], seed)

    def settings_of(self, game: Game) -> SettingValues:
        players = {"players": len(game.players), "names": game.players}
        return game.rules.to_settings() | players | {"turns": game.turns}

    def reconciled(self, values: SettingValues, chosen: Collection[str] = ()) -> SettingValues:
        """The computer is an opponent, so it never has the only seat."""
        if values["computer"] not in LEVELS or values["players"] > 1:
            return values
        if "computer" not in chosen and ("players" in chosen or self._is_for_one_player):
            return values | {"computer": "none"}
        return values | {"players": 2}

    @property
    def _is_for_one_player(self) -> bool:
        return "players" in self.fixed and self.lessons_own["players"] == 1

    def starts_again(self, changes: Mapping[str, Any]) -> bool:
        """A seat that has played cannot change hands, or its scores would be someone else's."""
        game, level = self.game, self.options["computer"]
        last = len(game.players) - 1
        changes_hands = (level in LEVELS) != (changes.get("computer", level) in LEVELS)
        has_played = len(game.finished) > last or (game.seat == last and game.rolls > 0)
        return super().starts_again(changes) or (changes_hands and has_played)

    def players_with_seats_for(self, pupils: int) -> int:
        return super().players_with_seats_for(pupils + (self.options["computer"] in LEVELS))

    def seat_of_result(self, index: int) -> int | None:
        seats = len(self.game.players)
        return index % seats if seats > 1 else None

    def offered(self, name: str) -> Setting:
        setting = self.SETTINGS[name]
        if name not in ("computer", "players") or name in self.fixed:
            return setting
        has_a_computer, is_alone = self.options["computer"] in LEVELS, len(self.game.players) == 1
        if name == "computer" and "players" in self.fixed and is_alone and not has_a_computer:
            return replace(setting, choices=("none",))
        if name == "players" and "computer" in self.fixed and has_a_computer and not is_alone:
            return replace(setting, choices=PLAYERS[1:])
        return setting

    def control_for(self, name: str) -> ControlView:
        if name in Rules.settings():
            return box_rule_control(self.game.rules, name, self.fixed)
        return super().control_for(name)

    def switch_options(self) -> Mapping[str, list[SwitchOptionView]]:
        """A house rule joins its switch only while it is in use."""
        rules, (variations, scorings) = self.game.rules, SWITCHES.values()
        if rules.variation not in USUAL_VARIATIONS:
            in_use = _variation_option(rules.to_saved()["variation"], rules.move_rule)
            variations = [*variations, in_use]
        if rules.scoring not in USUAL_SCORINGS:
            scorings = [*scorings, _scoring_option(rules.scoring)]
        return {"variation": variations, "scoring": scorings}
