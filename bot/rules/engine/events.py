"""What a move reports. Events are facts: `bot.render` finds the words for each audience."""

from collections.abc import Mapping, Sequence
from enum import Enum

from msgspec import Struct, structs

from bot.rules.basics.roll_plans import DamageRoll, TraitRoll


class Who(Struct, frozen=True):
    """A figure as it was when something happened to it."""

    id: int
    name: str
    player: int | None = None
    hidden: bool = False
    veiled: bool = False
    """Its numbers are kept from the players."""


Groups = Sequence[Sequence[Who]]


class Event(Struct, frozen=True, kw_only=True):
    for_gm: bool = False
    """It is the GM's business, whichever figures it names."""

    @property
    def subjects(self) -> Groups:
        """The figures that it is about. It makes sense only with one from each of these groups."""
        return [(field,) for field in structs.astuple(self) if isinstance(field, Who)]


class Summary(Event, frozen=True, kw_only=True):
    """What a run of events came to. It follows them, and they stay in the report."""

    covers: int
    """How many of the events just before it."""


class Noted(Event, frozen=True):
    """Something that one sentence can tell. Each rule lists its own kinds of `fact`."""

    fact: Enum
    who: Who | None = None
    other: Who | None = None
    number: int = 0
    group: tuple[Who, ...] = ()
    values: Mapping[str, str | float] = {}
    """Whatever else the sentence holds, each by the name that its words use."""

    @property
    def subjects(self) -> Groups:
        return [*super().subjects, *([self.group] if self.group else [])]


class Checked(Event, frozen=True):
    """A trait roll. A `verdict` says what came of it, in place of success or failure."""

    who: Who
    roll: TraitRoll
    reason: str = ""
    verdict: Enum | None = None
    group: str = ""
    """The name of those for whom this one roll stands."""


class Contested(Event, frozen=True):
    """An opposed roll. `margin` counts success and raises: above 0 for `who`, below for `other`."""

    who: Who
    roll: TraitRoll
    other: Who
    resisted: TraitRoll
    margin: int
    reason: str = ""


class Rerolled(Event, frozen=True):
    """A Benny bought another attempt, and this is the attempt that does not count."""

    who: Who
    dropped: TraitRoll | DamageRoll


class Threw(Event, frozen=True):
    """Dice that do not ace, such as a duration's. Its `fact` is told with their total."""

    fact: Enum
    who: Who | None
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    number: int
    values: Mapping[str, str | float] = {}
