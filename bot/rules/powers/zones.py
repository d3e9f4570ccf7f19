"""Powers that lie on the map, such as Darkness, and hold for whoever is within them."""

from bot.rules.content.power_rules import Aim
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.areas import caught, lay
from bot.rules.powers.charm_making import charms_for
from bot.rules.state.active_power import Zone
from bot.rules.state.figure import Figure
from bot.rules.state.working import Working
from bot.rules.status import effects


def zone_of(view: View, caster: Figure, working: Working) -> Zone | None:
    """Where a casting lies, if it is for a place on the map and nobody carries it."""
    rule, centre = working.rule, working.source
    fixed = rule.aimed_at is Aim.PLACE and not (rule.carried or rule.resist or rule.summon)
    if not (fixed and rule.template and centre and caster.at):
        return None
    made = charms_for(view, caster, caster, working, raised=working.raised)
    charms = tuple(charm for _, charm in made if charm.against is None)
    return Zone(lay(rule.template, caster, centre.centre), charms)


def keep_zones(play: Play, figures: list[Figure]) -> None:
    """Give each zone's charms to those who are now within it, and take them off the rest."""
    field = play.table.field
    for power in play.table.powers:
        if not (field and power.zone):
            continue
        charms = power.zone.charms
        power.targets = tuple(sorted(each.id for each in caught(field, power.zone.area, figures)))
        for figure in figures:
            if figure.id in power.targets:
                figure.effects += tuple(each for each in charms if each not in figure.effects)
            else:
                effects.remove(figure, charms.__contains__)
