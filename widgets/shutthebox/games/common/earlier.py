"""The games that a pupil has set aside: their dialog, and the seeds that they have used."""

from collections.abc import Sequence

from ...locale import say, say_as, sentences
from ...runtime.earlier import Earlier
from ...ui.controls import ButtonsControl
from ...ui.dialogs import DialogView, dialog
from ...ui.views import ButtonView, button

# Translators: A button, and the title of the list that it opens. Other messages quote it.
EARLIER_GAMES = say("Earlier games")
SAFE = say("Your last game is safe in “Earlier games”.")
# Translators: "This one" is the game being played.
KEPT = say("You can come back to this one in “Earlier games”.")
NOT_IN_A_CONTEST = say("You can go back to these games when the contest round is over.")
HOW_TO_GO_BACK = say("Tap a game to go back to it. The newest is first.")
# Seeds that are nearer than this belong to one run of games.
LONGEST_RUN = 1000


def earlier_dialog(games: Sequence[Earlier], may_go_back: bool) -> DialogView:
    buttons: list[ButtonView] = [
        {
            **button(game.title, "bring_back", ready=may_go_back, index=index),
            "note": sentences(game.progress, game.scores),
        }
        for index, game in enumerate(games)
    ]
    text = HOW_TO_GO_BACK if may_go_back else NOT_IN_A_CONTEST
    listing: ButtonsControl = {"kind": "buttons", "name": "games", "buttons": buttons}
    # Translators: An instruction on a button that shuts a dialog.
    return dialog("earlier", EARLIER_GAMES, text, [listing], close=say_as("button", "Close"))


def seed_after(seed: int, games: Sequence[Earlier]) -> int:
    """Gives the next unused seed, so that a seeded lesson is repeatable but repeats no dice."""
    # A game that was brought back may have been followed by others already.
    used = [seed, *(game.seed for game in games)]
    return max(other for other in used if 0 <= other - seed < LONGEST_RUN) + 1
