"""Which weapon an attack uses, how it is used, and what its printed line means."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules import names
from bot.rules.attack.intent import Intent, Template
from bot.rules.attack.powder import loaded
from bot.rules.figure import Figure
from bot.rules.hint import Hint
from bot.rules.play import Play
from bot.rules.refusal import Refusal
from bot.rules.resistance import kinds_in
from bot.rules.sheet import Damage, Sheet, Weapon
from bot.rules.stats import MissingNumber

UNARMED = Weapon("Unarmed", Damage(strength=True))
MINE_AP = 5

_TEMPLATES = {
    Template.CONE: r"\bcone\b",
    Template.STREAM: r"\bstream\b",
    Template.SMALL: r"\bsbt\b|small (?:burst|blast)",
    Template.MEDIUM: r"\bmbt\b|medium (?:burst|blast)",
    Template.LARGE: r"\blbt\b|large (?:burst|blast)",
}
_MINE = r"anti.?tank mine"
_RELOAD = r"reload:? ?([0-9]{1,2})|([0-9]{1,2}) actions? to reload"
_LANCE = r"\blance\b"
_LAUNCHED = r"bow\b|\bsling|launcher"
_MISSILE = r"grenade|bomb\b|dynamite|molotov|shuriken|throwing"
_LONG_ARM = r"rifle|musket|carbine|(?<!hand )crossbow|(?<!cross)bow\b|launcher|(?<!sub)machine ?gun"
_EDGED = (
    r"sword|axe\b|knife|knives|dagger|sab(?:re|er)|rapier|katana|cutlass|scimitar|machete|blade"
    r"|spear|halberd|pike|lance|bayonet|hatchet|scythe|edged"
)


class Use(Enum):
    MELEE = auto()
    THROWN = auto()
    SHOT = auto()
    LAID = auto()
    """A mine, which needs no roll to hit."""


def says(weapon: Weapon, pattern: str) -> bool:
    return bool(re.search(pattern, f"{weapon.name}, {weapon.notes}", re.I))


def is_bare_code(weapon: Weapon) -> bool:
    """Given as “2d6” alone, so that its range and rate of fire are unknown rather than absent."""
    return weapon.name == str(weapon.damage)


def printed_template(weapon: Weapon) -> Template | None:
    if says(weapon, _MINE):
        return Template.MEDIUM
    return next((shape for shape, words in _TEMPLATES.items() if says(weapon, words)), None)


@dataclass(frozen=True)
class Arm:
    """A weapon as this attack uses it."""

    weapon: Weapon
    use: Use
    template: Template | None

    @property
    def melee(self) -> bool:
        return self.use is Use.MELEE

    @property
    def mine(self) -> bool:
        return says(self.weapon, _MINE)

    @property
    def edged(self) -> bool:
        return says(self.weapon, _EDGED)

    @property
    def pistol_sized(self) -> bool:
        return not (self.weapon.two_hands or says(self.weapon, _LONG_ARM))

    @property
    def sets_alight(self) -> bool:
        return says(self.weapon, r"set\w* (?:\w+ )?(?:alight|on fire)|catch\w* (?:on )?fire")

    @property
    def kinds(self) -> tuple[str, ...]:
        # “Quenches fire” and “rate of fire” name no flame of the weapon's own.
        line = f"{self.weapon.name}, {self.weapon.notes}"
        own = re.sub(r"(?:quench|extinguish|puts? out|rate of|rapid|\bto)[^,;]*", "", line)
        return kinds_in(f"{own}, fire" if self.sets_alight else own)

    @property
    def reload(self) -> int:
        """The actions that it takes to load again."""
        found = re.search(_RELOAD, self.weapon.notes, re.I)
        return int(found[1] or found[2]) if found and self.use is Use.SHOT else 0


def mounted(figure: Figure, intent: Intent) -> bool:
    return intent.situation.mounted or figure.effect("Mounted") is not None


def for_melee(weapon: Weapon) -> bool:
    if printed_template(weapon) or says(weapon, _LAUNCHED):
        return False
    return weapon.damage.strength or weapon.natural or not (weapon.range or weapon.rof)


def is_unarmed(figure: Figure) -> bool:
    return not figure.quick and not any(map(for_melee, figure.sheet.weapons))


def take_up(figure: Figure, intent: Intent) -> Arm:
    """The weapon that was named, or else the first that fits."""
    if intent.spell:
        return Arm(intent.spell.weapon, Use.SHOT, intent.template)
    weapon = _named(figure.sheet, intent.weapon) if intent.weapon else _fitting(figure, intent)
    if refusal := _unusable(figure, weapon, intent):
        raise refusal
    weapon = replace(weapon, name=weapon.title)
    if says(weapon, _MINE):
        weapon = replace(weapon, ap=MINE_AP, heavy=True)
    template = intent.template or printed_template(weapon)
    return Arm(weapon, _use(figure.sheet, weapon, template, intent), template)


def weapon_names(play: Play) -> list[str]:
    """What the caller's usual figure can attack with."""
    try:
        weapons = names.actors(play, None)[0].sheet.weapons
    except Refusal:
        weapons = ()
    return list(dict.fromkeys(weapon.name for weapon in (*weapons, UNARMED)))


