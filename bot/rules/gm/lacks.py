"""Which numbers a figure lacks, and which of them a fight is sure to call for."""

from collections.abc import Sequence

from bot.rules.basics.names import stem
from bot.rules.basics.sheet import ATTRIBUTES
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure
from bot.rules.state.stall import Lack

_FOR_WILD_CARDS = ("weapon", "fighting", "strength", "vigor", "spirit", "parry", "toughness")
"""Dice come first, since Parry and Toughness follow from two of them."""
_FOR_EXTRAS = ("parry", "toughness", "fighting", "weapon", "strength", "spirit")
_FOLLOWS_FROM = {"parry": "fighting", "toughness": "vigor"}


def is_written(figure: Figure, number: str) -> bool:
    """Whether the number itself has been given, and not merely worked out from others."""
    sheet = figure.sheet
    own = {"parry": sheet.parry, "toughness": sheet.toughness, "weapon": sheet.weapons or None}
    return (own | sheet.attributes | sheet.skills).get(number) is not None


def is_lacking(view: View, figure: Figure, number: str) -> bool:
    if number in _FOLLOWS_FROM:
        return getattr(view.stats(figure), number) is None
    return not is_written(figure, number)


def like(view: View, figure: Figure) -> tuple[int, ...]:
    """The figure, and then those of its name and card that share its numbers."""
    kind = stem(figure.name)[0], figure.sheet, figure.hidden
    others = (
        each.id
        for each in view.table.card_group(figure.card_group)
        if each.id != figure.id and (stem(each.name)[0], each.sheet, each.hidden) == kind
    )
    return (figure.id, *others)


def figures_of(view: View, lack: Lack) -> list[Figure]:
    """Those who are still at the table."""
    present = {figure.id: figure for figure in view.table.pieces}
    return [present[id] for id in lack.figures if id in present]


def still_lacking(view: View, lack: Lack) -> list[str]:
    first = figures_of(view, lack)[:1]
    return [number for each in first for number in lack.numbers if is_lacking(view, each, number)]


def sure_to_need(view: View, figure: Figure, asked: Sequence[str]) -> list[str]:
    """What else the fight will want of a figure that came without a sheet, the soonest first."""
    if view.table.fight is None or view.table.settings.simple or not figure.quick:
        return []
    return wanted_in_a_fight(view, figure, asked)


def wanted_in_a_fight(view: View, figure: Figure, asked: Sequence[str]) -> list[str]:
    wanted = list(asked)
    for number in _FOR_WILD_CARDS if figure.wild else _FOR_EXTRAS:
        unskilled = number == "fighting" and not figure.unwritten
        follows = _FOLLOWS_FROM.get(number) in wanted
        if number not in wanted and not (unskilled or follows) and is_lacking(view, figure, number):
            wanted.append(number)
    return wanted[len(asked) :]


def is_skill(number: str) -> bool:
    return number not in (*_FOLLOWS_FROM, "weapon", *ATTRIBUTES)
