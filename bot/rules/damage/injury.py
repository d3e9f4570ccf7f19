"""The Injury Table, and when its results end."""

from collections.abc import Callable
from enum import Enum, auto

from bot.rules.basics.clock import DAY
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.content.book import InjuryRow, InjuryTable
from bot.rules.engine.events import Event, Who
from bot.rules.engine.figure_lookup import acting_figure
from bot.rules.engine.play import Move, Play
from bot.rules.state.damage_steps import Location
from bot.rules.state.figure import Figure, Injury, Lasts

MAX_INJURIES = 30

_LEFT, _RIGHT = (InjuryRow("Arm", hindrance="One Arm", side=side) for side in ("left", "right"))
_GUTS = (
    InjuryRow("Broken", "agility"),
    InjuryRow("Battered", "vigor"),
    InjuryRow("Busted", "strength"),
)


def _results(table: InjuryTable, location: Location | None) -> tuple[InjuryRow, ...]:
    """A location's result for each face of its d6, or its only result."""
    return {
        None: (table.snake_eyes,),
        Location.ARM: (_LEFT,) * 3 + (_RIGHT,) * 3,
        Location.LEFT_ARM: (_LEFT,),
        Location.RIGHT_ARM: (_RIGHT,),
        Location.GUTS: tuple(row for row in _GUTS for _ in range(2)),
        Location.LEG: (table.leg,),
        Location.HEAD: table.head,
    }[location]


class InjuryFact(Enum):
    HEALED = auto()


class Injured(Event, frozen=True):
    who: Who | None
    """None for a look-up."""
    injury: Injury
    location: Location | None
    row: int | None
    """None where a called shot named the location."""
    faces: tuple[int, ...]
    detail: int | None
    hindrance: str
    die: str
    """What the lowered attribute has become, where it is known."""


def location_of(row: int, table: InjuryTable) -> Location | None:
    rows = (
        (2, None),
        (4, Location.ARM),
        (9, Location.GUTS),
        (table.last_leg_row, Location.LEG),
    )
    return next((location for last, location in rows if row <= last), Location.HEAD)


def injure(
    play: Play,
    figure: Figure | None,
    lasts: Lasts,
    *,
    called: Location | None = None,
    blow: int | None = None,
    row: int | None = None,
) -> None:
    faces: tuple[int, ...] = ()
    location = called
    if called is None:
        faces = () if row else play.faces(figure, "injury", 6, 6)
        row = row or sum(faces)
        location = location_of(row, play.book.injuries)

    results = _results(play.book.injuries, location)
    detail = play.faces(figure, "injury detail", 6)[0] if len(results) > 1 else None
    result = results[(detail or 1) - 1]
    injury = Injury(result.name, lasts, *result[1:], blow=blow, at=play.table.clock)

    hindrance, die = result.hindrance, None
    if figure:
        if hindrance:
            hindrance = play.rules.worsened(play.stats(figure).features, hindrance).name
        add_injury(figure, injury)
        die = play.stats(figure).die(result.lowers)
    who = play.who(figure) if figure else None
    play.tell(Injured(who, injury, location, row, faces, detail, hindrance, str(die or "")))


def add_injury(figure: Figure, injury: Injury) -> None:
    figure.injuries = (*figure.injuries, injury)[-MAX_INJURIES:]


def lift(play: Play, figure: Figure, over: Callable[[Injury], bool]) -> None:
    for injury in filter(over, figure.injuries):
        play.note(InjuryFact.HEALED, figure, injury=injury.name)
    figure.injuries = tuple(injury for injury in figure.injuries if not over(injury))


def lift_healed(play: Play, figure: Figure) -> None:
    """End the injuries whose Wounds have healed or whose day has passed."""
    open_blows = {blow for wound in figure.wounds for blow in wound.blows}

    def over(injury: Injury) -> bool:
        if injury.lasts is Lasts.DAY and play.table.clock >= injury.at + DAY:
            return True
        healed = not figure.wounds or (injury.blow is not None and injury.blow not in open_blows)
        return healed and injury.lasts in (Lasts.WOUNDS, Lasts.DAY)

    lift(play, figure, over)


class RollInjury(Move, frozen=True, tag="RollInjury"):
    who: str | None = None
    location: Location | None = None
    roll: int | None = None
    lasts: Lasts | None = None

    def apply(self, play: Play) -> None:
        if self.location and self.roll:
            raise Refusal("Give a location or a roll, not both.", Hint("injury", location="head"))
        figure = acting_figure(play, self.who) if self.who else None
        lasts = self.lasts or (Lasts.WOUNDS if figure and figure.wounds else Lasts.PERMANENT)
        injure(play, figure, lasts, called=self.location, row=self.roll)
