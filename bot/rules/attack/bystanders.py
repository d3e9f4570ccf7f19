"""Innocent bystanders: the shots that go so wide that they hit someone else."""

from enum import Enum, auto

from bot.rules.attack.plan import AttackPlan
from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.basics.sheet import Tag
from bot.rules.engine.play import Play


class BystanderFact(Enum):
    STRAY_SHOT = auto()
    STRAY_SHOTS = auto()


def endanger_bystanders(play: Play, plan: AttackPlan, roll: TraitRoll, hits: int) -> None:
    """Report the skill dice that stray. With no map, the GM picks whom each of them hits."""
    if plan.wielded.melee or hits >= len(roll.dice):
        return
    spreads = len(roll.dice) > 1 or plan.wielded.weapon.has(Tag.SHOTGUN)
    low = [chain[0] for chain in roll.dice if sum(chain) <= 1 + spreads]
    if hits:
        low = [face for face in low if face + roll.plan.bonus < roll.plan.target]
    if low:
        fact = BystanderFact.STRAY_SHOTS if len(low) > 1 else BystanderFact.STRAY_SHOT
        play.note(fact, plan.attacker, number=len(low))
