"""Repairing a vehicle, between fights."""

from enum import Enum, StrEnum, auto

from msgspec.structs import replace

from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.basics.roll_plans import Mod, typed_mod
from bot.rules.engine.figure_lookup import Ref, acting_figure
from bot.rules.engine.play import Move, Play
from bot.rules.rolls.trait_rolls import check, plan_trait
from bot.rules.status.action_economy import fit_to_act, unsettled_hit
from bot.rules.status.seats import refresh_seats
from bot.rules.vehicles.boarding import vehicle_meant

HOURS_A_WOUND = 2
HOURS_FOR_A_WRECK = 24


class Workplace(StrEnum):
    FIELD = "field"
    GARAGE = "garage"
    FINE_GARAGE = "fine garage"


_TOOLS = {Workplace.FIELD: -2, Workplace.GARAGE: 0, Workplace.FINE_GARAGE: 2}


class RepairFact(Enum):
    NO_BETTER = auto()
    PATCHED = auto()
    AS_NEW = auto()


class RepairVehicle(Move, frozen=True, tag="RepairVehicle"):
    """Roll Repair, and say how long it takes. The clock is the GM's to move."""

    vehicle: Ref | None = None
    who: Ref | None = None
    where: Workplace = Workplace.FIELD
    mod: int = 0

    def apply(self, play: Play) -> None:
        vehicle = vehicle_meant(play, self.vehicle)
        if play.table.fight:
            raise Refusal(
                "A repair takes hours, so it waits for the fight's end.", Hint("fight end")
            )
        if vehicle.waiting:
            raise unsettled_hit(vehicle)
        if not (vehicle.wounds or vehicle.craft.faults or vehicle.down):
            raise Refusal(f"{vehicle.name} needs no repair.")
        if vehicle.down and self.where is Workplace.FIELD:
            cause = f"{vehicle.name} is wrecked, and needs a day in a garage."
            raise Refusal(cause, Hint("vehicle repair", vehicle=vehicle.name, where="garage"))
        (mechanic,) = fit_to_act(play, [acting_figure(play, self.who)])
        play.acting.add(mechanic.id)

        mods = [Mod(self.where.capitalize(), _TOOLS[self.where]), typed_mod(self.mod)]
        mended = check(play, mechanic, plan_trait(play, mechanic, "repair", mods=mods)).successes
        work = max(len(vehicle.wounds), 1)
        hours = work * HOURS_A_WOUND // (2 if mended > work else 1)
        hours += HOURS_FOR_A_WRECK if vehicle.down else 0
        if not mended:
            play.note(RepairFact.NO_BETTER, vehicle, number=hours)
            return

        vehicle.wounds, vehicle.down = vehicle.wounds[mended:], None
        faults = vehicle.craft.faults[mended:] if vehicle.wounds else ()
        vehicle.craft = replace(vehicle.craft, faults=faults)
        refresh_seats(play, vehicle)
        if left := len(vehicle.wounds):
            play.note(RepairFact.PATCHED, vehicle, number=hours, mended=mended, left=left)
        else:
            play.note(RepairFact.AS_NEW, vehicle, number=hours)
