"""One creature at a table, and all that play has done to it."""

from collections.abc import Iterable, Sequence
from enum import Enum

from msgspec import field
from msgspec.structs import replace

from bot.rules.basics.record import Record, Value
from bot.rules.basics.sheet import Sheet
from bot.rules.content.conditions import Condition
from bot.rules.content.hooks import Hook
from bot.rules.state.chips import Chips
from bot.rules.state.damage_steps import Blow, Question, Step
from bot.rules.state.effect import ActiveCondition, Charm, Effect, Modifier, Seat, Source, strongest
from bot.rules.state.field import Square
from bot.rules.state.ordeal import Ordeal
from bot.rules.state.shapes import shaped
from bot.rules.state.turn import FRESH, Turn
from bot.rules.state.vehicle import Craft
from bot.rules.state.venom import Exposure, Poisoning

PARTY = "party"
FOES = "foes"


FATIGUE_LIMIT = 2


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
    """One level of Fatigue."""

    cause: str = ""
    at: int = 0
    lasts: int = 0
    """The seconds after which it lifts, rest or no rest. With 0, its cause says."""
    tried_by: tuple[int, ...] = ()
    """Healers who have had their try at a bruise."""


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

    @property
    def title(self) -> str:
        return f"{self.side.title()} {self.name}".strip()


class Health(Enum):
    """The ways to be out of the fight, from the best to the worst."""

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


class Load(Value, frozen=True):
    shots: int
    """Those that are left."""
    work: int
    """The actions that reloading it still takes."""


class Timer(Enum):
    """The moments that slow rules remember for a figure."""

    HEALING = "natural healing"
    ASKED_FOR_VIGOR = "asked for vigor"
    GOLDEN_HOUR = "hour closed"
    DYING = "dying"
    COMING_ROUND = "coming round"
    REGENERATION = "regeneration"
    AFTERMATH = "aftermath"
    HEART_ATTACK = "Heart Attack"
    FATIGUE = "fatigue"
    RESTED = "rested"
    RECHARGING = "recharging"
    HUNGER = "hunger"
    HUNGRY_SINCE = "hunger since"
    FED = "hunger met"
    STARVES = "hunger kills"
    THIRST = "thirst"
    THIRSTY_SINCE = "thirst since"
    WATERED = "thirst met"
    PARCHES = "thirst kills"
    COLLAPSED = "starved"
    DEPRIVED = "deprived"
    DRINK = "drink"
    SOBERS = "sobers"
    DOSED = "dosed"
    CLIMBING_SINCE = "climbing since"
    CLIMB_ENDED = "climb ended"


class StandingOrders(Value, frozen=True):
    """What the bot does for a player who is away."""

    soak: bool = False
    keep_one: bool = False
    unshake: bool = False
    strike: bool = False
    """Take each free attack that would hold up a foe."""
    resist: bool = False
    """Roll to resist a power, or to shake one off."""
    automatic: bool = False
    """Play its turns."""
    bennies: bool = False
    """In a turn that the bot plays, spend Bennies on more than Soaking."""
    powers: bool = False
    """In a turn that the bot plays, cast powers."""
    control: bool = False
    """Roll to keep control of a vehicle."""


