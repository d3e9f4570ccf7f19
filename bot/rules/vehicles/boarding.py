"""The moves by which figures board a vehicle, drive it, set its speed and leave it."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec.structs import replace

from bot.rules.attack.reach import require_reach
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.choice import Choice
from bot.rules.engine.crews import aboard, driver_of, in_inches, top_speed, vehicle_of
from bot.rules.engine.figure_lookup import Ref, acting_figures, target, usual, visible
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.figures.joining import Joined
from bot.rules.movement.running import why_not_stir
from bot.rules.state.effect import Tie
from bot.rules.state.figure import PARTY, Figure
from bot.rules.status.action_economy import able
from bot.rules.status.links import linked_to
from bot.rules.status.seats import give_up_controls, seat, take_controls, unseat, why_no_seat


class CrewFact(Enum):
    BOARDS = auto()
    DRIVES = auto()
    LEAVES = auto()
    SPEED = auto()
    STOPS = auto()


def vehicle_meant(view: View, named: Ref | None) -> Figure:
    """The vehicle that was named, or else the caller's, or else the only one in sight."""
    if named is not None:
        vehicle = target(view, named, vehicles=True)
        if not vehicle.sheet.vehicle:
            raise Refusal(f"{vehicle.name} is not a vehicle.", Hint("vehicle show"))
        return vehicle
    own = [v for figure in usual(view) if (v := vehicle_of(view.table, figure))]
    known = own[:1] or [each for each in visible(view) if each.sheet.vehicle]
    if not known:
        raise Refusal("There is no vehicle here.", Hint("fight add", name="Family car (starter)"))
    if len(known) > 1:
        raise Refusal("Add vehicle: to say which.", Hint("vehicle show"))
    return known[0]


def why_not_board(view: View, figure: Figure, vehicle: Figure) -> Refusal | None:
    """What stops a figure. The GM may put anyone anywhere, such as a prisoner in a foe's car."""
    if refusal := why_no_seat(view, figure, vehicle):
        return refusal
    if linked_to(view, figure, Tie.RIDING):
        return Refusal(f"{figure.name} has a rider, who must dismount first.")
    if view.actor.gm:
        return None
    crew = (each for each in aboard(view.table, vehicle) if each.standing and not each.hidden)
    held = any(each.side != figure.side for each in crew)
    if held and vehicle_of(view.table, figure) is not vehicle and not _holds(view, figure, vehicle):
        return Refusal(f"Foes hold {vehicle.name}. The GM says who gets aboard.")
    return why_not_stir(view, figure)


def _holds(view: View, figure: Figure, vehicle: Figure) -> bool:
    """Whether the figure, or what it travels in, has won a Board against the vehicle in a chase."""
    chase, carrier = view.table.chase, vehicle_of(view.table, figure) or figure
    return chase is not None and chase.joined.get(vehicle.id) == carrier.id


def why_not_drive(view: View, figure: Figure, vehicle: Figure) -> Refusal | None:
    driver = _seen_driver(view, vehicle)
    if driver is figure:
        return Refusal(f"{figure.name} is already driving {vehicle.name}.")
    if driver and driver.standing and driver.side != figure.side and not view.actor.gm:
        return Refusal(f"A foe has the controls of {vehicle.name}. The GM says who takes them.")
    if not figure.standing:
        return Refusal(f"{figure.name} is in no state to drive.")
    return why_not_board(view, figure, vehicle)


def board(
    play: Play, figures: Sequence[Figure], vehicle: Figure, drive: bool | None = None
) -> None:
    """Put figures aboard. Unless `drive` says otherwise, the first drives if nobody does."""
    first, driver = figures[0], _seen_driver(play, vehicle)
    if drive is None:
        drive = first.standing and not (driver and driver.standing)
    newcomers = [each for each in figures if vehicle_of(play.table, each) is not vehicle]
    if drive and (refusal := why_not_drive(play, first, vehicle)):
        raise refusal
    if not (drive or newcomers):
        cause = f"{first.name} is already aboard {vehicle.name}."
        raise Refusal(cause, Hint("vehicle board", drive=True))

    for figure in newcomers:
        if refusal := why_not_board(play, figure, vehicle):
            raise refusal
        if play.dealt:
            require_reach(play, figure, vehicle, "Boarding")
        seat(play, figure, vehicle)
    if drive:
        take_controls(play, first, vehicle)
        play.note(CrewFact.DRIVES, vehicle, first)
    if riders := [each for each in newcomers if not (drive and each is first)]:
        play.note(CrewFact.BOARDS, vehicle, group=riders)


