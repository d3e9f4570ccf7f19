"""The Injury Table, and when its results end."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.rules.events import Event, Who
from bot.rules.figure import Figure, Injury, Lasts
from bot.rules.hint import Hint
from bot.rules.names import actor
from bot.rules.play import Move, Play
from bot.rules.refusal import Refusal
from bot.rules.settings import Edition
from bot.rules.stats import worsened
from bot.rules.steps import Location
from bot.rules.table import DAY

MAX_INJURIES = 30


class Row(NamedTuple):
    name: str
    lowers: str = ""
    hindrance: str = ""
    side: str = ""


def _rows(leg: str, scar: str, head: tuple[int, int, int]) -> dict[Location, tuple[Row, ...]]:
    """Each location's result for the faces of its d6, or its only result."""
    left, right = (Row("Arm", hindrance="One Arm", side=side) for side in ("left", "right"))
    guts = (Row("Broken", "agility"), Row("Battered", "vigor"), Row("Busted", "strength"))
    heads = (
        Row("Hideous Scar", hindrance=scar),
        Row("Blinded", hindrance="One Eye"),
        Row("Brain Damage", "smarts"),
    )
    return {
        Location.ARM: (left,) * 3 + (right,) * 3,
        Location.LEFT_ARM: (left,),
        Location.RIGHT_ARM: (right,),
        Location.GUTS: tuple(row for row in guts for _ in range(2)),
        Location.LEG: (Row("Leg", hindrance=leg),),
        Location.HEAD: tuple(row for row, n in zip(heads, head, strict=True) for _ in range(n)),
    }


_ROWS = {
    Edition.EXPLORER: _rows("Lame", "Ugly", (2, 2, 2)),
    Edition.SWADE: _rows("Slow (Minor)", "Ugly (Major)", (3, 2, 1)),
}
_SNAKE_EYES = {Edition.EXPLORER: Row("Unmentionables"), Edition.SWADE: Row("Groin")}
_LAST_LEG_ROW = {Edition.EXPLORER: 10, Edition.SWADE: 11}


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


def location_of(row: int, edition: Edition) -> Location | None:
    rows = (
        (2, None),
        (4, Location.ARM),
        (9, Location.GUTS),
        (_LAST_LEG_ROW[edition], Location.LEG),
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
    edition = play.book.edition
    faces: tuple[int, ...] = ()
    location = called
    if called is None:
        faces = () if row else play.faces(figure, "injury", 6, 6)
        row = row or sum(faces)
        location = location_of(row, edition)

    results = _ROWS[edition][location] if location else (_SNAKE_EYES[edition],)
    detail = play.faces(figure, "injury detail", 6)[0] if len(results) > 1 else None
    result = results[(detail or 1) - 1]
    injury = Injury(result.name, lasts, *result[1:], blow=blow, at=play.table.clock)

    hindrance, die = result.hindrance, None
    if figure:
        if hindrance:
            hindrance = worsened(play.stats(figure).features, hindrance, edition).name
        figure.injuries = (*figure.injuries, injury)[-MAX_INJURIES:]
        die = play.stats(figure).die(result.lowers)
    who = play.who(figure) if figure else None
    play.tell(Injured(who, injury, location, row, faces, detail, hindrance, str(die or "")))


def lift(play: Play, figure: Figure, over: Callable[[Injury], bool]) -> None:
    for injury in filter(over, figure.injuries):
        play.note(InjuryFact.HEALED, figure, name=injury.name)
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


class RollInjury(Move, frozen=True):
    who: str | None = None
    location: Location | None = None
    roll: int | None = None
    lasts: Lasts | None = None

    def apply(self, play: Play) -> None:
        if self.location and self.roll:
            raise Refusal("Give a location or a roll, not both.", Hint("injury", location="head"))
        figure = actor(play, self.who) if self.who else None
        lasts = self.lasts or (Lasts.WOUNDS if figure and figure.wounds else Lasts.PERMANENT)
        injure(play, figure, lasts, called=self.location, row=self.roll)
