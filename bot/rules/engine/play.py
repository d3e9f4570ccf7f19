"""One move in progress: a private copy of the table, the dice, and what has happened so far."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import partial
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple

from bot.rules.basics.cards import Card
from bot.rules.basics.chance import Chance, Dice
from bot.rules.basics.kept_dice import Keeping, Slot
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.bonuses import Unknowable
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event, Noted, Threw, Who
from bot.rules.engine.moment import Moment
from bot.rules.engine.tape import Retake, Roll, Tape, Throw, roll_key
from bot.rules.engine.view import User, View
from bot.rules.state.chips import Chip
from bot.rules.state.figure import Figure
from bot.rules.state.table import Table

MAX_THROWS = 5000
"""In one move, aces included. It is behind the limits that moves check before they roll."""
_SEEDS = 2**40
_WORK_OF_AN_EVENT = 16
"""Or of a die."""


class Move(Value, frozen=True, tag="Move", tag_field="_"):
    """Something done at a table. It can be stored, to be made by a button or made again."""

    gm_only: ClassVar[bool] = False
    private: ClassVar[bool] = False
    """Whether its answer is for the caller alone."""
    slow: ClassVar[bool] = False
    """Whether it only looks, and may take long. It is made apart, and its table is thrown away."""
    saves_castings: ClassVar[bool] = False
    """Whether it may change a figure's saved castings, which its stored sheet then takes too."""

    def apply(self, play: "Play") -> None:
        """Change `play.table` and report it, or raise a `Refusal`."""

    def lapsed(self, view: View) -> bool:
        """Whether a button that holds this move can no longer work, and may be taken away."""
        return False


class Offer(NamedTuple):
    """A move to put on a button."""

    kind: Choice
    move: Move
    who: Who | None = None
    lasting: bool = False
    """It checks for itself whether it is out of date. Others lapse with the table's next move."""
    for_gm: bool = False
    subject: str = ""
    """The power or the trait that it is about."""
    others: tuple[Who, ...] = ()
    """Whom else its label or its move names, if they could be hidden."""
    once: bool = False
    """For a lasting move that cannot tell whether it has been made: its button works once."""

    @property
    def covert(self) -> bool:
        """Whether its button would tell of a hidden figure."""
        return any(each and each.hidden for each in (self.who, *self.others))


class Redirected(Refusal):
    """A refusal that offers other moves in place of the one that was asked for."""

    def __init__(self, cause: str, *instead: Offer) -> None:
        super().__init__(cause)
        self.instead = instead


class Reaction(NamedTuple):
    """A rule that runs unasked. It is given the card group whose turn it is, or else everyone."""

    moment: Moment
    rule: Callable[["Play", list[Figure]], None]
    if_table: str = ""
    """A field of the table. While that is empty the rule has nothing to do, and is skipped."""
    if_fight: str = ""
    """Likewise a field of the fight, if there is one."""
    if_any: str = ""
    """Likewise a field of a figure, which one of those that the rule is given must have."""


Reactions = Mapping[Moment, Sequence[Reaction]]


def by_moment(reactions: Sequence[Reaction]) -> Reactions:
    return {moment: [each for each in reactions if each.moment is moment] for moment in Moment}


class Trigger(NamedTuple):
    """A rule that runs once a move is made, for each event of one kind that it reported.

    Damage taken is `Struck`, a card dealt is `Drew`, and a condition gained is `Gained`.
    """

    kind: type[Event]
    rule: Callable[["Play", Any], None]


def offer_of(
    view: View, kind: Choice, move: Move, figure: Figure | None, *, lasting: bool, subject: str = ""
) -> Offer:
    """Return a button for a figure's move. It is the GM's unless a player runs the figure."""
    for_gm = move.gm_only or (figure is not None and figure.run_by is None)
    return Offer(kind, move, view.who(figure) if figure else None, lasting, for_gm, subject)


