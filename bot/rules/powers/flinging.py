"""Powers that move figures: Havoc's throw, and Teleport."""

import math
from enum import Enum, auto

from bot.rules.attack.reach import inches_to
from bot.rules.basics.roll_plans import DamagePlan, Mod
from bot.rules.content.power_rules import PowerRule
from bot.rules.damage.down import finished
from bot.rules.damage.fatigue import tire
from bot.rules.damage.resolve import deal_damage
from bot.rules.engine.events import Noted
from bot.rules.engine.objections import Objection, raise_unless_overruled
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.field.measuring import Place, distance, in_sight, on_map
from bot.rules.field.squares import base
from bot.rules.movement import displacing
from bot.rules.movement.displacing import DisplacedFact
from bot.rules.powers.casting_options import Casting
from bot.rules.powers.modifiers import choose, times_bought
from bot.rules.state.damage_steps import Blow
from bot.rules.state.field import Square
from bot.rules.state.figure import Figure
from bot.rules.state.working import Working
from bot.rules.status.effects import unhorse
from bot.rules.status.links import mount_of
from bot.rules.status.seats import unseat

_FAR, _UNSEEN = "far", "unseen"
"""Teleport's modifiers: as far again each time that it is bought, and to a place out of sight."""


class FlingFact(Enum):
    THROWN = auto()
    MAY_HIT = auto()
    HITS = auto()
    TELEPORTS = auto()
    FALLS_SHORT = auto()


def throw(play: Play, caster: Figure, working: Working, target: Figure, level: int) -> None:
    """Throw a figure away from the template's centre, or from the caster.

    A rider and a mount each have a roll, so whichever fails is thrown alone.
    """
    inches = play.throw(FlingFact.THROWN, target, 6, 6)
    unhorse(play, target)
    if not on_map(play.table, caster, target):
        if all(getattr(each, "fact", None) is not FlingFact.MAY_HIT for each in play.events):
            play.note(FlingFact.MAY_HIT, target)
        return
    centred = working.source is None or working.source.centre == base(target).centre
    source: Place = caster if centred or working.source is None else working.source
    if displacing.shove(play, target, source, inches) and not finished(play, target):
        if play.stats(target).toughness is None:
            play.note(FlingFact.HITS, target)
        else:
            deal_damage(play, target, DamagePlan((4, 4)), Blow(nonlethal=True))


def plan_teleport(
    view: View, caster: Figure, rule: PowerRule, asked: Casting, movers: list[Figure], to: Square
) -> tuple[Mod, ...]:
    """Object to a square that even a raise would not reach, and give any penalty for sight."""
    chosen = times_bought(choose(view, caster, rule, asked))
    most = max(rule.inches) * (1 + chosen.get(_FAR, 0))
    for mover in (each for each in movers if each.at and distance(each, to) > most):
        far = f'{to.name} is {inches_to(mover, to)}" from {mover.name}'
        cause = f'Range: {far}, and {rule.name} goes {most}" at most.'
        raise_unless_overruled(view, Objection(cause))
    field = view.table.field
    if field is None or _UNSEEN in chosen or in_sight(field, caster, to):
        return ()
    return tuple(Mod("Unseen", each.mod) for each in rule.modifier if each.name == _UNSEEN)


def teleport(play: Play, caster: Figure, working: Working, target: Figure, level: int) -> None:
    rule, goal = working.rule, working.destination
    times = 1 + working.chosen.get(_FAR, 0)
    inches = rule.inches[level > 1] * times
    if goal is None or target.at is None:
        play.note(FlingFact.TELEPORTS, target, number=inches)
    elif not _has_appeared(play, mount_of(play, target) or target):
        # A square beyond even a raise is the GM's ruling, and is reached.
        if inches < distance(target, goal) <= max(rule.inches) * times:
            play.note(FlingFact.FALLS_SHORT, target, number=inches)
            goal = _toward(target.at, goal, inches)
        unseat(play, target)
        displacing.teleport(play, target, goal)
    if rule.passengers_tire and target is not caster:
        tire(play, caster)


def _has_appeared(play: Play, figure: Figure) -> bool:
    """Say whether this move has already teleported it, as a mount goes with its rider."""
    notes = (each for each in play.events if isinstance(each, Noted))
    return any(e.fact is DisplacedFact.APPEARS and e.who and e.who.id == figure.id for e in notes)


def _toward(start: Square, goal: Square, inches: int) -> Square:
    share = inches / math.dist(start, goal)
    across, down = (int((end - begin) * share) for begin, end in zip(start, goal, strict=True))
    return Square(start.column + across, start.row + down)
