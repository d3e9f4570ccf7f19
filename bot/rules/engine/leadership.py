"""Whom a leader's Edges reach: allies in range on the map, and otherwise his unit and card."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hooks import Hook
from bot.rules.content.ruleset import Ruleset, feature_names
from bot.rules.engine.view import View
from bot.rules.field.measuring import distance, on_map
from bot.rules.state.figure import Figure

COMMAND_RANGE = 5
_FOR_TROOPS = {
    *(Hook.COMMAND, Hook.BENNIES_FOR_TROOPS),
    *(Hook.TROOP_DAMAGE, Hook.TROOP_SPIRIT, Hook.TROOP_TOUGHNESS),
}


def command_range(view: View, leader: Figure) -> int:
    return COMMAND_RANGE + view.stats(leader).total(Hook.COMMAND_RANGE)


def in_command_range(view: View, leader: Figure, figure: Figure) -> bool:
    """Say whether the figure is near enough. Unless both are on the map, it is taken to be."""
    if not on_map(view.table, leader, figure):
        return True
    far = distance(leader, figure)
    return far <= COMMAND_RANGE or far <= command_range(view, leader)


def leaders_of(view: View, figure: Figure) -> list[Figure]:
    """The others, still standing, who are Wild Cards on its card or lead its unit.

    On the map they are any allies in range, but for those whom a bonus would give away.
    """
    table = view.table
    chiefs = [unit.leader for unit in table.units if unit.id == figure.unit] if table.units else ()
    card, placed = figure.card_group, figure.at and table.field
    able = _able_to_lead(view) if placed else ()
    return [
        each
        for each in table.figures
        if (
            each.id in able and _leads_on_map(view, each, figure)
            if placed and each.at
            else (each.card_group == card and each.wild) or each.id in chiefs
        )
        and each.id != figure.id
        and each.standing
        and not each.benched
    ]


def _able_to_lead(view: View) -> set[int]:
    """The figures with an Edge for troops. A crowd shares a sheet, so it is asked only once."""
    rules, crowds = view.rules, groupby(view.table.figures, attrgetter("sheet"))
    return {
        each.id
        for sheet, crowd in crowds
        if _can_lead(rules, feature_names(sheet))
        for each in crowd
    }


def _leads_on_map(view: View, leader: Figure, figure: Figure) -> bool:
    seen = figure.hidden or not leader.hidden
    return leader.side == figure.side and seen and in_command_range(view, leader, figure)


@lru_cache(maxsize=512)
def _can_lead(rules: Ruleset, names: tuple[str, ...]) -> bool:
    return any(bonus.on in _FOR_TROOPS for each in rules.innate(names, ()) for bonus in each.bonus)


def led(view: View, figure: Figure, hook: Hook) -> list[Mod]:
    """What the figure's leaders add to something. Two with the same Edge count once."""
    leaders = list(map(view.stats, leaders_of(view, figure)))
    if not leaders:
        return []
    reaching = (each for each in leaders if not figure.wild or each.has(Hook.LEADS_WILD_CARDS))
    return list(dict.fromkeys(mod for leader in reaching for mod in leader.mods(hook)))