def _named(sheet: Sheet, typed: str) -> Weapon:
    weapons = {weapon.name: weapon for weapon in reversed((*sheet.weapons, UNARMED))}
    key = names.plain(typed)
    exact = [weapon for name, weapon in weapons.items() if names.plain(name) == key]
    if exact:
        return exact[-1]
    if re.fullmatch(r"(?:str(?:ength)?|[-+−!d0-9])+", key) and re.search(r"str|[0-9]", key):
        damage = Damage.read(typed)
        return Weapon(str(damage), damage)
    within = [weapon for name, weapon in weapons.items() if key and key in names.plain(name)]
    if len(within) == 1:
        return within[0]
    example = Hint("attack", target="Orc", weapon="Str+d6")
    return weapons[names.pick("weapon", typed, list(weapons), example)]


def _fitting(figure: Figure, intent: Intent) -> Weapon:
    if not figure.sheet.weapons:
        if figure.quick:
            raise MissingNumber(figure, "weapon")
        return UNARMED
    shooting = intent.ranged or (figure.effect("Aim") is not None and not intent.melee_rule)

    def misfit(weapon: Weapon) -> tuple[bool, ...]:
        reaches = bool(weapon.range) or not weapon.damage.strength
        return (
            bool(intent.template) and not printed_template(weapon),
            not (reaches if shooting or intent.template else for_melee(weapon)),
            _unusable(figure, weapon, intent) is not None,
            bool(printed_template(weapon)),
            (intent.shots or 1) > max(weapon.rof, 1),
            weapon.damage.strength != intent.situation.thrown and shooting,
        )

    return min(figure.sheet.weapons, key=misfit)


def _unusable(figure: Figure, weapon: Weapon, intent: Intent) -> Refusal | None:
    if says(weapon, _LANCE) and for_melee(weapon) and not mounted(figure, intent):
        cause = f"Lance: it can be used only when mounted, and {figure.name} is on foot."
        return Refusal(cause, Hint("attack", target="Orc", weapon="Lance", situation="mounted"))
    if not loaded(figure, weapon):
        return Refusal(
            f"Reloading: {figure.name}'s {weapon.name} is not loaded.",
            Hint("action", what="reload"),
        )
    return None


def _use(sheet: Sheet, weapon: Weapon, template: Template | None, intent: Intent) -> Use:
    situation = intent.situation
    if says(weapon, _MINE) and not weapon.range:
        return Use.LAID
    missile = says(weapon, _MISSILE) and not says(weapon, _LAUNCHED)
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
