"""What a table remembers of a power that is still running."""

from bot.rules.basics.record import Record, Value
from bot.rules.content.features import Bonus
from bot.rules.state.effect import Charm, Harm
from bot.rules.state.field import Area

ARCANE_SKILLS = ("spellcasting", "faith", "psionics", "weird science", "focus")
FOR_GOOD = 2**39
"""The time on the clock up to which a power with no end is paid for."""


class Zone(Value, frozen=True):
    """A template that stays on the map, and what it gives to those within it."""

    area: Area
    charms: tuple[Charm, ...]


class ActivePower(Record):
    id: int
    name: str
    caster: int
    until: int
    """The time on the clock up to which it is paid for."""
    upkeep: int
    """The Power Points that buy `renewal` more rounds."""
    renewal: int
    targets: tuple[int, ...] = ()
    skill: str = ""
    maintained_from: int = 0
    """The time at which its first duration runs out."""
    automatic: bool = False
    """Its upkeep is paid unasked, for as long as the fight and the caster's points last."""
    around: tuple[Bonus, ...] = ()
    """What it may add to the rolls of all but its targets. Each is only offered."""
    harm: Harm | None = None
    """The damage that it deals when it is used on someone."""
    summoned: tuple[int, ...] = ()
    """The figures that leave when it ends."""
    corpses: tuple[int, ...] = ()
    """Those that it has raised."""
    sways: bool = False
    """Its caster's player plays its targets."""
    touched: tuple[int, ...] = ()
    """Those whom it has harmed since it last offered to."""
    binds: int = 0
    """Its caster's Power Points that cannot be regained while it runs."""
    zone: Zone | None = None
    unseen: bool = False
    """All that its template took hold of were hidden at the time."""
