"""What the rolling of an attack reports."""

from collections.abc import Iterable
from enum import Enum, auto

from bot.rules.basics.roll_plans import Mod, TraitRoll
from bot.rules.engine.events import Event, Groups, Who


class AttackFact(Enum):
    STRAYS = auto()
    ALREADY_OUT = auto()
    NO_VITALS = auto()
    EVADES = auto()
    CAUGHT = auto()
    NO_AGILITY = auto()
    HEAD_COUNT = auto()
    SPARED = auto()
    IDLE = auto()
    NO_TARGET_LEFT = auto()
    TOO_FAR = auto()
    RANGE_UNKNOWN = auto()
    NO_NUMBERS = auto()
    STRAYS_INTO = auto()


class Compared(Event, frozen=True):
    """One total set against one target's number."""

    who: Who
    by: Who
    total: int
    mods: tuple[Mod, ...]
    """Those already in the total that the roll itself does not show."""
    number: int
    parried: bool
    successes: int


class Swung(Event, frozen=True):
    """A roll to hit. With several dice or targets, each `Compared` follows by itself."""

    who: Who
    roll: TraitRoll
    only: Compared | None = None
    placed: bool | None = None
    """Whether a template landed where it was meant to, if that was the question."""
    in_group: bool = False

    @property
    def subjects(self) -> Groups:
        return [(self.who,), *(self.only.subjects if self.only else ())]


def comparisons(events: Iterable[Event]) -> list[Compared]:
    """Each total that was set against a target's number, whether told alone or with its roll."""
    found = (event.only if isinstance(event, Swung) else event for event in events)
    return [each for each in found if isinstance(each, Compared)]


class Drifted(Event, frozen=True):
    who: Who
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    times: int
    hour: int
    distance: int | None = None
    """To the target, if it was given."""
    square: str = ""
    """Where it lands on the map."""
    victims: tuple[Who, ...] = ()
    damage: str = ""
    """For the GM to deal, when there is no map to say who is under it."""
    ap: int = 0

    @property
    def rolled(self) -> int:
        return sum(self.faces) * self.times

    @property
    def inches(self) -> int:
        return self.rolled if self.distance is None else min(self.rolled, self.distance // 2)
