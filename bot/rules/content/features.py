"""What an Edge, Hindrance, special ability or condition is made of.

The built-in ones are rows of the files in `catalogue`, and a table's own have the same shape.
"""

from enum import StrEnum
from typing import NamedTuple

from bot.rules.basics.record import Value
from bot.rules.basics.settings import Edition
from bot.rules.content.conditions import Condition


class When(StrEnum):
    """The circumstances to which a bonus can be limited."""

    # The figure's own.
    JOKER = "joker"
    LOW_CARD = "low card"
    MOUNTED = "mounted"
    BARE = "given by name alone"
    """For a name that bestiaries give different rules: a sheet's own words come first."""

    # A roll's.
    ONCE_A_ROUND = "once a round"
    ACTION = "action"
    RUNNING = "running"
    UNMOVED = "unmoved"
    FIRST_ACTION = "first action"
    GENERAL = "general roll"
    """One whose purpose the bot was not told, such as a `/trait`."""
    STEERING = "steering"
    """Boating, Driving or Piloting."""
    STEELED = "steeled against fear"
    """A Fear check to which some feature, such as Brave, adds."""
    MELEE = "melee"
    RANGED = "ranged"
    DISTANT = "distant"
    """A ranged attack beyond 5 inches."""
    TWO_HANDED = "two-handed"
    ITS_WEAPON = "with this weapon"
    """The feature's `weapon`, or the one that a sheet names in brackets after it."""
    NO_SUCH_WEAPON = "its weapon is not known"
    """The sheet names none for the feature, or one that it does not carry."""
    ITS_TRAIT = "with this trait"
    """The one that a sheet names in brackets after the feature."""
    UNARMED = "unarmed"
    WILD_ATTACK = "wild attack"

    # A defender's.
    AWARE = "aware"
    """The attacker does not have the Drop."""
    MOBILE = "free to move"
    SHOT_IN_MELEE = "shot in melee"

    # The foe's.
    FOE_OPEN = "foe is open"
    """Vulnerable, or caught by the Drop."""
    FOE_GIANT = "foe is 3 sizes larger"
    FOE_SHAKEN = "foe is shaken"
    FOE_PRONE = "foe is prone"
    FOE_DISTRACTED = "foe is distracted"
    FOE_VULNERABLE = "foe is vulnerable"


class Occasion(NamedTuple):
    """What is true of one roll, for the bonuses that depend on it."""

    holds: frozenset[When] = frozenset()
    weapon: str = ""

    def plus(self, *more: When) -> "Occasion":
        return Occasion(self.holds.union(more), self.weapon)


ORDINARY = Occasion()
NAMED_TRAIT = "the trait named"
"""What a bonus is `on` if the sheet says which, in brackets: “Scholar (Occult)”."""


class Bonus(Value, frozen=True, forbid_unknown_fields=True):
    """Something that a feature adds.

    What it is `on` says whether a sheet has counted it, provided that it is `plain`. A printed
    Parry, Toughness or other such number holds it. A trait's die holds it if the sheet says
    `bonuses_counted`. A rule that changes a printed attack line asks `Stats.gained`.
    """

    on: str
    """A `Hook`, a trait, or a trait's die type, as in “vigor die”."""
    amount: int = 1
    """A hook that is only had or not had needs none."""
    when: When | tuple[When, ...] = ()
    ask: str = ""
    """A circumstance that the bot cannot know, such as “in the wild”. It is named, never added."""
    counted_in: str = ""
    """For a bonus on a hook, the trait whose die holds it on a sheet with `bonuses_counted`."""

    @property
    def plain(self) -> bool:
        """Whether it always holds."""
        return not (self.when or self.ask)

    @property
    def needs(self) -> tuple[When, ...]:
        """The circumstances that must all hold."""
        return self.when if isinstance(self.when, tuple) else (self.when,)


class AttackEdge(StrEnum):
    """A way to attack that an Edge opens, and that the attacker chooses."""

    SWEEP = "sweep"
    FRENZY = "frenzy"
    FIRST_STRIKE = "first-strike"
    CHARGE_IN = "charge-in"
    COUNTERATTACK = "counterattack"

    @property
    def rule(self) -> str:
        return self.replace("-", " ").title()

    @property
    def free(self) -> bool:
        """Whether it answers a foe, and costs no action."""
        return self in (AttackEdge.FIRST_STRIKE, AttackEdge.COUNTERATTACK)


class Technique(Value, frozen=True, forbid_unknown_fields=True):
    """How a feature is used by choice."""

    edge: AttackEdge
    bonus: tuple[Bonus, ...] = ()
    """These count only in the attack that uses it."""
    dice: int = 0
    """Further skill dice."""
    uses: int = 1
    """In one round."""
    excludes: tuple[AttackEdge, ...] = ()
    """What it is never used with in one round."""
    spares_friends: bool = False


class Kind(StrEnum):
    """The list that a sheet puts a feature in."""

    APPLIED = "applied"
    OFFERED = "offered"
    """Named, or put on a button, when it could matter."""
    STORY = "story"
    """It has no numbers."""
    YOURS = "yours"
    """It has numbers that the bot leaves to the GM."""


class Feature(Value, frozen=True, forbid_unknown_fields=True):
    name: str
    bonus: tuple[Bonus, ...] = ()
    only: Edition | None = None
    family: str = ""
    """Of one family, only the last listed counts."""
    also: tuple[str, ...] = ()
    """Other names that sheets give it."""
    weapon: str = ""
    rated: bool = False
    """Whether a number in the name on a sheet gives the size of its first bonus: “Parry +2”."""
    use: Technique | None = None
    free_reroll: tuple[str, ...] = ()
    """The traits and hooks whose rolls it may make again without a Benny."""
    steps: tuple[Bonus, ...] = ()
    """The die types by which it moves traits when gained in play. A sheet's dice hold them."""
    size_limit: int | None = None
    """The Size past which gaining it does not take a figure. Lost Toughness is lost even so."""
    kind: Kind = Kind.APPLIED
    """A row with nothing but `ask` bonuses and free rerolls is offered, without saying so."""
    about: str = ""
    """A sentence for `/rule`, on whatever the other keys do not say."""
    left: str = ""
    """A few words for a sheet, on a part of the rule that is the GM's to apply."""

    @property
    def listed_as(self) -> Kind:
        only_asks = not (self.use or self.steps) and all(bonus.ask for bonus in self.bonus)
        if self.kind is Kind.APPLIED and only_asks and (self.bonus or self.free_reroll):
            return Kind.OFFERED
        return self.kind

    @property
    def id(self) -> str:
        return self.name.lower()


class ConditionRule(Feature, frozen=True):
    implies: tuple[Condition, ...] = ()
    by_hand: bool = True
    """Whether a person can set it."""
    ends_when_down: bool = False
    outlasts_a_fight: bool = False