def leave(play: Play, figures: Sequence[Figure]) -> None:
    carriers = [vehicle_of(play.table, figure) for figure in figures]
    for vehicle in {each.id: each for each in carriers if each}.values():
        leaving = [f for f, own in zip(figures, carriers, strict=True) if own is vehicle]
        for figure in leaving:
            unseat(play, figure)
        play.note(CrewFact.LEAVES, vehicle, group=leaving)


def _gms_crew(view: View, vehicle: Figure, *, drive: bool) -> list[Figure]:
    """Whom the GM's press seats while none of the GM's figures is up.

    That is the best at steering among those of the vehicle's side, or else their next card group.
    """
    table, built = view.table, vehicle.sheet.vehicle
    if not (view.actor.gm and built) or any(each.run_by is None for each in table.up):
        return []
    own = (each for each in table.present if each.run_by is None and each.side == vehicle.side)
    afoot = [f for f in own if f.standing and not (f.hidden or vehicle_of(table, f))]
    if not afoot and any(each.side != PARTY for each in aboard(table, vehicle)):
        hint = Hint("vehicle board", who="Ana")
        raise Refusal(f"None of your figures is left to get into {vehicle.name}.", hint)

    def skill(figure: Figure) -> tuple[int, bool]:
        die = figure.sheet.skills.get(built.medium.value)
        return die.sides if die else 0, not figure.wild

    if drive and afoot:
        return [max(afoot, key=skill)]
    room = max(built.seats - len(aboard(table, vehicle)), 1)
    return [each for each in afoot if each.card_group == afoot[0].card_group][:room]


class BoardVehicle(Move, frozen=True, tag="BoardVehicle"):
    vehicle: Ref | None = None
    who: Ref | None = None
    drive: bool | None = None

    def lapsed(self, view: View) -> bool:
        vehicle = view.table.figure(self.vehicle[0]) if isinstance(self.vehicle, tuple) else None
        if vehicle is None or not vehicle.standing:
            return True
        driver = _seen_driver(view, vehicle) if self.drive and self.who else None
        return driver is not None and driver.standing and self.who == (driver.id,)

    def apply(self, play: Play) -> None:
        vehicle = vehicle_meant(play, self.vehicle)
        pressed = self.who is None and isinstance(self.vehicle, tuple)
        crew = _gms_crew(play, vehicle, drive=bool(self.drive)) if pressed else None
        figures = crew or acting_figures(play, self.who)
        if self.drive is False and [driver_of(play.table, vehicle)] == figures:
            give_up_controls(vehicle)
            play.note(CrewFact.STOPS, vehicle)
        else:
            board(play, figures, vehicle, self.drive)


class LeaveVehicle(Move, frozen=True, tag="LeaveVehicle"):
    who: Ref | None = None

    def apply(self, play: Play) -> None:
        leave(play, able(acting_figures(play, self.who), lambda each: why_not_leave(play, each)))


def why_not_leave(view: View, figure: Figure) -> Refusal | None:
    if vehicle_of(view.table, figure) is None:
        return Refusal(f"{figure.name} is not aboard a vehicle.")
    return None if view.actor.gm else why_not_stir(view, figure)


class SetSpeed(Move, frozen=True, tag="SetSpeed"):
    mph: int
    vehicle: Ref | None = None

    def apply(self, play: Play) -> None:
        vehicle = vehicle_meant(play, self.vehicle)
        acting_figures(play, (driver_at(play, vehicle).id,))
        if not 0 <= self.mph <= (top := top_speed(play.table, vehicle)):
            raise Refusal(f"{vehicle.name} can go from 0 to {top} mph.")
        vehicle.craft = replace(vehicle.craft, mph=self.mph)
        if self.mph:
            play.note(
                CrewFact.SPEED, vehicle, number=self.mph, inches=in_inches(play.table, self.mph)
            )
        else:
            play.note(CrewFact.STOPS, vehicle)


def _seen_driver(view: View, vehicle: Figure) -> Figure | None:
    driver = driver_of(view.table, vehicle)
    return driver if driver and view.actor.sees(driver) else None


def driver_at(view: View, vehicle: Figure) -> Figure:
    driver = _seen_driver(view, vehicle)
    if driver is None:
        hint = Hint("vehicle board", vehicle=vehicle.name)
        raise Refusal(f"Nobody is seen to drive {vehicle.name}.", hint)
    return driver


def offer_seats(play: Play, joined: Joined) -> None:
    """Put buttons under a vehicle's arrival, by which each player gets in."""
    if joined.stats.sheet.vehicle and not play.table.settings.simple:
        for who in joined.figures[:2]:
            for verb, drive in (("Drive", True), ("Ride in", False)):
                move, label = BoardVehicle((who.id,), drive=drive), f"{verb} {who.name}"
                if not who.hidden:
                    play.offers.append(Offer(Choice.BOARD, move, lasting=True, subject=label))
