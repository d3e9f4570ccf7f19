"""Whom a leader's Edges reach. With no map, that is the leader's unit and card."""

from bot.rules.basics.roll_plans import Mod
from bot.rules.content.hooks import Hook
from bot.rules.engine.view import View
from bot.rules.state.figure import Figure


def leaders_of(view: View, figure: Figure) -> list[Figure]:
    """The others, still standing, who are Wild Cards on its card or lead its unit."""
    chief = next((unit.leader for unit in view.table.units if unit.id == figure.unit), None)
    card = figure.card_group
    return [
        each
        for each in view.table.figures
        if ((each.wild and each.card_group == card) or each.id == chief)
        and each.id != figure.id
        and each.standing
        and not each.benched
    ]


def led(view: View, figure: Figure, hook: Hook) -> list[Mod]:
    """What the figure's leaders add to something. Two with the same Edge count once."""
    leaders = map(view.stats, leaders_of(view, figure))
    reaching = (each for each in leaders if not figure.wild or each.has(Hook.LEADS_WILD_CARDS))
    return list(dict.fromkeys(mod for leader in reaching for mod in leader.mods(hook)))
