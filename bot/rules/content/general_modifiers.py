"""The modifiers that any suitable power can take, and those that an Edge or a setting opens."""

from collections.abc import Callable

from bot.rules.content.features import Bonus
from bot.rules.content.hooks import Hook
from bot.rules.content.lasting_parts import Rider
from bot.rules.content.power_rules import (
    AreaPart,
    AttackPart,
    PowerModifier,
    PowerRule,
    Reach,
)

Suits = Callable[[PowerRule], object]


def _attacks(rule: PowerRule) -> object:
    return rule.attack


def _any(rule: PowerRule) -> bool:
    return True


def _ranged(rule: PowerRule) -> bool:
    from_the_caster = rule.template is not None and not rule.template.bursts
    return rule.range not in (Reach.SELF, Reach.TOUCH, Reach.SIGHT) and not from_the_caster


def _riding(name: str, group: str, about: str, *bonus: Bonus) -> PowerModifier:
    return PowerModifier(name, 1, group, about=about, riders=(Rider(name.title(), group, bonus),))


def _piercing(cost: int) -> PowerModifier:
    ap = 2 * cost
    also = (f"armor piercing {ap}", *(("ap", "armor piercing") if cost == 1 else ()))
    return PowerModifier(
        f"ap {ap}", cost, "ap", also=also, about=f"AP {ap}", attack=AttackPart(ap=ap)
    )


_HEAVY = PowerModifier(
    "heavy", 2, also=("heavy weapon",), about="a Heavy Weapon", attack=AttackPart(heavy=True)
)
_LINGERING = PowerModifier(
    "lingering",
    2,
    also=("lingering damage",),
    about="more damage as the victim's next turn starts",
    attack=AttackPart(lingers=True),
)
_FATIGUE = PowerModifier("fatigue", 2, about="and one Fatigue", tires=True)
_SELECTIVE = PowerModifier("selective", 1, about="spares your side", area=AreaPart(selective=True))
_DOUBLE = PowerModifier("range 2", 1, "range", also=("range",), about="twice as far", farther=2)
_TRIPLE = PowerModifier("range 3", 2, "range", about="three times as far", farther=3)
_GLOW = _riding(
    "glow",
    "light",
    "−2 Stealth, and easier to see in the dark",
    Bonus("stealth", -2),
    Bonus(Hook.GLOWING),
)
_SHROUD = _riding(
    "shroud", "light", "+1 Stealth, −1 to attacks on it", Bonus("stealth"), Bonus(Hook.ATTACKED, -1)
)

GENERAL: tuple[tuple[PowerModifier, Suits], ...] = (
    *((_piercing(cost), _attacks) for cost in (1, 2, 3)),
    (_HEAVY, _attacks),
    (_LINGERING, _attacks),
    (_FATIGUE, lambda rule: rule.attack or rule.resist or rule.shake_off),
    (_SELECTIVE, lambda rule: rule.area or any(each.area for each in rule.modifier)),
    (_DOUBLE, _ranged),
    (_TRIPLE, _ranged),
    (_GLOW, _any),
    (_SHROUD, _any),
    (_riding("hinder", "pace", "−2 Pace", Bonus(Hook.PACE, -2)), _any),
    (_riding("hurry", "pace", "+2 Pace", Bonus(Hook.PACE, 2)), _any),
)
"""Adventure Edition's, each with the test of whether a power has a use for it."""

EFFORTS = (
    PowerModifier("effort 1", 1, "effort", about="Extra Effort, +1", mod=1),
    PowerModifier("effort 2", 3, "effort", about="Extra Effort, +2", mod=2),
)
NO_DEVICE = PowerModifier("no device", 0, "device", about="−2 without the device", mod=-2)
GADGET = PowerModifier("gadget", 0, "device", about="Gadgeteer: improvised, at −2", mod=-2)
MOST_FOR_A_GADGET = 3
PREPARED = PowerModifier("prepared", about="after a whole round of preparing")
