"""Ramming: an opposed maneuvering roll, after which each side damages the other."""

from collections.abc import Iterable
from enum import Enum, auto

from bot.rules.basics.roll_plans import DamagePlan, Mod
from bot.rules.content.hooks import Hook
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.crews import driver_of, speed, top_speed
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.opposed import contest
from bot.rules.rolls.trait_rolls import check
from bot.rules.state.damage_steps import Blow
from bot.rules.state.figure import Figure
from bot.rules.state.vehicle import COLLISION
from bot.rules.vehicles.control import collision_at, hurt_all_aboard
from bot.rules.vehicles.maneuvering import maneuvering_plan

FAST, VERY_FAST = 60, 120
"""Top Speeds from which, and above which, a ram has one more die."""


class RamFact(Enum):
    RAMS = auto()
    MISSES = auto()


def ram(
    play: Play, driver: Figure, rammer: Figure, victim: Figure, mods: Iterable[Mod] = ()
) -> int:
    """Roll a ram and its damage, and return its successes. It spends nothing from a turn.

    `rammer` and `victim` are what would meet: vehicles, or creatures. One that nobody steers does
    not roll.
    """
    require_toughness(play, rammer, victim)
    plan = maneuvering_plan(play, driver, Hook.ACTION, mods=mods, against=victim)
    rival: Figure | None = victim
    if victim.sheet.vehicle:
        rival = driver_of(play.table, victim) if speed(play.table, victim) else None
    if rival and rival.standing and not rival.hidden:
        result = contest(play, driver, plan, rival, maneuvering_plan(play, rival), "Ram")
    else:
        result = check(play, driver, plan, "Ram").successes

    play.note(RamFact.RAMS if result > 0 else RamFact.MISSES, rammer, victim)
    if result > 0:
        collide(play, rammer, victim, raised=result > 1)
    return max(result, 0)


def require_toughness(view: View, *figures: Figure) -> None:
    """Ask for a Toughness that a ram would need, before any roll."""
    for figure in figures:
        _toughness(view, figure)


def collide(play: Play, rammer: Figure, victim: Figure, *, raised: bool = False) -> None:
    """Deal the damage of a ram that has hit: to the victim first, and then to the rammer."""
    if play.book.vehicles_handle:
        mph = top_speed(play.table, rammer)
        for_speed = (mph >= FAST) + (mph > VERY_FAST)
        dealt = DamagePlan((6,) * (_dice(play, rammer, victim) + for_speed + raised))
        taken = DamagePlan((6,) * (_dice(play, victim, rammer) + for_speed))
    else:
        dealt = taken = collision_at(play, speed(play.table, rammer))

    for figure, other, plan in ((victim, rammer, dealt), (rammer, victim, taken)):
        if not play.book.vehicles_handle:
            hurt_all_aboard(play, figure, plan)
        halved = play.stats(figure).heavy_armor and not play.stats(other).heavy_armor
        deal_damage(play, figure, plan, Blow(kinds=(COLLISION,), heavy=True, halved=halved))


def _dice(view: View, dealer: Figure, other: Figure) -> int:
    """The d6s that one side deals for its Scale, and for being the tougher."""
    own, theirs = _toughness(view, dealer), _toughness(view, other)
    return max(2 + view.stats(dealer).scale // 2, 1) + (own > theirs) + (own >= 2 * theirs)


def _toughness(view: View, figure: Figure) -> int:
    if (toughness := view.stats(figure).toughness) is None:
        raise MissingNumber(figure, "toughness")
    return toughness