class Figure(Record):
    id: int
    name: str
    sheet: Sheet
    card_group: int = field(name="band")
    """Figures of one card group act on one card."""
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
    unmet: bool = False
    """Hidden only until the party has it in sight. Until then it draws no card."""
    numbers_shown: bool = False
    benched: bool = False
    """Keeps its state at the table, but is in no fight."""
    unit: int | None = None

    bennies: int = 0
    chips: Chips = ()
    """The colours of its Bennies. They are kept, unseen, where Bennies have no colours."""
    conviction: int = 0
    points_spent: int = 0
    shaken: bool = False
    wounds: tuple[Wound, ...] = ()
    fatigue: tuple[Fatigue, ...] = ()
    injuries: tuple[Injury, ...] = ()
    effects: tuple[Effect, ...] = ()
    down: Down | None = None
    queue: tuple[Step, ...] = ()
    turn: Turn = FRESH
    loads: dict[str, Load] = {}
    """By its id, each gun that has been fired since it was loaded."""
    used_up: dict[str, int] = {}
    """By the weapon's title, how many of its supply have been thrown or laid tonight."""
    timers: dict[Timer, int] = {}
    """Times on the clock that slow rules count from, such as the last meal."""
    orders: StandingOrders = StandingOrders()
    wielding: str = ""
    """The weapon that it last attacked with."""
    edges_named: tuple[str, ...] = ()
    """Its Edges that the bot has said it does not know."""
    exposures: tuple[Exposure, ...] = ()
    poisoning: Poisoning | None = None
    ordeals: tuple[Ordeal, ...] = ()
    severed: int = 0
    """The tentacles that it has lost."""
    at: Square | None = None
    """Where it is on the table's map. For a large figure, its top left square."""
    aloft: bool = False
    craft: Craft = Craft()
    """Only a vehicle's ever changes."""

    @property
    def standing(self) -> bool:
        return self.down is None

    @property
    def fights_on(self) -> bool:
        """Whether it is standing, and has not surrendered."""
        return self.down is None and not (self.effects and self.has(Condition.SURRENDERED))

    @property
    def in_party(self) -> bool:
        """Whether it is on the party's side, or is a player's whatever its side."""
        return self.side == PARTY or self.player is not None

    @property
    def carried(self) -> bool:
        """Whether it is on a mount or aboard a vehicle."""
        return self.has(Condition.MOUNTED) or self.has(Condition.ABOARD)

    @property
    def dead(self) -> bool:
        return self.down is not None and self.down.health is Health.DEAD

    @property
    def run_by(self) -> int | None:
        """The player who makes its choices; None for the GM."""
        return self.lent_to or self.player

    @property
    def waiting(self) -> Question | None:
        if not self.queue:
            return None
        step = self.queue[0]
        return step if not isinstance(step, Blow) and step.asked else None

    @property
    def charms(self) -> list[Charm]:
        """What powers have left on it, without those that a stronger casting outweighs."""
        return strongest(self.effects)

    def sheltered(self, *hazards: str) -> bool:
        """Whether a power keeps it safe from one of these."""
        return any(each.shelters and each.subject in hazards for each in self.charms)

    @property
    def body(self) -> Sheet:
        """Its sheet, in whatever shape a power has given it, and with its vehicle's weapons."""
        sheet = self.sheet
        for effect in self.effects:
            if isinstance(effect, Charm) and effect.form:
                return shaped(self.sheet, effect.form)
            if isinstance(effect, Seat) and effect.arms:
                sheet = replace(sheet, weapons=(*sheet.weapons, *effect.arms))
        return sheet

    @property
    def growth(self) -> int:
        """The Sizes that powers have added to it."""
        return sum(each.total(Hook.SIZE) for each in self.charms) if self.effects else 0

    @property
    def size(self) -> int:
        return self.body.size + self.growth if self.effects else self.sheet.size

    @property
    def empty_guns(self) -> list[str]:
        return [gun for gun, load in self.loads.items() if not load.shots]

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        """Its own effects, then those that follow from its empty guns and its turn."""
        if not (self.loads or self.turn.effects):
            return self.effects
        unloaded = [ActiveCondition(Condition.UNLOADED)] if self.loads and self.empty_guns else []
        return (*self.effects, *unloaded, *self.turn.effects)

    def condition(self, id: Condition) -> ActiveCondition | None:
        for effect in self.all_effects:
            if isinstance(effect, ActiveCondition) and effect.id is id:
                return effect
        return None

    def has(self, id: Condition) -> bool:
        """Whether it has the condition itself, and not only another that implies it."""
        affected = self.effects or self.loads or self.turn.effects
        return self.condition(id) is not None if affected else False

    def modifiers(self, source: Source) -> list[Modifier]:
        return [e for e in self.effects if isinstance(e, Modifier) and e.source is source]


def ids(figures: Iterable[Figure]) -> tuple[int, ...]:
    return tuple(figure.id for figure in figures)


def unhidden_if_any(figures: Sequence[Figure]) -> list[Figure]:
    """Return those who are not hidden, or all of them if every one is."""
    return [figure for figure in figures if not figure.hidden] or list(figures)
