"""What can be on a figure for a while: a condition, or a modifier."""

from enum import Enum, StrEnum

from bot.rules.basics.record import Value
from bot.rules.content.conditions import Condition


class Ends(Enum):
    NEVER = "never"
    TURN_START = "turn start"
    TURN_END = "turn end"
    CLOCK = "clock"


class Span(Value, frozen=True):
    """How long an effect lasts."""

    ends: Ends = Ends.NEVER
    when: int = 0
    """How many of the figure's turns must first begin, or the time on the clock."""

    @property
    def by_turns(self) -> bool:
        return self.ends in (Ends.TURN_START, Ends.TURN_END)


UNTIL_REMOVED = Span()
THIS_TURN = Span(Ends.TURN_END)
UNTIL_NEXT_TURN = Span(Ends.TURN_START, 1)
THROUGH_NEXT_TURN = Span(Ends.TURN_END, 1)


class Tie(Enum):
    HELD_BY = "held by"
    RIDING = "riding"


class Link(Value, frozen=True):
    """The other figure that a condition depends on. The condition ends if that figure falls."""

    kind: Tie
    other: int


class _Lasting(Value, frozen=True, kw_only=True, tag_field="is"):
    span: Span = UNTIL_REMOVED
    once: bool = False
    """It is used up by the first roll that it changes."""
    power: int | None = None
    """The power that it ends with."""


class ActiveCondition(_Lasting, frozen=True, tag="condition"):
    id: Condition
    link: Link | None = None
    level: int = 0
    """How far it has come: how often a fire has grown, or the rounds of a rage."""

    @property
    def label(self) -> str:
        return self.id.title()

    @property
    def key(self) -> str:
        """What identifies it on a figure: two effects with one key do not stack."""
        return f"{self.id} {self.power}"


class Source(StrEnum):
    """What put a modifier on a figure."""

    TABLE = "table"
    POWER = "power"
    SUPPORT = "support"
    WILLS = "wills"
    PROVOKE = "provoke"
    FULL_DEFENSE = "full defense"
    TURN = "turn"


class Modifier(_Lasting, frozen=True, tag="modifier"):
    """A number added to something. With no `on` it is only a reminder."""

    label: str
    """Only for showing: no rule reads it."""
    on: str = ""
    """As in a `Bonus`."""
    amount: int = 0
    source: Source = Source.TABLE
    against: int | None = None
    """The only foe that it counts against; or for `Source.PROVOKE`, the only one spared."""

    @property
    def stepped(self) -> str:
        """The trait whose die type it changes, if that is what it does."""
        return self.on.removesuffix(" die") if self.on.endswith(" die") else ""

    @property
    def key(self) -> str:
        """What identifies it on a figure: two effects with one key do not stack.

        People tell their own apart by the label.
        """
        return (
            f"{self.source} {self.label if self.source is Source.TABLE else self.power} {self.on}"
        )


Effect = ActiveCondition | Modifier
