"""Giving a table a pack, and taking one away."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain
from bot.rules.basics.refusal import Refusal
from bot.rules.content.packs import Pack
from bot.rules.engine.play import Move, Play
from bot.rules.state.table import Table

MAX_PACKS = 8


class PackFact(Enum):
    ADDED = auto()
    REPLACED = auto()
    REMOVED = auto()


def pack_called(table: Table, name: str) -> Pack | None:
    return next((pack for pack in table.packs if plain(pack.name) == plain(name)), None)


class AddPack(Move, frozen=True, tag="AddPack"):
    """Add a pack, or put it in the place of the one of its name."""

    gm_only = True
    pack: Pack

    def apply(self, play: Play) -> None:
        table = play.table
        if old := pack_called(table, self.pack.name):
            table.packs = tuple(self.pack if each is old else each for each in table.packs)
        elif len(table.packs) < MAX_PACKS:
            table.packs = (*table.packs, self.pack)
        else:
            raise Refusal(f"A table is limited to {MAX_PACKS} packs.", Hint("pack list"))
        play.note(PackFact.REPLACED if old else PackFact.ADDED, pack=self.pack.name)


class DropPack(Move, frozen=True, tag="DropPack"):
    gm_only = True
    name: str

    def apply(self, play: Play) -> None:
        old = pack_called(play.table, self.name)
        if old is None:
            raise Refusal("This table no longer has that pack.", Hint("pack list"))
        play.table.packs = tuple(each for each in play.table.packs if each is not old)
        play.note(PackFact.REMOVED, pack=old.name)
