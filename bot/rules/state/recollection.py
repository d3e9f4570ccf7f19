"""What a fight remembers of a figure's attacks, so that the next one need not be spelled out."""

from bot.rules.basics.record import Value


class Bearing(Value, frozen=True):
    """How far away one target is, and what it has for cover. The fields are a `Situation`'s."""

    cover: int | None = None
    band: int | None = None
    inches: int | None = None
    adjacent: bool = False
    exposed: bool = False


IN_THE_OPEN = Bearing()


class LastAttack(Value, frozen=True):
    weapon: str
    targets: tuple[int, ...]
    manners: tuple[str, ...] = ()
    shared: bool = False
    """Whether a group shared the targets out, one to each attacker."""
    ap: int | None = None
    kind: str | None = None


class LastCasting(Value, frozen=True):
    name: str
    targets: tuple[int, ...]
    modifiers: str | None = None
    bolts: int | None = None
    kind: str | None = None
    trait: str | None = None


class Recollection(Value, frozen=True):
    last: LastAttack | None = None
    bearings: dict[int, Bearing] = {}
    """By the target's id, the latest last."""
    cast: LastCasting | None = None
    """A casting against foes, until the figure next attacks with a weapon."""
