"""The creatures that nobody had to file: those of a table's packs, and the elementals."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from bot.rules.basics.names import plain
from bot.rules.basics.settings import Edition
from bot.rules.basics.sheet import Sheet
from bot.rules.content.packs import Pack, Written
from bot.rules.content.ruleset import Ruleset, ruleset
from bot.sheets.packs.elementals import ELEMENTALS
from bot.sheets.sources import read_text


@lru_cache(maxsize=256)
def sheet_of(creature: Written, rules: Ruleset) -> Sheet:
    return read_text(creature.text, creature.name, rules)[0].sheet


def creatures(packs: Iterable[Pack], edition: Edition) -> Iterator[Written]:
    """The packs' creatures in an edition, the latest pack's first."""
    for pack in reversed(list(packs)):
        yield from (each for each in pack.creature if each.only in (None, edition))


def called(rows: Iterable[Written], keys: Collection[str]) -> Written | None:
    """The creature with one of these plain names, or else one that also goes by it."""
    listed = list(rows)
    by_name = (row for key in keys for row in listed if plain(row.name) == key)
    by_other = (row for row in listed if any(plain(name) in keys for name in row.also))
    return next(by_name, None) or next(by_other, None)


def stock_sheet(keys: Collection[str], packs: tuple[Pack, ...], edition: Edition) -> Sheet | None:
    if row := called(creatures(packs, edition), keys):
        return sheet_of(row, ruleset(edition, packs))
    return next((sheet for sheet in ELEMENTALS if plain(sheet.name) in keys), None)


def stock_names(packs: Iterable[Pack], edition: Edition) -> list[str]:
    return [*(row.name for row in creatures(packs, edition)), *(each.name for each in ELEMENTALS)]
