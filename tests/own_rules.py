"""Subclasses of the rules, as a teacher might write them."""

from shutthebox import CampRules, Rules

SIX = {"variation": 3, "cards": 6, "doubles_end_turn": False}


class LowestCard(Rules):
    def moves(self, showing, roll):
        return tuple(move for move in super().moves(showing, roll) if min(showing) in move)


class AtMost(Rules):
    """It keeps a number outside its fields, and gives its moves as untidy lists."""

    def __init__(self, most, **settings):
        super().__init__(**settings)
        self.most = most

    def moves(self, showing, roll):
        return [[*move][::-1] for move in super().moves(showing, roll) if len(move) <= self.most]


class OneDieUnderFour(Rules):
    def dice_count(self, showing):
        return 1 if max(showing) < 4 else 2


class NoOnes(Rules):
    def rolls(self, count=2):
        return tuple(roll for roll in super().rolls(count) if 1 not in roll)


class CountTheCards(Rules):
    def score(self, showing, roll):
        return len(showing)


class Bonus(Rules):
    def score(self, showing, roll):
        return len([card for card in showing if card % 2]) if showing else -10


class AllToTheKitty(CampRules):
    def destination(self, seat, way):
        return None
