"""A table as one person looks at it, for the rules that only read."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.rules.basics.cards import JOKERS
from bot.rules.basics.hint import Hint
from bot.rules.basics.record import Value
from bot.rules.basics.refusal import Refusal, out_of_date
from bot.rules.content.book import Book
from bot.rules.content.editions import BOOKS
from bot.rules.content.ruleset import Ruleset
from bot.rules.engine.audience import Viewer, who_is
from bot.rules.engine.bonuses import Judge
from bot.rules.engine.events import Who
from bot.rules.engine.stats import Stats
from bot.rules.state.fight import Fight
from bot.rules.state.figure import PARTY, Figure
from bot.rules.state.table import Table

BETWEEN_FIGHTS = -1
"""The stamp of a button that is good for as long as no fight is on."""


class User(Viewer, Value, frozen=True):
    """The person who makes a move."""

    user: int
    name: str = ""
    gm: bool = False
    overrules: bool = False
    """Whether the GM has said that this move goes ahead, whatever the map says."""

    def commands(self, figure: Figure) -> bool:
        return self.gm or self.user in (figure.player, figure.lent_to)

    @property
    def sees_through_fog(self) -> bool:
        return self.gm


class _StandIn(User, frozen=True):
    """The bot in a part of the GM's on the party's side: the GM's rights, and the party's eyes."""

    @property
    def sees_through_fog(self) -> bool:
        return False


REFEREE = User(0, gm=True)
_STAND_IN = _StandIn(0, gm=True)


def owner(figure: Figure) -> User:
    """Return the user as whom the bot makes a figure's moves, when nobody has asked for them."""
    if figure.run_by is not None:
        return User(figure.run_by)
    return _STAND_IN if figure.side == PARTY else REFEREE


class View:
    leaders: tuple[list[Figure], int, dict[str, list[list[Figure]]]] | None = None
    """Kept by `leadership`: the table's figures and their number, and who of them can lead."""

    def __init__(self, table: Table, actor: User) -> None:
        self.table = table
        self.actor = actor
        self._judge: Judge | None = None
        self._stats: dict[int, Stats] = {}

    @property
    def rules(self) -> Ruleset:
        return self.table.rules

    @property
    def book(self) -> Book:
        return BOOKS[self.table.settings.edition]

    @property
    def fight(self) -> Fight:
        """The fight. To ask for it where there is none refuses the move."""
        if self.table.fight is None:
            raise Refusal("There is no fight here.", Hint("fight start", names="Ana, Bo, Orcs"))
        return self.table.fight

    @property
    def dealt(self) -> bool:
        """Whether there is a fight, and its first cards have been dealt."""
        return self.table.fight is not None and self.table.fight.round > 0

    def require_dealt(self) -> None:
        if not self.fight.round:
            raise Refusal("No cards have been dealt yet.", Hint("fight deal"))

    @property
    def turn_stamp(self) -> int:
        return self.table.fight.stamp if self.table.fight else BETWEEN_FIGHTS

    def turn_over(self, stamp: int | None, figures: Iterable[int] = ()) -> bool:
        """Whether a button's stamp is that of a turn that is over. A command has no stamp.

        Turns that are up together share a stamp, so `figures` says whose the button is.
        """
        fight = self.table.fight
        if stamp != self.turn_stamp:
            return stamp is not None
        if fight is None or not fight.together:
            return False
        gone = set(fight.together).difference(fight.up)
        return any(
            each.card_group in gone for each in filter(None, map(self.table.figure, figures))
        )

    def own_up(self) -> list[Figure]:
        """Of those who are up, the ones whom the caller runs; or else may command."""
        actor = self.actor
        up = [each for each in self.table.up if actor.commands(each) and actor.sees(each)]
        if not (self.table.fight and self.table.fight.together):
            return up
        played = {each.card_group for each in up if each.run_by}
        own = {each.card_group for each in up if each.run_by == actor.user}
        own = own or {each.card_group for each in up} - played
        return [each for each in up if each.card_group in own] or up

    def rolled_since(self, figure: int, stamp: int) -> bool:
        """Whether a figure has chosen to roll after that move, which closes its rolls in it."""
        return self.table.last_rolls.get(figure, 0) > stamp

    def require_turn(self, stamp: int | None, figures: Iterable[int] = ()) -> None:
        if self.turn_over(stamp, figures):
            why = "A fight has begun" if stamp == BETWEEN_FIGHTS else "That turn is over"
            raise out_of_date(why, Hint("fight show"))

    def stats(self, figure: Figure) -> Stats:
        """Return the figure's numbers as they now stand, which are kept until it changes."""
        stats = self._stats.get(figure.id)
        if stats is None or not stats.is_current(figure, self.table):
            stats = self._stats[figure.id] = Stats(figure, self.table, self._judge)
        return stats

    def who(self, figure: Figure) -> Who:
        """Return the figure as an event names it."""
        return who_is(self.table, figure)

    def roll_call(self, figures: Iterable[Figure]) -> tuple[Who, ...]:
        """The figures as they are announced: a unit's troops as one, under its name."""
        table = self.table
        units = {unit.id: unit.name for unit in table.units} if table.units else {}
        called: dict[tuple[str, bool], Who] = {}
        for figure in figures:
            name = units.get(figure.unit, figure.name) if figure.unit else figure.name
            if (name, figure.hidden) not in called:
                who = who_is(table, figure)
                called[name, figure.hidden] = replace(who, name=name) if figure.unit else who
        return tuple(called.values())

    def holds_joker(self, figure: Figure) -> bool:
        fight = self.table.fight
        hand = fight.hand(figure.card_group) if fight else None
        return hand is not None and hand.card in JOKERS
