"""A party's maneuvering roll, and what a critical failure on it brings."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.basics.names import together
from bot.rules.basics.roll_plans import Mod, TraitPlan, TraitRoll
from bot.rules.basics.sheet import Medium
from bot.rules.chases.parties import Party, rivals, the_chase
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.damage.fatigue import tire
from bot.rules.engine.crews import top_speed
from bot.rules.engine.events import Checked, Noted
from bot.rules.engine.play import Play
from bot.rules.engine.view import View
from bot.rules.rolls.groups import Roller
from bot.rules.rolls.trait_rolls import verdict_of
from bot.rules.scenes.toll import BRUISES
from bot.rules.state.figure import FATIGUE_LIMIT, Figure
from bot.rules.state.turn import Action, Cost, Taken
from bot.rules.status.action_economy import record
from bot.rules.status.effects import drop
from bot.rules.status.links import mount_of
from bot.rules.vehicles.control import out_of_control
from bot.rules.vehicles.maneuvering import maneuvering_plan

MOUNTS_PACE = 12
"""Of a mount that is no figure."""
PACE_A_MILE = 1.5


class MishapFact(Enum):
    LOSES_TURN = auto()
    BRUISED = auto()
    MOUNT_TIRES = auto()
    MOUNT_FOUNDERS = auto()


def plan_for(
    view: View, party: Party, *hooks: Hook, mods: Iterable[Mod] = (), against: Figure | None = None
) -> TraitPlan:
    leader, scene = party.rollers[0], view.table.scene
    mods = [Mod("Difficulty", scene.mod if scene else 0), *mods]
    if party.vehicle is None and leader.has(Condition.MOUNTED):
        mods.append(Mod("Mount's Fatigue", -_mounts_fatigue(view, leader)))
    elif party.vehicle is None:
        hooks = (*hooks, Hook.FOOT_CHASE)
    group = len(party.rollers) > 1
    return maneuvering_plan(view, leader, *hooks, mods=mods, against=against, group=group)


def _mounts_fatigue(view: View, rider: Figure) -> int:
    mount = mount_of(view, rider)
    return view.stats(mount).fatigue_penalty if mount else the_chase(view).winded.get(rider.id, 0)


def roll_for(play: Play, party: Party, plan: TraitPlan, reason: str, *verdicts: Enum) -> TraitRoll:
    roller = Roller(party.rollers, plan)
    roll, who = roller.roll(play), play.who(party.rollers[0])
    group = roller.who(play).name if len(party.rollers) > 1 else ""
    play.tell(Checked(who, roll, reason, verdict_of(roll, *verdicts), group))
    return roll


def speed_of(view: View, party: Party) -> float:
    """Its Pace: a vehicle's at Top Speed, or that of the slowest who must keep up.

    A Top Speed is at the gallop and a mount's Pace is not, so a wagon is held to that of a horse.
    """
    if party.vehicle:
        built, top = party.vehicle.sheet.vehicle, top_speed(view.table, party.vehicle) * PACE_A_MILE
        return min(top, MOUNTS_PACE) if built and built.medium is Medium.HARNESS else top

    def pace(figure: Figure) -> int:
        mount = mount_of(view, figure)
        riding = mount is None and figure.has(Condition.MOUNTED)
        return MOUNTS_PACE if riding else view.stats(mount or figure).pace

    return min(map(pace, party.known))


def speed_bonus(view: View, party: Party) -> Mod:
    own, others = speed_of(view, party), [speed_of(view, each) for each in rivals(view, party)]
    if not others or own <= max(others):
        return Mod("Faster", 0)
    return Mod("Twice as fast", 2) if own >= 2 * max(others) else Mod("Faster", 1)


def mishap(play: Play, party: Party) -> None:
    """Apply a critical failure, by how the party travels."""
    if party.vehicle:
        out_of_control(play, party.vehicle)
        return
    rollers = [each for each in party.rollers if each.standing]
    if not rollers:
        return
    (face,) = play.faces(rollers[0], "chase mishap", 6)
    riding = rollers[0].has(Condition.MOUNTED)
    who = replace(play.who(rollers[0]), name=together(each.name for each in rollers))
    if face <= 2 if riding else face % 2 == 0:
        play.tell(Noted(MishapFact.LOSES_TURN, who, number=face))
        for figure in rollers:
            record(figure, Taken(Action.STUMBLE, Cost.TURN))
    elif riding and face <= 4:
        play.tell(Noted(MishapFact.MOUNT_TIRES, who, number=face))
        for figure in rollers:
            _tire_mount(play, figure)
    else:
        play.tell(Noted(MishapFact.BRUISED, who, number=face))
        for figure in rollers:
            tire(play, figure, BRUISES)


def _tire_mount(play: Play, rider: Figure) -> None:
    winded = the_chase(play).winded
    if mount := mount_of(play, rider):
        tire(play, mount, BRUISES)
    elif winded.get(rider.id, 0) < FATIGUE_LIMIT:
        winded[rider.id] = winded.get(rider.id, 0) + 1
    elif rider.has(Condition.MOUNTED):
        del winded[rider.id]
        drop(rider, Condition.MOUNTED)
        play.note(MishapFact.MOUNT_FOUNDERS, rider)
