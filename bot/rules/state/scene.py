"""A scene that is not a fight: its terms, and the ledger of what each figure has done in it.

Tokens are never stored. They are worked out from the ledger, so a roll can be mended after others
have followed it.
"""

from enum import Enum

from bot.rules.basics.cards import Card
from bot.rules.basics.record import Record, Value
from bot.rules.state.chase import ChaseTerms


class Outcome(Enum):
    """How a scene came out for the party."""

    WON = "won"
    LOST = "lost"
    ENDED = "ended"


class Cards(Enum):
    """Where a scene's Action Cards come from."""

    NONE = "none"
    OWN = "own"
    """It opened the table's `Fight` to have them, and puts it away when it is over."""
    SHARED = "shared"
    """It runs inside a fight."""


class Role(Enum):
    """What an entry in the ledger is of."""

    PART = "part"
    COMMAND = "command"
    MORALE = "morale"
    KEEPS_EFFECT = "keeps effect"


class Entry(Value, frozen=True):
    """One figure's part in one round."""

    figure: int
    round: int
    successes: int = 0
    critical: bool = False
    trait: str = ""
    helps: int | None = None
    """The figure that it Supports."""
    card: Card | None = None
    """The card that it was made on."""
    role: Role = Role.PART
    foes: bool = False
    """It counts for the party's enemies."""
    effect: int = 0
    """Its roll on the Battle Effects table, if it had one."""
    bullets: int = 0
    lost: int = 0
    """The Force Tokens that a commander's roll cost the army."""


class Step(Value, frozen=True):
    tokens: int
    trait: str = ""


class TaskTerms(Value, frozen=True, tag="Task"):
    steps: tuple[Step, ...] = ()
    """With none, tokens are only counted."""


class QuickTerms(Value, frozen=True, tag="Quick"):
    dangerous: bool = False
    supplies: bool = False
    """Whether it costs Power Points and ammunition."""
    spares_drivers: bool = False
    """Whether a vehicle takes its driver's Wounds in his place, and not as well."""


class Plea(Enum):
    """What the party wants of a Social Conflict."""

    REQUEST = "request"
    RIVAL = "request against a rival"
    ACCUSATION = "accusation"
    DEFENSE = "defense"
    NETWORKING = "networking"


class SocialTerms(Value, frozen=True, tag="Social"):
    against: int
    plea: Plea = Plea.REQUEST
    subject: str = ""
    """The skill that caps a speaker's die."""


class Army(Value, frozen=True):
    tokens: int
    """At the start."""
    commander: int
    mod: int = 0
    morale: int = 0


class BattleTerms(Value, frozen=True, tag="Battle"):
    party: Army
    foes: Army


Terms = TaskTerms | QuickTerms | SocialTerms | BattleTerms | ChaseTerms
"""Whatever a kind of scene must remember beyond the fields that all share."""


class Scene(Record):
    id: int
    """The stamp of the move that began it."""
    kind: str
    name: str = ""
    cast: tuple[int, ...] = ()
    """The figures who are called on."""
    round: int = 1
    rounds: int = 0
    """The last round, or 0 for no limit."""
    mod: int = 0
    trait: str = ""
    """The one that the GM has called for, if any."""
    terms: Terms | None = None
    entries: tuple[Entry, ...] = ()
    cards: Cards = Cards.NONE
    onlookers: tuple[int, ...] = ()
    """Those outside the party who were there when it dealt its own cards."""
    out_of_time: bool = False
    stand_ins: tuple[int, ...] = ()
    """Figures that were made for it. They step aside when it ends, and go when it is forgotten."""
    outcome: Outcome | None = None

    @property
    def dealt(self) -> bool:
        return self.cards is not Cards.NONE

    @property
    def successes(self) -> int:
        """The successes and raises of all its rolls, leaving out those that were Support."""
        return sum(entry.successes for entry in self.entries if entry.helps is None)

    def next_round(self) -> None:
        if 0 < self.rounds == self.round:
            self.out_of_time = True
        else:
            self.round += 1

    def this_round(self, figure: int) -> list[Entry]:
        return [each for each in self.entries if (each.figure, each.round) == (figure, self.round)]
