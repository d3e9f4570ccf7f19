"""The built-in catalogue's creatures and heroes. One is used only when it is asked for."""

import re
from functools import cache

from bot.rules.basics.names import plain, unknown
from bot.rules.basics.sheet import Sheet
from bot.rules.content.packs import Written
from bot.rules.content.ruleset import Ruleset, catalogue
from bot.rules.figures.roster import singular
from bot.sheets.packs.stock import called, sheet_of

_HEROES = "Starter heroes"
_MARK = re.compile(r"\(starter\)\s*$", re.I)


@cache
def starters(*, heroes_only: bool = False) -> tuple[Written, ...]:
    packs = (pack for pack in catalogue() if pack.name == _HEROES or not heroes_only)
    return tuple(row for pack in packs for row in pack.creature)


def starter_names(*, heroes_only: bool = False) -> list[str]:
    return [marked(row.name) for row in starters(heroes_only=heroes_only)]


def other_starter_names() -> list[str]:
    """Return the other names that starters go by, such as “Stagecoach (starter)”."""
    return [marked(name) for row in starters() for name in row.also]


def marked(name: str) -> str:
    return f"{name} (starter)"


def unmarked(name: str) -> str:
    return _MARK.sub("", name).strip()


def is_starter_hero(sheet: Sheet) -> bool:
    return any(row.name == sheet.name for row in starters(heroes_only=True))


def is_starter(sheet: Sheet, rules: Ruleset) -> bool:
    """Whether this is a starter's own sheet, and not another that has its name."""
    return any(row.name == sheet.name and sheet_of(row, rules) == sheet for row in starters())


def starter_like(name: str, rules: Ruleset) -> Sheet | None:
    """The starter that a bare name, such as “Orcs”, could mean."""
    row = called(starters(), (plain(name), plain(singular(name)), plain(name).removesuffix("s")))
    return sheet_of(row, rules) if row else None


def starter_asked_for(name: str, rules: Ruleset) -> Sheet | None:
    """The starter that a name such as “Orc (starter)” means. It is None for any other name."""
    if not _MARK.search(name):
        return None
    if sheet := starter_like(unmarked(name), rules):
        return sheet
    raise unknown("starter", unmarked(name), (row.name for row in starters()))
