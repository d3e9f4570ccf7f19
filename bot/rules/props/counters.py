"""Named counts that stay on the tracker until they are removed."""

from enum import Enum, auto

from bot.rules.basics.hint import Hint
from bot.rules.basics.names import plain, tidy, unknown
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.choice import Choice
from bot.rules.engine.events import Event
from bot.rules.engine.play import Move, Offer, Play
from bot.rules.engine.view import View
from bot.rules.state.props import LARGEST_COUNT, MAX_COUNTERS, Counter
from bot.rules.state.table import Table


class CounterFact(Enum):
    REMOVED = auto()


class Counted(Event, frozen=True):
    counter: Counter
    change: int


def _named(table: Table, name: str) -> Counter | None:
    return next((each for each in table.counters if plain(each.name) == plain(name)), None)


class Count(Move, frozen=True, tag="Count"):
    """Make, change, show or remove a counter."""

    name: str
    change: int = 0
    goal: int | None = None
    remove: bool = False
    pressed: bool = False
    """A button never brings back a counter that has been removed."""

    def lapsed(self, view: View) -> bool:
        return self.pressed and _named(view.table, self.name) is None

    def apply(self, play: Play) -> None:
        table, old = play.table, _named(play.table, self.name)
        if table.figures and not any(map(play.actor.commands, table.figures)):
            raise Refusal("Only the GM and this table's players keep counters.", Hint("fight join"))
        if old is None and (self.remove or self.pressed):
            raise unknown("counter", self.name, (each.name for each in table.counters))
        if old and self.remove:
            if self.change or self.goal is not None:
                raise Refusal("Either change a counter or remove it, not both.")
            table.counters = tuple(each for each in table.counters if each is not old)
            play.note(CounterFact.REMOVED, name=old.name)
            return

        if old is None:
            old = _add(table, self.name)
        new = Counter(
            old.name, old.count + self.change, old.goal if self.goal is None else self.goal
        )
        if max(abs(new.count), abs(new.goal)) > LARGEST_COUNT:
            raise Refusal(f"A counter stays within {LARGEST_COUNT:,} of zero.")
        table.counters = tuple(new if each is old else each for each in table.counters)
        play.tell(Counted(new, self.change))
        for label, step in (("+1", 1), ("−1", -1)):
            move = Count(new.name, step, pressed=True)
            play.offers.append(Offer(Choice.COUNT, move, subject=f"{label} {new.name}"))


def _add(table: Table, name: str) -> Counter:
    if len(table.counters) >= MAX_COUNTERS:
        example = Hint("counter", name=table.counters[0].name, remove=True)
        raise Refusal(f"A table keeps {MAX_COUNTERS} counters. Remove one first.", example)
    table.counters += (Counter(tidy(name)),)
    return table.counters[-1]
