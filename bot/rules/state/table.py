"""Everything that one channel remembers. Undo restores it whole."""

from enum import Enum

from bot.rules.basics.memo import ThatVery
from bot.rules.basics.record import Record
from bot.rules.basics.settings import Settings, Style
from bot.rules.content.book import Book
from bot.rules.content.editions import BOOKS
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import Ruleset, ruleset, ruleset_with
from bot.rules.state.active_power import ActivePower
from bot.rules.state.chase import ChaseTerms
from bot.rules.state.chips import Pot
from bot.rules.state.field import Field
from bot.rules.state.fight import Fight, Hand
from bot.rules.state.figure import PARTY, Figure, StandingOrders
from bot.rules.state.poll import Poll
from bot.rules.state.props import Counter, SpareDeck
from bot.rules.state.scene import Scene
from bot.rules.state.unit import Unit
from bot.rules.state.working import Threat

_UNATTENDED = StandingOrders(soak=True, unshake=True, strike=True)


class Light(Enum):
    BRIGHT = "bright"
    DIM = "dim"
    DARK = "dark"
    PITCH_DARK = "pitch dark"


class Table(Record):
    settings: Settings = Settings()
    figures: list[Figure] = []
    """In the order they joined."""
    departed: list[Figure] = []
    """The last characters to leave, as they were then. They are records, and in no way live."""
    fight: Fight | None = None
    clock: int = 0
    light: Light = Light.BRIGHT
    pool: int = 0
    """The GM's Bennies."""
    pool_counted: tuple[int, ...] = ()
    """The heroes for whom the pool has had its Benny."""
    powers: list[ActivePower] = []
    threats: tuple[Threat, ...] = ()
    banished: tuple[int, ...] = ()
    """Those who leave if the Wounds that they are still settling put them down."""
    swayed: tuple[int, ...] = ()
    """The GM's figures that a power has lent to a player."""
    units: list[Unit] = []
    poll: Poll | None = None
    last_rolls: dict[int, int] = {}
    """The stamp of each figure's latest roll of its own choosing, which closed its earlier ones."""
    serial: int = 0
    packs: tuple[Pack, ...] = ()
    """Its own rules, which win over the built-in ones."""
    field: Field | None = None
    scene: Scene | None = None
    """One that is over stays until the next scene or fight."""
    counters: tuple[Counter, ...] = ()
    deck: SpareDeck = SpareDeck()
    pot: Pot | None = None
    """None until the table first uses coloured Bennies."""

    @property
    def rules(self) -> Ruleset:
        if self.packs:
            return ruleset_with(self.settings.edition, ThatVery(self.packs))
        return ruleset(self.settings.edition, ())

    @property
    def book(self) -> Book:
        return BOOKS[self.settings.edition]

    @property
    def present(self) -> list[Figure]:
        """The creatures in play. A rule that walks these can never ask anything of a vehicle."""
        return [each for each in self.figures if not (each.benched or each.sheet.vehicle)]

    @property
    def creatures(self) -> list[Figure]:
        """Those on whom time works: the benched too, but no vehicle."""
        return [figure for figure in self.figures if not figure.sheet.vehicle]

    @property
    def pieces(self) -> list[Figure]:
        """Everything in play that can be named, placed or hit: creatures and vehicles."""
        return [figure for figure in self.figures if not figure.benched]

    @property
    def vehicles(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.sheet.vehicle and not figure.benched]

    @property
    def live_scene(self) -> Scene | None:
        return self.scene if self.scene and self.scene.outcome is None else None

    @property
    def chase(self) -> ChaseTerms | None:
        """The chase that is under way."""
        scene = self.scene and self.live_scene
        return scene.terms if scene and isinstance(scene.terms, ChaseTerms) else None

    @property
    def tracked(self) -> bool:
        """Whether a fight or a scene is under way, and so has a tracker."""
        return self.fight is not None or self.live_scene is not None

    def new_id(self) -> int:
        self.serial += 1
        return self.serial

    def figure(self, id: int | None) -> Figure | None:
        for figure in self.figures:
            if figure.id == id:
                return figure
        return None

    def card_group(self, card_group: int | None) -> list[Figure]:
        return [
            figure
            for figure in self.figures
            if figure.card_group == card_group and not figure.benched
        ]

    @property
    def up(self) -> list[Figure]:
        """The figures whose turn it is."""
        if self.fight is None:
            return []
        if not self.fight.together:
            return self.card_group(self.fight.turn)
        return [figure for each in self.fight.up for figure in self.card_group(each)]

    def orders_of(self, figure: Figure) -> StandingOrders:
        """What the bot rolls for a figure unasked. In play by post no foe waits for the GM."""
        if self.settings.style is Style.POST and figure.run_by is None and figure.side != PARTY:
            return _UNATTENDED
        return figure.orders

    def hand(self, figure: Figure) -> Hand | None:
        return self.fight.hand(figure.card_group) if self.fight else None
