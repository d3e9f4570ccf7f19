"""Everything that one channel remembers. Undo restores it whole."""

from enum import Enum

from msgspec import field
from msgspec.structs import replace

from bot.rules.basics.cards import DECK, JOKERS, Card, speed
from bot.rules.basics.record import Record, Value
from bot.rules.basics.settings import Settings, Style
from bot.rules.content.book import Book
from bot.rules.content.editions import BOOKS
from bot.rules.content.packs import Pack
from bot.rules.content.ruleset import Ruleset, ruleset
from bot.rules.state.active_power import ActivePower
from bot.rules.state.boon import Boon, Gain
from bot.rules.state.chase import ChaseTerms
from bot.rules.state.chips import Pot
from bot.rules.state.field import Field
from bot.rules.state.figure import PARTY, Figure, StandingOrders
from bot.rules.state.opening import Halt, Opening
from bot.rules.state.poll import Poll
from bot.rules.state.props import Counter, SpareDeck
from bot.rules.state.queued_turn import QueuedAction
from bot.rules.state.recollection import Recollection
from bot.rules.state.scene import Scene
from bot.rules.state.stall import Stall
from bot.rules.state.unit import Unit
from bot.rules.state.working import HeldCasting, Threat

ROUND = 6
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
"""The clock counts seconds."""
_LATENESS: dict[Card | None, int] = {None: 1, **{card: -speed(card) for card in DECK}}
_UNATTENDED = StandingOrders(soak=True, unshake=True, strike=True)


class Light(Enum):
    BRIGHT = "bright"
    DIM = "dim"
    DARK = "dark"
    PITCH_DARK = "pitch dark"


class Hand(Record):
    """A card group's place in this round."""

    card_group: int = field(name="band")
    card: Card | None = None
    holding: bool = False
    begun: bool = False
    done: bool = False
    surprised: bool = False
    left: int = 0
    """Counts up as hands end their turns or go on Hold this round; 0 until this one has."""
    ended: int = 0
    """The move that ended its latest turn, in this round or an earlier one."""

    @property
    def joker(self) -> bool:
        return self.card in JOKERS


class BestRoll(Value, frozen=True):
    name: str
    trait: str
    total: int


class Rout(Value, frozen=True):
    """A unit that has fled the field."""

    name: str
    lost: int
    fled: int
    hidden: bool = False


class Handover(Value, frozen=True):
    """A turn that has been handed to the bot, which finishes it once nobody is waited for."""

    turn: int
    """Its stamp."""
    sharp: bool = True
    card_group: int | None = None
    """Whose it is, if several are up together."""


class Fight(Record):
    round: int = 0
    hands: list[Hand] = []
    turn: int | None = None
    """The card group that is acting; or one of them, if several are up together."""
    together: list[int] = []
    """In play by post, the card groups that came up together, even those that have since gone."""
    interrupted: list[int] = []
    """Card groups whose turns resume when this one ends, the last first."""
    stamp: int = 0
    """The move that last changed the turn. A turn's buttons carry it."""
    acted: bool = False
    """Whether anyone has acted since the deal."""
    drawn: list[Card] = []
    """Every card out of the deck since it was shuffled."""
    joker_drawn: bool = False
    joker_seen: bool = False
    spare: dict[int, list[Card]] = {}
    """Each Tactician's cards."""
    best: BestRoll | None = None
    routs: tuple[Rout, ...] = ()
    decided: int = 0
    """The move that left only one side standing, for as long as that holds."""
    ending: bool = False
    """The GM has ended it, and the recap waits for a dying hero's choice."""
    recalled: dict[int, Recollection] = {}
    """By its id, what each figure's attacks have been."""
    stalls: tuple[Stall, ...] = ()
    openings: tuple[Opening, ...] = ()
    halts: tuple[Halt, ...] = ()
    castings: tuple[HeldCasting, ...] = ()
    engaged: tuple[tuple[int, int], ...] = ()
    """Each figure with First Strike, and a foe that it has met in melee."""
    fears: dict[str, bool] = {}
    """Each kind of frightening creature that has been seen, and whether its check was made."""
    boons: tuple[Boon, ...] = ()
    handover: Handover | None = None
    paused: int | None = None
    """The stamp of the turn at which automatic play has stopped for a press."""
    queued: tuple[QueuedAction, ...] = ()
    passed_unseen: tuple[tuple[int, int], ...] = ()
    """Each hidden card group whose card has passed, and the round, until the GM has been told."""

    def hand(self, card_group: int | None) -> Hand | None:
        for hand in self.hands:
            if hand.card_group == card_group:
                return hand
        return None

    @property
    def up(self) -> list[int]:
        """The card groups whose turn it is."""
        if not self.together:
            return [] if self.turn is None else [self.turn]
        hands = filter(None, map(self.hand, self.together))
        return [hand.card_group for hand in hands if not (hand.done or hand.holding)]

    def is_up(self, card_group: int) -> bool:
        return card_group in self.up if self.together else card_group == self.turn

    def step_down(self, card_group: int | None) -> None:
        """Pass the turn from a card group that has gone to any that is still up with it."""
        if self.turn == card_group:
            self.turn = next((each for each in self.up if each != card_group), None)
            self.together = self.together if self.turn is not None else []

    def use(self, boon: Boon) -> None:
        boons = list(self.boons)
        boons.remove(boon)
        self.boons = (*boons, *[replace(boon, used=True)] * (boon.gain is Gain.INSIGHT))

    def by_card(self) -> list[Hand]:
        """The highest card first, and those with none last."""
        return sorted(self.hands, key=lambda hand: _LATENESS[hand.card])

    def order(self) -> list[Hand]:
        """The round as it is really played.

        First come those who have gone or held, in the order that they did; then whoever is up;
        then those whose turns are put off until that one ends; and then the rest by their cards.
        """

        up = self.up

        def place(hand: Hand) -> tuple[int, int]:
            if hand.card_group in up:
                return 1, 0
            if hand.card_group in self.interrupted:
                return 2, -self.interrupted.index(hand.card_group)
            return (0, hand.left) if hand.done or (hand.holding and hand.left) else (3, 0)

        return sorted(self.by_card(), key=place)

    def leave(self, hand: Hand) -> None:
        """Record that a hand has gone, or held, after all those that have so far."""
        hand.left = 1 + max([each.left for each in self.hands])
        self.interrupted = [each for each in self.interrupted if each != hand.card_group]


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
        return ruleset(self.settings.edition, self.packs)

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
        scene = self.scene
        live = scene is not None and scene.outcome is None
        return scene.terms if live and scene and isinstance(scene.terms, ChaseTerms) else None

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
