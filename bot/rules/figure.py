"""One creature at a table, and all that play has done to it."""

from enum import Enum

from bot.rules.sheet import Sheet
from bot.rules.steps import Blow, Peril, Step, Wounding
from bot.rules.value import Record, Value

PARTY = "party"
FOES = "foes"


class Wound(Value, frozen=True):
    blows: tuple[int, ...] = ()
    """The blow that made it, and any later one that found no room for Wounds of its own."""
    at: int = 0
    """On the table's clock."""
    kinds: tuple[str, ...] = ()
    tried_by: tuple[int, ...] = ()
    """Healers who have had their try at it with the skill."""
    cast_on_by: tuple[int, ...] = ()
    """And casters who have had theirs with the power."""


class Fatigue(Value, frozen=True):
    """One level."""

    cause: str = ""
    at: int = 0


class Lasts(Enum):
    FIGHT = "fight"
    WOUNDS = "wounds"
    DAY = "day"
    PERMANENT = "permanent"


class Injury(Value, frozen=True):
    name: str
    lasts: Lasts
    lowers: str = ""
    hindrance: str = ""
    side: str = ""
    blow: int | None = None
    """It ends with this blow's Wounds; with None, only when every Wound is healed."""
    at: int = 0


class Health(Enum):
    """From the best to the worst."""

    INCAPACITATED = "incapacitated"
    UNCONSCIOUS = "unconscious"
    BLEEDING_OUT = "bleeding out"
    DYING = "dying"
    DEAD = "dead"

    @property
    def gravity(self) -> int:
        return list(Health).index(self)


class Down(Value, frozen=True):
    """How a figure is out of the fight."""

    health: Health
    blow: Blow | None = None
    """None where the cause was not damage."""
    at: int = 0
    wakes: int | None = None
    by_fatigue: bool = False
    tried_by: tuple[int, ...] = ()
    cast_on_by: tuple[int, ...] = ()
    """As on a `Wound`, for a figure that was felled without one being recorded."""


class Ends(Enum):
    NEVER = "never"
    TURN_START = "turn start"
    TURN_END = "turn end"
    CLOCK = "clock"


class Effect(Value, frozen=True):
    """A condition, which `features` knows by name, or a modifier of the table's own."""

    name: str
    ends: Ends = Ends.NEVER
    when: int = 0
    """How many of the figure's turns must first begin, or the time on the clock."""
    amount: int = 0
    on: str = ""
    """What `amount` changes: a trait or a `Hook`. Empty for a condition."""
    once: bool = False
    """Used up by the first roll that it changes."""
    other: int | None = None
    """The figure who holds this one, carries it, or whom a bonus is against."""
    power: int | None = None
    """The power that it ends with."""
    weapon: str = ""
    """The weapon that is Unloaded."""


class Orders(Value, frozen=True):
    """What the bot does for a player who is away."""

    soak: bool = False
    keep_one: bool = False
    unshake: bool = False


class Figure(Record):
    id: int
    name: str
    sheet: Sheet
    band: int
    """Figures of one band act on one card."""
    wild: bool = False
    side: str = FOES
    player: int | None = None
    lent_to: int | None = None
    sheet_id: int | None = None
    """The stored character whose live state this is."""
    arrived_at: int = 0
    """The stamp of the move that brought this hero from another table."""
    last_shown: Sheet | None = None
    """Its earlier sheet, until the table has been told of a change made from another channel."""
    quick: bool = False
    """Made from a few numbers, so that a thing it lacks is unknown rather than absent."""
    unwritten: bool = False
    """Came with no traits at all, so that a skill it lacks is asked for, not rolled unskilled."""
    hidden: bool = False
    numbers_shown: bool = False
    benched: bool = False
    """Keeps its state at the table, but is in no fight."""
    unit: int | None = None

    bennies: int = 0
    conviction: int = 0
    points_spent: int = 0
    shaken: bool = False
    wounds: tuple[Wound, ...] = ()
    fatigue: tuple[Fatigue, ...] = ()
    injuries: tuple[Injury, ...] = ()
    effects: tuple[Effect, ...] = ()
    down: Down | None = None
    queue: tuple[Step, ...] = ()
    used: tuple[str, ...] = ()
    """What it has done this round, for the rules that allow a thing only once."""
    timers: dict[str, int] = {}
    """Times on the clock that slow rules count from, such as the last meal."""
    orders: Orders = Orders()

    @property
    def standing(self) -> bool:
        return self.down is None

    @property
    def dead(self) -> bool:
        return self.down is not None and self.down.health is Health.DEAD

    @property
    def run_by(self) -> int | None:
        """The player who makes its choices; None for the GM."""
        return self.lent_to or self.player

    @property
    def waiting(self) -> Wounding | Peril | None:
        step = self.queue[0] if self.queue else None
        return step if isinstance(step, Wounding | Peril) and step.asked else None

    def effect(self, name: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.name == name), None)