class Play(View):
    """A view that can be changed, with the dice and the report."""

    def __init__(
        self,
        table: Table,
        actor: User,
        chance: Chance,
        stamp: int = 1,
        tape: Tape | None = None,
        reactions: Reactions | None = None,
    ) -> None:
        super().__init__(table, actor)
        self.stamp = stamp
        """Higher than that of any earlier move at this table, undone ones included."""
        self.tape = tape or Tape()
        self._events: list[Event] = []
        self.retakes: list[Retake] = []
        self.rolls: list[Roll] = []
        self.unknowable: dict[tuple[int, str], Unknowable] = {}
        """By figure and name, the bonuses that a rule has come to and the bot could not judge."""
        self.acting: set[int] = set()
        """The figures whose rolls in this move are of their own choosing."""
        self.dice_used: list[str] = []
        """The key of the roll for each face, whether new or replayed."""
        self.offers: list[Offer] = []
        self.thrown: list[Throw] = []
        """The faces that are new, and not replayed."""
        self.drawn: list[tuple[Who | None, Chip]] = []
        """The chips drawn from the pot, each with its holder. None is the GM's pool."""
        self.unsettled: Table | None = None
        """If the move ended a scene, the table as it was just before that."""
        self._reactions = reactions or {}
        self._chance = chance if isinstance(chance, Keeping) else Keeping(chance)
        self._keys: dict[tuple[int, str], int] = defaultdict(int)
        self._cards_drawn = 0
        self._visits = 0
        self._judge = partial(_is_granted, self.tape, self.unknowable)

    @property
    def events(self) -> Sequence[Event]:
        """The report so far. It is only ever added to, so rules can react to all of it."""
        return self._events

    @property
    def work(self) -> int:
        """A measure of what the move took, in visits of the rules to one figure."""
        return self._visits + _WORK_OF_AN_EVENT * (len(self._events) + len(self.dice_used))

    def count(self, visits: int) -> None:
        """Add to its `work` what leaves no event or die behind, such as searching a map."""
        self._visits += visits

    def sequel(self, actor: User) -> "Play":
        """Begin a further move within this one, on a copy of its table and with the same tape."""
        table, chance = self.table.copy(), self._chance
        part = Play(table, actor, chance, self.stamp, self.tape, self._reactions)
        part._keys, part._cards_drawn = self._keys.copy(), self._cards_drawn
        return part

    def absorb(self, part: "Play") -> None:
        """Take over the table and the report of a `sequel` that has been made."""
        self.table, self._keys, self._cards_drawn = part.table, part._keys, part._cards_drawn
        self._visits += part._visits
        self._events += part._events
        self.retakes += part.retakes
        self.rolls += part.rolls
        self.unknowable.update(part.unknowable)
        self.acting |= part.acting
        self.dice_used += part.dice_used
        self.offers += [offer for offer in part.offers if offer not in self.offers]
        self.thrown += part.thrown
        self.drawn += part.drawn

    def reach(self, moment: Moment, figures: list[Figure]) -> None:
        """Run the `Reaction`s to a moment, giving each of them these figures."""
        self._visits += len(figures)
        for _, rule, if_table, if_fight, if_any in self._reactions.get(moment, ()):
            if if_table and not getattr(self.table, if_table):
                continue
            if if_fight and not (self.table.fight and getattr(self.table.fight, if_fight)):
                continue
            if not if_any or any(map(attrgetter(if_any), figures)):
                rule(self, figures)

    def tell(self, event: Event) -> None:
        """Add an event to the report."""
        self._events.append(event)

    def note(
        self,
        fact: Enum,
        figure: Figure | None = None,
        other: Figure | None = None,
        *,
        number: int = 0,
        group: Iterable[Figure] = (),
        for_gm: bool = False,
        **values: str | float,
    ) -> None:
        """Report a fact. `group` is for figures that are named together."""
        who, whom = self.who(figure) if figure else None, self.who(other) if other else None
        self.tell(
            Noted(fact, who, whom, number, tuple(map(self.who, group)), values, for_gm=for_gm)
        )

    def offer(self, kind: Choice, move: Move, figure: Figure | None = None) -> None:
        """Put a move on a button, which lapses with the table's next move."""
        self.offers.append(offer_of(self, kind, move, figure, lasting=False))

    def key(self, figure: Figure | None, purpose: str) -> str:
        """A name for the next roll, which a replay of this move will give it too."""
        id = figure.id if figure else 0
        self._keys[id, purpose] += 1
        return roll_key(id, purpose, self._keys[id, purpose])

    def coming_key(self, figure: Figure, purpose: str) -> str:
        """The name that `key` will give next."""
        return roll_key(figure.id, purpose, self._keys[figure.id, purpose] + 1)

    def dice(self, figure: Figure | None, key: str) -> Dice:
        """Return the dice for the roll with this `key`: its faces on the tape, then new ones."""
        return _Taped(self, figure.run_by if figure else None, key)

    def faces(self, figure: Figure | None, purpose: str, *sides: int) -> tuple[int, ...]:
        """Throw dice that neither ace nor can be rerolled, without telling."""
        dice = self.dice(figure, self.key(figure, purpose))
        return tuple(dice.face(each) for each in sides)

    def throw(
        self, fact: Enum, figure: Figure | None, *sides: int, plus: int = 0, **values: str
    ) -> int:
        """Throw dice as `faces` does, then tell and return their total."""
        faces = self.faces(figure, fact.name, *sides)
        total = max(sum(faces) + plus, 0)
        self.tell(Threw(fact, self.who(figure) if figure else None, sides, faces, total, values))
        return total

    def card(self, left: Sequence[Card]) -> Card:
        """Draw one of the cards that are `left`, or the same one again in a replay."""
        cards, place = self.tape.cards, self._cards_drawn
        if place >= len(cards) or cards[place] not in left:
            cards[place:] = [self._chance.card_at(self.table.clock, left)]
        self._cards_drawn += 1
        return cards[place]

    def seed(self) -> int:
        """A secret number for a new pot. It is no die, so it counts in nobody's luck."""
        self.tape.seed = self.tape.seed or self._chance.face(_SEEDS)
        return self.tape.seed

    def new_face(self, player: int | None, key: str, sides: int) -> int:
        if len(self.thrown) >= MAX_THROWS:
            raise Refusal(f"One command is limited to {MAX_THROWS:,} dice. Name fewer figures.")
        face = self._chance.face_in(Slot(self.table.clock, key, sides))
        self.thrown.append(Throw(player, sides, face))
        return face


def _is_granted(
    tape: Tape, met: dict[tuple[int, str], Unknowable], figure: Figure, bonus: Unknowable
) -> bool:
    met.setdefault((figure.id, bonus.name), bonus)
    return figure.id in tape.granted.get(bonus.name, ())


class _Taped:
    """Gives back one roll's recorded faces for each size of die, then records new ones.

    No face is ever dropped, so a roll that is changed and then changed back falls as it did.
    """

    def __init__(self, play: Play, player: int | None, key: str) -> None:
        self._play = play
        self._player = player
        self._key = key
        self._faces = play.tape.faces.setdefault(key, [])
        self._unused = list(self._faces)

    def face(self, sides: int) -> int:
        self._play.dice_used.append(self._key)
        for place, (recorded, _) in enumerate(self._unused):
            if recorded == sides:
                return self._unused.pop(place)[1]
        face = self._play.new_face(self._player, self._key, sides)
        self._faces.append((sides, face))
        return face
