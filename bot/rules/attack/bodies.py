"""Fighting with the body: fists and claws, and a swarm's bite."""

from msgspec.structs import replace

from bot.rules.attack.intent import Intent
from bot.rules.attack.weapons import UNARMED, Use, WeaponInUse, for_melee
from bot.rules.basics.sheet import DIE_TYPES, Damage, Sheet, Tag, Weapon, once_a_sheet
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.stats import Stats

SWARM_BITE = Weapon("Bite", Damage((4, 4)), natural=True)
_FISTS = Tag.FISTS


def bare_handed(weapon: Weapon) -> bool:
    return _FISTS in weapon.handling.tags or weapon == UNARMED


def is_armed(stats: Stats) -> bool:
    """Whether it can meet a blow with more than untrained hands. A quick figure is taken to."""
    figure, arms = stats.figure, _arms(stats.sheet)
    if figure.effects and figure.has(Condition.DISARMED):
        return any(each.natural for each in arms) or stats.has(Hook.ARMED)
    return bool(arms or stats.sheet.vehicle) or figure.quick or stats.has(Hook.ARMED)


@once_a_sheet
def _arms(sheet: Sheet) -> tuple[Weapon, ...]:
    return tuple(each for each in sheet.weapons if for_melee(each) and not bare_handed(each))


def swarm_area(stats: Stats) -> Template:
    return Template.SMALL if stats.figure.wounds and stats.has(Hook.SPLITS) else Template.MEDIUM


def with_body(stats: Stats, wielded: WeaponInUse, intent: Intent) -> WeaponInUse:
    """The weapon as its user's Edges and abilities make it."""
    weapon = wielded.weapon
    if intent.spell or not (weapon.natural or bare_handed(weapon)):
        return wielded
    if stats.has(Hook.SWARM) and not (weapon.range or wielded.template):
        area = swarm_area(stats)
        return WeaponInUse(SWARM_BITE if weapon == UNARMED else weapon, Use.LAID, area)
    if bare_handed(weapon) or weapon.has(Tag.CLAWS):
        return _trained(stats, wielded)
    return wielded


def _trained(stats: Stats, wielded: WeaponInUse) -> WeaponInUse:
    """Fists or claws with their steps of damage. A printed die holds those of a sheet's Edges."""
    weapon, code = wielded.weapon, wielded.weapon.damage
    steps = (stats.gained if code.dice else stats.total)(Hook.UNARMED_STEPS)
    steps += not code.dice and stats.has(Hook.NATURAL_WEAPON)
    if steps > 0 and code.strength:
        first, *rest = code.dice or (0,)
        place = min(sum(sides <= first for sides in DIE_TYPES) + steps, len(DIE_TYPES))
        code = replace(code, dice=(max(DIE_TYPES[place - 1], first), *rest))
    if not code.dice:
        return wielded
    tags = (*weapon.handling.tags, *[Tag.FISTS] * (weapon == UNARMED))
    handling = replace(weapon.handling, tags=tags)
    return WeaponInUse(
        replace(weapon, damage=code, natural=True, handling=handling), wielded.use, wielded.template
    )
