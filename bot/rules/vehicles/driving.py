"""The moves that a driver rolls for: ramming, and keeping control when the GM calls for it."""

from bot.rules.attack.reach import require_reach
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import typed_mod
from bot.rules.damage.answer_wait import AnswerWait
from bot.rules.damage.down import finished
from bot.rules.engine.crews import driven_by, speed, vehicle_of
from bot.rules.engine.figure_lookup import (
    Ref,
    acting_figure,
    acting_figures,
    require_command,
    target,
)
from bot.rules.engine.play import Move, Play
from bot.rules.engine.view import View
from bot.rules.state.damage_steps import Jolt
from bot.rules.state.figure import Figure
from bot.rules.state.turn import Action
from bot.rules.status.action_economy import spend, unsettled_hit, why_not_act
from bot.rules.vehicles.boarding import driver_at, vehicle_meant
from bot.rules.vehicles.control import keeps_control, out_of_control
from bot.rules.vehicles.ramming import ram


def why_not_ram(view: View, driver: Figure) -> Refusal | None:
    vehicle = driven_by(view.table, driver)
    if vehicle is None:
        return Refusal(f"{driver.name} is not driving.", Hint("vehicle board", drive=True))
    if not speed(view.table, vehicle):
        return Refusal(f"{vehicle.name} is standing still.", Hint("vehicle speed", mph=30))
    return _unsettled(vehicle) or why_not_act(view, driver)


def _unsettled(vehicle: Figure) -> Refusal | None:
    return unsettled_hit(vehicle) if vehicle.waiting else None


class RamWithVehicle(Move, frozen=True, tag="RamWithVehicle"):
    target: Ref
    who: Ref | None = None
    mod: int = 0

    def apply(self, play: Play) -> None:
        named = acting_figures(play, self.who, vehicles=True)
        drivers = [driver_at(play, each) if each.sheet.vehicle else each for each in named]
        drivers = [each for each in drivers if driven_by(play.table, each)] or drivers[:1]
        driver = acting_figure(play, tuple(dict.fromkeys(each.id for each in drivers)))
        if refusal := why_not_ram(play, driver):
            raise refusal
        rammer, victim = driven_by(play.table, driver), target(play, self.target, vehicles=True)
        victim = vehicle_of(play.table, victim) or victim
        assert rammer is not None
        if victim is rammer:
            raise Refusal(f"{rammer.name} cannot ram itself, or those aboard.")
        if finished(play, victim):
            raise Refusal(f"{victim.name} is already out of the fight.", Hint("fight show"))
        require_reach(play, rammer, victim, "Ram")
        spend(play, driver, Action.RAM)
        ram(play, driver, rammer, victim, [typed_mod(self.mod)])


class RollForControl(Move, frozen=True, tag="RollForControl"):
    """Make the roll that a hit has called for, or else one for bad ground or a stunt."""

    vehicle: Ref | None = None
    mod: int = 0
    lost: bool = False
    """Go straight to the Out of Control table."""

    def apply(self, play: Play) -> None:
        vehicle = vehicle_meant(play, self.vehicle)
        if not vehicle.standing:
            raise Refusal(f"{vehicle.name} is wrecked.")
        if isinstance(vehicle.waiting, Jolt) and not self.lost:
            if self.mod:
                raise Refusal("That roll comes from a hit. Make it, and then use Adjust.")
            AnswerWait((vehicle.id,), benny=False).apply(play)
            return
        if refusal := _unsettled(vehicle):
            raise refusal
        driver = None if self.lost and play.actor.gm else driver_at(play, vehicle)
        if driver:
            require_command(play, driver)
            play.acting.add(driver.id)
        if self.lost or not (driver and driver.standing and keeps_control(play, driver, self.mod)):
            out_of_control(play, vehicle)
