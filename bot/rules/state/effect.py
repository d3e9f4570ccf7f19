"""What can be on a figure for a while: a condition, a modifier, or a power's charm."""

from collections.abc import Iterable
from enum import Enum, StrEnum

from bot.rules.basics.record import Value
from bot.rules.basics.roll_plans import TARGET
from bot.rules.basics.sheet import Damage, Sheet, Weapon
from bot.rules.content.conditions import Condition
from bot.rules.content.features import Bonus
from bot.rules.content.power_timing import Respite, Strikes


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
    ABOARD = "aboard"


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


class Seat(ActiveCondition, frozen=True, tag="seat"):
    """Being aboard a vehicle, with those of its weapons that can still be fired."""

    arms: tuple[Weapon, ...] = ()


class Source(StrEnum):
    """What put a modifier on a figure."""

    TABLE = "table"
    POWER = "power"
    SUPPORT = "support"
    WILLS = "wills"
    PROVOKE = "provoke"
    FULL_DEFENSE = "full defense"
    TURN = "turn"
    STUDY = "study"
    AMBUSH = "ambush"
    LEAP = "leap"
    BACKLASH = "backlash"
    INSIGHT = "insight"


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


class Grasp(Value, frozen=True):
    """The roll by which a victim gets free of a power."""

    trait: str
    when: Respite = Respite.TURN_END
    mod: int = 0
    target: int = TARGET
    eased: tuple[Bonus, ...] = ()
    """What a plain success leaves, where it takes a raise to be wholly free."""
    only_a_raise_frees: bool = False
    holds: tuple[Condition, ...] = ()
    """The conditions that end with it."""
    owed: int = 0
    """The stamp of the move that asked a player for the roll; 0 while none is due."""
    casting: int = 0
    caster: int = 0
    skill: str = ""
    """These three are for a Dispel, since an instant power has no other record."""


class Harm(Value, frozen=True):
    """Damage that a power deals after it has been cast."""

    damage: Damage
    when: Strikes
    kinds: tuple[str, ...] = ()
    ap: int = 0
    heavy: bool = False


class Charm(Modifier, frozen=True, tag="charm"):
    """All that one casting leaves on one figure. It counts as an Edge with these bonuses would."""

    source: Source = Source.POWER
    family: str = ""
    """Of one family only the strongest counts, so the same power never stacks."""
    bonus: tuple[Bonus, ...] = ()
    subject: str = ""
    """The weapon or the hazard that its bonuses are for."""
    grants: tuple[str, ...] = ()
    """Edges and abilities, by name."""
    form: Sheet | None = None
    """The body that the figure has in place of its own."""
    grasp: Grasp | None = None
    harm: Harm | None = None
    raised: bool = False
    about: str = ""
    """What tells it from another casting of the power on this figure: a trait's die, a weapon."""
    shelters: bool = False
    """Its subject is a hazard, whose Fatigue its bearer need not roll against."""
    rides: bool = False
    """It is no power's main effect, so that losing it leaves the power as it was."""

    @property
    def stepped(self) -> str:
        """The trait whose die type it changes, if that is all that it does."""
        return self.about.removesuffix(" die") if self.about.endswith(" die") else ""

    @property
    def strength(self) -> tuple[int, bool]:
        harm = sum(self.harm.damage.dice) if self.harm else 0
        return sum(abs(each.amount) for each in self.bonus) + harm, self.raised

    @property
    def key(self) -> str:
        return f"{self.family} {self.power} {self.against} {self.strength}"

    def total(self, on: str) -> int:
        return sum(each.amount for each in self.bonus if each.on == on)


def strongest(effects: Iterable["Effect"]) -> list[Charm]:
    """The charms that count: the strongest of each family, and of equals the latest."""
    best: dict[tuple[str, int | None], Charm] = {}
    for effect in effects:
        if isinstance(effect, Charm):
            rival = best.get((effect.family, effect.against))
            if rival is None or effect.strength >= rival.strength:
                best[effect.family, effect.against] = effect
    return list(best.values())


Effect = ActiveCondition | Seat | Modifier | Charm
