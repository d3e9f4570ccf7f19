"""Which weapon an attack uses, and how it is used."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack.ammunition import is_dry
from bot.rules.attack.intent import Intent
from bot.rules.attack.situation import DOUBLE_TAP, Situation
from bot.rules.basics.hint import Hint
from bot.rules.basics.memo import remembered
from bot.rules.basics.names import pick, plain
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.sheet import Damage, Sheet, Tag, Weapon, once_a_sheet
from bot.rules.basics.templates import Template
from bot.rules.content.conditions import Condition
from bot.rules.engine.missing import MissingNumber
from bot.rules.state.figure import Figure

UNARMED = Weapon("Unarmed", Damage(strength=True))
MINE_AP = 5
SLUG = Damage((10, 10))
SHOT_SPREADS = 2
"""What a shotgun adds to hit."""


class Use(Enum):
    MELEE = auto()
    THROWN = auto()
    SHOT = auto()
    LAID = auto()
    """A mine, which needs no roll to hit."""


def is_bare_code(weapon: Weapon) -> bool:
    """Whether the weapon was given only as a damage code, such as “2d6”.

    Its range and rate of fire are then unknown rather than absent.
    """
    return weapon.name == str(weapon.damage)


@dataclass(frozen=True)
class WeaponInUse:
    """A weapon as this attack uses it."""

    weapon: Weapon
    use: Use
    template: Template | None

    @remembered
    def melee(self) -> bool:
        return self.use is Use.MELEE

    @property
    def at_hand(self) -> bool:
        """Whether it is a blow that stays one at any range, as bare dice would not."""
        return self.melee and (self.weapon.damage.strength or self.weapon.natural)

    @property
    def pistol_sized(self) -> bool:
        return not (self.weapon.two_hands or self.weapon.has(Tag.LONG_ARM))


def mounted(figure: Figure, intent: Intent) -> bool:
    return intent.situation.mounted or (bool(figure.effects) and figure.has(Condition.MOUNTED))


def for_melee(weapon: Weapon) -> bool:
    if weapon.handling.template or weapon.has(Tag.LAUNCHED):
        return False
    return weapon.damage.strength or weapon.natural or not (weapon.range or weapon.rof)


def take_up(figure: Figure, intent: Intent) -> WeaponInUse:
    """The weapon that was named, or else the one last used, or else the one that fits best."""
    if intent.spell:
        return WeaponInUse(intent.spell.weapon, Use.SHOT, intent.template)
    # Whatever `_choose` reads of the figure, beyond its body, belongs in this key.
    key = (
        replace(intent, bearings=None, spot=None),
        figure.wielding,
        figure.quick,
        figure.effects and (figure.has(Condition.AIM), figure.has(Condition.MOUNTED)),
        tuple(figure.empty_guns) if figure.loads else (),
    )
    memo = figure.body.memo
    known: WeaponInUse | None = memo.get(key)
    return known or memo.keep(key, _choose(figure, intent))


def _choose(figure: Figure, intent: Intent) -> WeaponInUse:
    weapon = _named(figure.body, intent.weapon) if intent.weapon else _fitting(figure, intent)
    if refusal := unusable(figure, weapon, intent):
        raise refusal
    weapon = replace(weapon, name=weapon.title)
    if weapon.has(Tag.MINE):
        weapon = replace(weapon, ap=MINE_AP, heavy=True)
    if intent.situation.slugs:
        weapon = _with_slugs(weapon)
    template = intent.template or weapon.handling.template
    template = Template.MEDIUM if intent.situation.suppress else template
    return WeaponInUse(weapon, _use(figure.body, weapon, template, intent), template)


def has_two_barrels(weapon: Weapon) -> bool:
    pair = 2 in (weapon.handling.shots, weapon.rof)
    return weapon.has(Tag.DOUBLE_BARREL) or (pair and weapon.has(Tag.SHOTGUN))


def _with_slugs(weapon: Weapon) -> Weapon:
    """The shotgun as the rifle that slugs make of it."""
    if not weapon.has(Tag.SHOTGUN):
        raise Refusal(f"Slugs are for a shotgun, not {weapon.name}.")
    tags = [tag for tag in weapon.handling.tags if tag is not Tag.SHOTGUN]
    tags += [Tag.DOUBLE_BARREL] * has_two_barrels(weapon)
    return replace(
        weapon,
        damage=SLUG,
        to_hit=weapon.to_hit - SHOT_SPREADS * (weapon.to_hit >= SHOT_SPREADS),
        handling=replace(weapon.handling, tags=tuple(tags), by_range=()),
    )


def _made_for(weapon: Weapon, situation: Situation) -> bool:
    """Whether the weapon can be fired in the way that was asked."""
    return not (
        (situation.barrels and not has_two_barrels(weapon))
        or (situation.slugs and not weapon.has(Tag.SHOTGUN))
        or (situation.rounds == DOUBLE_TAP and weapon.rof > 1)
        or (situation.rounds > DOUBLE_TAP and not weapon.has(Tag.BURST))
        or (situation.suppress and weapon.rof <= 1)
    )


def _by_name(sheet: Sheet) -> dict[str, Weapon]:
    return {weapon.name: weapon for weapon in reversed((*sheet.weapons, UNARMED))}


@once_a_sheet
def _by_spelling(sheet: Sheet) -> dict[str, Weapon]:
    weapons = _by_name(sheet).values()
    return {plain(name): weapon for weapon in weapons for name in (weapon.name, weapon.title)}


def _named(sheet: Sheet, typed: str) -> Weapon:
    key = plain(typed)
    if exact := _by_spelling(sheet).get(key):
        return exact
    weapons = _by_name(sheet)
    if re.fullmatch(r"(?:str(?:ength)?|[-+−!d0-9])+", key) and re.search(r"str|[0-9]", key):
        damage = Damage.read(typed)
        return Weapon(str(damage), damage)
    within = [weapon for name, weapon in weapons.items() if key and key in plain(name)]
    if len(within) == 1:
        return within[0]
    example = Hint("attack", target="Orc", weapon="Str+d6")
    return weapons[pick("weapon", typed, list(weapons), example)]


def _fitting(figure: Figure, intent: Intent) -> Weapon:
    if not figure.body.weapons:
        if figure.quick:
            raise MissingNumber(figure, "weapon")
        return UNARMED
    if len(figure.body.weapons) == 1:
        return figure.body.weapons[0]
    aims = figure.has(Condition.AIM) and not (intent.melee_rule or intent.situation.free)
    shooting = intent.ranged or aims
    close = bool(intent.melee_rule or intent.situation.adjacent or intent.situation.gang_up)
    close = close or intent.nonlethal or intent.situation.free
    shoots_better = _shoots_better(figure.body, intent)

    def misfit(weapon: Weapon) -> tuple[bool, ...]:
        reaches = bool(weapon.range) or not weapon.damage.strength
        fits = reaches if shooting or intent.template else for_melee(weapon) or not close
        return (
            bool(intent.template) and not weapon.handling.template,
            not fits,
            unusable(figure, weapon, intent) is not None,
            # A musket is dropped for the next weapon. A repeater stays in hand, to be reloaded.
            is_dry(figure, weapon)
            and (weapon.handling.shots <= 1 or weapon.title != figure.wielding),
            not _made_for(weapon, intent.situation),
            bool(weapon.handling.template),
            (intent.shots or 1) > max(weapon.rof, 1),
            weapon.damage.strength != intent.situation.thrown and shooting,
            intent.situation.charge and not weapon.has(Tag.LANCE),
            weapon.title != figure.wielding,
            not shooting and for_melee(weapon) == shoots_better,
        )

    weapons = figure.body.weapons
    held = [weapon for weapon in weapons if weapon.title == figure.wielding]
    return held[0] if held and not any(misfit(held[0])) else min(weapons, key=misfit)


def _shoots_better(sheet: Sheet, intent: Intent) -> bool:
    """Whether Shooting is the better skill.

    Where the two are even, a figure shoots at a target in cover, or if it has a repeater.
    """
    dice = (sheet.skills.get(skill) for skill in ("shooting", "fighting"))
    shooting, fighting = (die.sides + 2 * die.bonus if die else 0 for die in dice)
    if shooting != fighting:
        return shooting > fighting
    repeaters = (each.handling.shots > 1 and not for_melee(each) for each in sheet.weapons)
    return intent.situation.cover is not None or any(repeaters)


def unusable(figure: Figure, weapon: Weapon, intent: Intent) -> Refusal | None:
    if weapon.has(Tag.LANCE) and for_melee(weapon) and not mounted(figure, intent):
        cause = f"Lance: it can be used only when mounted, and {figure.name} is on foot."
        return Refusal(cause, Hint("attack", target="Orc", weapon="Lance", situation="mounted"))
    return None


def _use(sheet: Sheet, weapon: Weapon, template: Template | None, intent: Intent) -> Use:
    situation = intent.situation
    if weapon.has(Tag.MINE) and not weapon.range:
        return Use.LAID
    missile = weapon.has(Tag.MISSILE) and not weapon.has(Tag.LAUNCHED)
    if situation.thrown or (missile and not (situation.adjacent or intent.melee_rule)):
        return Use.THROWN
    if template or not for_melee(weapon):
        return Use.SHOT
    if weapon.damage.strength or weapon.natural:
        if situation.distant and not weapon.range and not is_bare_code(weapon):
            cause = f"{weapon.name} has no range. To throw it all the same, say so."
            raise Refusal(cause, Hint("attack", target="Orc", situation="thrown, short range"))
        return Use.THROWN if situation.distant else Use.MELEE

    # Bare dice, such as 2d6, are a gun unless something says otherwise.
    only_fights = "fighting" in sheet.skills and "shooting" not in sheet.skills
    close = intent.melee_rule or situation.adjacent or only_fights
    return Use.MELEE if close and not intent.ranged else Use.SHOT
