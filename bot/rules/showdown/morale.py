"""Morale: breaking, routing, recovering and retreat. Its numbers are the table's settings."""

from collections.abc import Iterable
from enum import Enum, StrEnum, auto

from msgspec.structs import replace

from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, TraitPlan, TraitRoll, typed_mod
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.engine.events import Checked, Event, Who
from bot.rules.engine.play import Move, Play
from bot.rules.field.measuring import on_map
from bot.rules.rolls.trait_rolls import plan_trait, roll_trait, verdict_of
from bot.rules.showdown.troops import (
    assign,
    broken,
    commanded,
    disband,
    leader_in_range,
    led,
    next_turn,
    pace,
    standing,
    tell,
    typical,
    who_of,
)
from bot.rules.state.fight import Rout
from bot.rules.state.turn import Action
from bot.rules.state.unit import MAX_UNITS, Unit
from bot.rules.status.effects import add_effect, condition, drop, lose_hold


class MoraleFact(Enum):
    HOLDS = auto()
    BREAKS = auto()
    MAY_SURRENDER = auto()
    ROUTS = auto()
    STILL_BROKEN = auto()
    RALLIES_SLOWLY = auto()
    RALLIES = auto()
    RETREATS = auto()
    MAY_BE_OUTNUMBERED = auto()
    RULED_STEADY = auto()
    RULED_BROKEN = auto()


class Retreats(Event, frozen=True):
    """A unit on the map must fall back. The rules of movement take it from there."""

    who: Who
    unit: int


class Nerve(StrEnum):
    STEADY = "steady"
    BROKEN = "broken"


def weakened(play: Play, unit: Unit) -> bool:
    left = len(standing(play.table, unit))
    return 100 * left <= play.table.settings.morale_strength * unit.strength


def fearless(play: Play, unit: Unit) -> bool:
    return play.stats(typical(play.table, unit)).has(Hook.FEARLESS)


def losses_call_for_morale(play: Play, unit: Unit) -> bool:
    """Whether a unit that has just lost somebody must roll morale.

    Troops who are broken cannot break again.
    """
    table = play.table
    heavy = 100 * unit.round.losses >= table.settings.morale_losses * unit.strength
    spared = unit.round.morale_rolled or unit.captivity or fearless(play, unit)
    steady = broken(table, unit) != standing(table, unit)
    return table.settings.auto_morale and steady and not spared and (heavy or weakened(play, unit))


def group_roll(play: Play, unit: Unit, plan: TraitPlan) -> TraitRoll:
    """Roll one die and a Wild Die for a unit. A Benny may take it back, in the unit's name."""
    earlier, who = len(play.retakes), who_of(play.table, unit)
    roll = roll_trait(play, typical(play.table, unit), replace(plan, wild=True))
    play.retakes[earlier:] = [each._replace(who=who) for each in play.retakes[earlier:]]
    return roll


def _spirit(play: Play, unit: Unit, mods: Iterable[Mod], *hooks: Hook) -> TraitRoll:
    if led(play.table, unit) and leader_in_range(play, unit):
        mods = [Mod("Command", play.table.settings.morale_command), *mods]
    plan = plan_trait(play, typical(play.table, unit), "spirit", *hooks, mods=mods)
    return group_roll(play, unit, plan)


def roll_morale(play: Play, unit: Unit, mod: int = 0) -> None:
    settings = play.table.settings
    cause = "Half strength" if settings.morale_strength == 50 else "Under strength"
    weak = Mod(cause, -settings.morale_penalty * weakened(play, unit))
    roll = _spirit(play, unit, [weak, typed_mod(mod)])
    verdict = MoraleFact.HOLDS if roll.successes else MoraleFact.BREAKS
    verdict = MoraleFact.ROUTS if roll.critical else verdict
    play.tell(Checked(who_of(play.table, unit), roll, "Morale", verdict))

    unit.round.morale_rolled = True
    if verdict is MoraleFact.BREAKS:
        _break(play, unit)
    elif verdict is MoraleFact.ROUTS:
        _rout(play, unit)


def _rout(play: Play, unit: Unit) -> None:
    if fight := play.table.fight:
        fled, hidden = len(standing(play.table, unit)), typical(play.table, unit).hidden
        rout = Rout(unit.name, max(unit.strength - fled, 0), fled, hidden)
        fight.routs = (*fight.routs, rout)[-MAX_UNITS:]
    disband(play, unit)


def _break(play: Play, unit: Unit) -> None:
    for figure in standing(play.table, unit):
        figure.shaken = True
        add_effect(figure, condition(Condition.BROKEN))
    mapped = on_map(play.table, *standing(play.table, unit))
    tell(play, MoraleFact.MAY_BE_OUTNUMBERED if mapped else MoraleFact.MAY_SURRENDER, unit)
    lose_hold(play, typical(play.table, unit))


def steady(play: Play, unit: Unit) -> None:
    for figure in broken(play.table, unit):
        figure.shaken = False
        drop(figure, Condition.BROKEN)
    unit.retreating, unit.plea = False, None


def roll_recovery(play: Play, unit: Unit, mod: int = 0) -> None:
    """Roll for broken troops to rally, or else retreat.

    It is read as Explorer's recovery from Shaken, under either edition.
    """
    roll = _spirit(play, unit, [typed_mod(mod)], Hook.UNSHAKE)
    verdicts = (MoraleFact.STILL_BROKEN, MoraleFact.RALLIES_SLOWLY, MoraleFact.RALLIES)
    verdict = verdict_of(roll, *verdicts)
    play.tell(Checked(who_of(play.table, unit), roll, "Recovery", verdict))

    unit.round.recovery_rolled = True
    if verdict is MoraleFact.RALLIES_SLOWLY:
        assign(broken(play.table, unit), Action.RALLYING)
    if roll.successes:
        steady(play, unit)
    else:
        unit.retreating = True
        if on_map(play.table, *broken(play.table, unit)):
            play.tell(Retreats(who_of(play.table, unit), unit.id))
        else:
            tell(play, MoraleFact.RETREATS, unit, inches=pace(play.table, unit) / 2)


class UnitMorale(Move, frozen=True, tag="UnitMorale"):
    """A roll called by hand: morale for a steady unit, and recovery for a broken one."""

    name: str
    mod: int = 0
    result: Nerve | None = None
    """The GM's word, in place of any roll."""

    def apply(self, play: Play) -> None:
        unit = commanded(play, self.name)
        if unit.captivity:
            raise Refusal(f"Prisoners roll no morale, and {unit.name} surrendered.")
        if self.result:
            self._decree(play, unit)
        elif broken(play.table, unit):
            if unit.round.recovery_rolled:
                cause = f"Recovery: one roll a round, and {unit.name} made it already."
                raise Refusal(cause, next_turn(play))
            roll_recovery(play, unit, self.mod)
        elif fearless(play, unit):
            raise Refusal(f"Fearless: {unit.name} never needs to roll morale.")
        else:
            roll_morale(play, unit, self.mod)

    def _decree(self, play: Play, unit: Unit) -> None:
        if not play.actor.gm:
            raise Refusal("Only the GM can settle morale without a roll.")
        if self.result is Nerve.BROKEN:
            tell(play, MoraleFact.RULED_BROKEN, unit)
            _break(play, unit)
        else:
            tell(play, MoraleFact.RULED_STEADY, unit)
            steady(play, unit)
