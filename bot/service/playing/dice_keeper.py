"""Each table's kept dice, between one command and the next."""

from bot.rules.basics.chance import Chance
from bot.rules.basics.kept_dice import Keeping, Kept

MOST_TABLES = 1000
MOST_SLOTS = 1000
"""Of one table. Past either limit the oldest are let go."""


class Keeper:
    """In memory, because a refusal saves nothing, and may be that of a full disk."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._kept: dict[int, Kept] = {}

    def lend(self, channel: int) -> Keeping:
        return Keeping(self._chance, self._kept.get(channel, ()))

    def take_back(self, channel: int, dice: Keeping, *, refused: bool) -> None:
        self._kept.pop(channel, None)
        if left := dice.left(refused=refused):
            self._kept[channel] = left[-MOST_SLOTS:]
        if len(self._kept) > MOST_TABLES:
            del self._kept[next(iter(self._kept))]
