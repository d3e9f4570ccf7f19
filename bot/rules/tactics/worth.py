"""A rough worth for an attack, by which tactics rank their choices. It settles no rule."""

from functools import lru_cache
from typing import NamedTuple

from bot.rules.basics.plan_odds import chance_of_reaching, damage_chances
from bot.rules.basics.roll_plans import TARGET, DamagePlan, TraitPlan
from bot.rules.basics.sheet import Die
from bot.rules.damage.toughness import wounds_from
from bot.rules.tactics.knowledge import Guard

_SHAKING = 0.3
_WOUNDING = 0.5
"""Of a Wild Card. Felling an Extra is worth 1."""
_MOST_WOUNDS = 4
_MOST_DICE = 6
"""More damage dice than this count as their average, since their odds are slow to work out."""


class Swing(NamedTuple):
    """One chance to hit, and what it would deal."""

    sides: int
    wild: bool
    to_hit: int
    melee: bool
    dice: tuple[int, ...]
    bonus: int
    ap: int = 0

    def plus(self, to_hit: int, damage: int = 0) -> "Swing":
        return self._replace(to_hit=self.to_hit + to_hit, bonus=self.bonus + damage)


@lru_cache(maxsize=8192)
def worth(swing: Swing, guard: Guard) -> float:
    """Return the harm to be expected, in Extras felled."""
    needed = (guard.parry if swing.melee else TARGET) - swing.to_hit
    plan = TraitPlan("", Die(swing.sides), swing.wild, target=needed)
    hit, raised = chance_of_reaching(plan, 1), chance_of_reaching(plan, 2)
    dice, rest = swing.dice[:_MOST_DICE], sum(swing.dice[_MOST_DICE:]) // 2
    bar = guard.toughness - min(swing.ap, guard.armor) - swing.bonus - rest
    plain, more = (_harm(dice, each, bar, guard.wild, guard.shaken) for each in (False, True))
    return (hit - raised) * plain + raised * more


@lru_cache(maxsize=2048)
def _harm(dice: tuple[int, ...], raised: bool, bar: int, wild: bool, shaken: bool) -> float:
    harm = 0.0
    for total, chance in damage_chances(DamagePlan(dice, raise_die=raised)).items():
        if total >= bar:
            wounds = min(wounds_from(total, bar, shaken=shaken), _MOST_WOUNDS)
            harm += chance * (_SHAKING if not wounds else wounds * _WOUNDING if wild else 1)
    return harm
