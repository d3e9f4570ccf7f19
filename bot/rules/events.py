"""What a move reports. Events are facts: `bot.render` finds the words for each audience."""

from enum import Enum

from msgspec import Struct, structs

from bot.rules.dice import DamageRoll, TraitRoll


class Who(Struct, frozen=True):
    """A figure as it was when something happened to it."""

    id: int
    name: str
    player: int | None = None
    hidden: bool = False
    veiled: bool = False
    """Its numbers are kept from the players."""


class Event(Struct, frozen=True):
    @property
    def secret(self) -> bool:
        """Players are told nothing of an event that names a hidden figure."""
        return any(isinstance(field, Who) and field.hidden for field in structs.astuple(self))


class Noted(Event, frozen=True):
    """Something that one sentence can tell. Each rule lists its own kinds of `fact`."""

    fact: Enum
    who: Who | None = None
    other: Who | None = None
    number: int = 0
    name: str = ""
    for_gm: bool = False

    @property
    def secret(self) -> bool:
        return self.for_gm or any(who and who.hidden for who in (self.who, self.other))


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


class Folded(Event, frozen=True):
    """Events too many to post, which are kept behind a button."""

    events: tuple[Event, ...]


class Threw(Event, frozen=True):
    """Dice that do not ace, such as a duration's. Its `fact` is told with their total."""

    fact: Enum
    who: Who | None
    sides: tuple[int, ...]
    faces: tuple[int, ...]
    number: int
    name: str = ""
