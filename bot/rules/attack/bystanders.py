"""Innocent bystanders: the shots that go so wide that they hit someone else."""

import math
from enum import Enum, auto

from bot.rules.attack.plan import AttackPlan
from bot.rules.basics.roll_plans import TraitRoll
from bot.rules.basics.sheet import Tag
from bot.rules.engine.play import Play
from bot.rules.field.measuring import adjacent, beside, in_sight, on_map
from bot.rules.field.squares import base, span
from bot.rules.state.figure import Figure


class BystanderFact(Enum):
    STRAY_SHOT = auto()
    STRAY_SHOTS = auto()


def endanger_bystanders(play: Play, plan: AttackPlan, roll: TraitRoll, hits: int) -> list[Figure]:
    """Return whom each skill die that strays hits. With no map, the GM is told to pick."""
    if plan.wielded.melee or hits >= len(roll.dice) or roll.chipped:
        return []
    spreads = len(roll.dice) > 1 or plan.wielded.weapon.has(Tag.SHOTGUN)
    low = [chain[0] for chain in roll.dice if sum(chain) <= 1 + spreads]
    if hits:
        low = [face for face in low if face + roll.plan.bonus < roll.plan.target]
    figure, target = plan.attacker, plan.target_plans[0].target
    if low and (field := on_map(play.table, figure, target)):
        near = [
            each
            for each in _others(play, plan)
            if (adjacent(field, each, target) or _in_line(figure, each, target))
            and in_sight(field, figure, each)
        ]
        return _at_random(play, figure, near, len(low))
    if low:
        fact = BystanderFact.STRAY_SHOTS if len(low) > 1 else BystanderFact.STRAY_SHOT
        play.note(fact, plan.attacker, number=len(low))
    return []


def neighbours_hit(play: Play, plan: AttackPlan, blows: int) -> list[Figure]:
    """Return whom a Berserk figure's stray blows hit, of those next to it on the map."""
    field = on_map(play.table, plan.attacker)
    near = beside(field, plan.attacker, _others(play, plan)) if field else []
    return _at_random(play, plan.attacker, near, blows)


def _others(play: Play, plan: AttackPlan) -> list[Figure]:
    """Return those who might be hit by mistake. To count the hidden would give them away."""
    meant = {plan.attacker.id, *(each.target.id for each in plan.target_plans)}
    return [
        each
        for each in play.table.present
        if each.at and each.standing and not each.hidden and each.id not in meant
    ]


def _in_line(shooter: Figure, figure: Figure, target: Figure) -> bool:
    """Say whether the shot passes over the figure's base on its way."""
    (x, y), there, block = base(shooter).centre, base(target).centre, base(figure)
    across, down, far = there[0] - x, there[1] - y, math.dist((x, y), there)
    east, south = block.centre[0] - x, block.centre[1] - y
    between = 0 < east * across + south * down < far**2
    return between and abs(south * across - east * down) < far * span(figure) / 2


def _at_random(play: Play, figure: Figure, near: list[Figure], count: int) -> list[Figure]:
    if len(near) < 2:
        return near * count
    return [near[face - 1] for face in play.faces(figure, "bystander", *[len(near)] * count)]
