"""What a fight remembers: the cards, whose turn it is, and all that waits on a turn."""

from msgspec import field
from msgspec.structs import replace

from bot.rules.basics.cards import DECK, JOKERS, Card, speed
from bot.rules.basics.record import Record, Value
from bot.rules.state.boon import Boon, Gain
from bot.rules.state.opening import Halt, Opening
from bot.rules.state.queued_turn import QueuedAction
from bot.rules.state.recollection import Recollection
from bot.rules.state.stall import Stall
from bot.rules.state.working import HeldCasting

_LATENESS: dict[Card | None, int] = {None: 1, **{card: -speed(card) for card in DECK}}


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
