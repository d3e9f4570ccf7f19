"""The maneuvers that a foe on the same card opposes: Force, Ram and Board."""

from enum import Enum, auto
from typing import NamedTuple

from bot.rules.basics.roll_plans import TraitPlan
from bot.rules.chases.bumps import bump
from bot.rules.chases.parties import Party, tell_of, the_chase
from bot.rules.chases.steering import mishap, plan_for, roll_for
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Contested
from bot.rules.engine.play import Play, offer_of
from bot.rules.engine.view import View
from bot.rules.rolls.opposed import contest
from bot.rules.state.figure import Figure
from bot.rules.status.links import mount_of
from bot.rules.status.seats import why_no_seat
from bot.rules.turns.hold import fit_to_hold
from bot.rules.vehicles.boarding import BoardVehicle
from bot.rules.vehicles.ramming import RamFact, collide, require_toughness


class ClashFact(Enum):
    BACKFIRES = auto()
    RUN_OFF = auto()
    BOARDS = auto()
    ON_HOLD = auto()


class _Result(NamedTuple):
    margin: int
    fumbled: list[Party]
    """Those who rolled a critical failure, the attacker first."""


def _opposed(play: Play, party: Party, foe: Party, plan: TraitPlan, reason: str) -> _Result:
    """Roll against the foe's leader, or unopposed if nobody is known to steer it."""
    if foe.leader is None or foe.leader.hidden:
        roll = roll_for(play, party, plan, reason)
        return _Result(roll.successes, [party] * roll.critical)
    margin = contest(play, party.rollers[0], plan, foe.leader, plan_for(play, foe), reason)
    told = play.events[-1]
    assert isinstance(told, Contested)
    return _Result(margin, [party] * told.roll.critical + [foe] * told.resisted.critical)


def force(play: Play, party: Party, foe: Party, plan: TraitPlan) -> None:
    margin, fumbled = _opposed(play, party, foe, plan, "Force")
    if party in fumbled:
        tell_of(play, ClashFact.BACKFIRES, party)
        bump(play, party)
    elif margin > 0:
        bump(play, foe)
    if margin > 1 and foe not in fumbled:
        tell_of(play, ClashFact.RUN_OFF, foe)
        fumbled.append(foe)
    for each in fumbled:
        mishap(play, each)


def ram(play: Play, party: Party, foe: Party, plan: TraitPlan) -> None:
    rammer, victim = _bulk(play, party), _bulk(play, foe)
    require_toughness(play, rammer, victim)
    margin, fumbled = _opposed(play, party, foe, plan, "Ram")
    play.note(RamFact.RAMS if margin > 0 else RamFact.MISSES, rammer, victim)
    if margin > 0:
        collide(play, rammer, victim, raised=margin > 1)
    for each in fumbled:
        mishap(play, each)


def _bulk(view: View, party: Party) -> Figure:
    """What takes the impact: its vehicle, its leader's mount, or its leader."""
    mount = None if party.vehicle else mount_of(view, party.face)
    return mount if mount and not mount.hidden else party.face


def board(play: Play, party: Party, foe: Party, plan: TraitPlan) -> None:
    margin, fumbled = _opposed(play, party, foe, plan, "Board")
    if margin > 0:
        the_chase(play).joined[foe.face.id] = party.face.id
        tell_of(play, ClashFact.BOARDS, party, foe)
        if party.vehicle is None and not why_no_seat(play, party.face, foe.face):
            climb = BoardVehicle((foe.face.id,), (party.face.id,), drive=False)
            kind, label = Choice.IN_A_SCENE, "Climb aboard"
            play.offers.append(
                offer_of(play, kind, climb, party.face, lasting=False, subject=label)
            )
    hand = play.table.hand(foe.known[0]) if foe.known else None
    waiting = hand and not (hand.begun or hand.holding)
    if margin == 1 and hand and waiting and fit_to_hold(play, foe.known):
        hand.holding, hand.done = True, False
        tell_of(play, ClashFact.ON_HOLD, foe)
    for each in fumbled:
        mishap(play, each)
