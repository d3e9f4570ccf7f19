"""Dice and cards that are counted, and that a script can lean on."""

import random
from collections import deque

from bot.rules.basics.cards import DECK

_FOR_HIDING = frozenset(card for card in DECK if card.endswith("D"))
LARGEST_DIE = 1000


class Dice:
    def __init__(self, seed):
        self._random = random.Random(seed)
        self.thrown = 0
        self.faces = deque()
        """The next faces, each cut down to its die."""
        self.cards = deque()
        self.face_down = False
        """Whether the command in hand draws cards that are not to be shown."""
        self.drawn = []

    def face(self, sides):
        # A far larger number is the secret seed of the pot of Bennies, which nobody sees.
        self.thrown += sides <= LARGEST_DIE
        return min(self.faces.popleft(), sides) if self.faces else self._random.randint(1, sides)

    def card(self, left):
        """Diamonds go face down while they last, so that no Action Card is taken for a leak."""
        self.thrown += 1
        fixed = [self.cards.popleft()] if self.cards else []
        fitting = [card for card in left if (card in _FOR_HIDING) == self.face_down]
        card = self._random.choice([each for each in fixed if each in left] or fitting or left)
        self.drawn.append(card)
        return card
