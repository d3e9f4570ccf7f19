"""When each figure next has something due, and how much work the clock has made so far."""

from collections.abc import Iterable, Sequence

from bot.rules.engine.events import Event, Who
from bot.rules.engine.moment import Moment
from bot.rules.engine.play import Play
from bot.rules.recovery.schedule import SlowRule, Stretch
from bot.rules.state.effect import Ends
from bot.rules.state.figure import Figure
from bot.rules.status import effects

MOST_WORK = 72_000
"""For one command. A unit is the glance that each figure gets at each stop."""
_STOP = 10
_ASKING = 20
"""Putting every rule to one figure."""
_EVENT = 60
"""Rolling or settling something, and putting it into words."""


class Agenda:
    """A figure's rules are asked again only when something has happened to it."""

    def __init__(self, play: Play, stretch: Stretch, rules: Sequence[SlowRule]) -> None:
        self._play = play
        self._stretch = stretch
        self._rules = rules
        self._due: dict[int, int] = {}
        self.stops = 0
        # What has been told already, and each figure's line in the summing up.
        self.work = _EVENT * (len(play.events) + len(play.table.creatures))
        self._ask(play.table.creatures)

    def next_stop(self, end: int) -> int:
        table = self._play.table
        times = (end, *self._due.values(), *(power.until for power in table.powers))
        return max(table.clock, min(times))

    def affords(self, stop: int) -> bool:
        """Whether the budget covers a stop at which each figure that is due makes one roll."""
        due = sum(at <= stop for at in self._due.values())
        return self.work + due * (_ASKING + _EVENT) <= MOST_WORK

    def run(self) -> None:
        """Do all that is due at the time on the clock."""
        play, first = self._play, len(self._play.events)
        figures, now = play.table.creatures, play.table.clock
        effects.clock_moved(play)
        play.reach(Moment.TIME_PASSES, figures)

        awake = {id for id, at in self._due.items() if at <= now} | _named(play.events[first:])
        concerned = [figure for figure in figures if figure.id in awake]
        for rule in self._rules:
            for figure in concerned:
                due = None if figure.waiting else rule(play, figure, self._stretch)
                if due and due.at <= now:
                    due.happen()

        awake |= _named(play.events[first:])
        self._ask(figure for figure in figures if figure.id in awake)
        self.stops += 1
        glances = len(figures) + len(play.table.powers) + sum(len(f.effects) for f in figures)
        self.work += _STOP + glances + _EVENT * (len(play.events) - first)

    def _ask(self, figures: Iterable[Figure]) -> None:
        for figure in figures:
            dues = (rule(self._play, figure, self._stretch) for rule in self._rules)
            times = [due.at for due in dues if due]
            times += [each.span.when for each in figure.effects if each.span.ends is Ends.CLOCK]
            self._due.pop(figure.id, None)
            if times:
                self._due[figure.id] = min(times)
            self.work += _ASKING


def _named(events: Iterable[Event]) -> set[int]:
    return {who.id for event in events if isinstance(who := getattr(event, "who", None), Who)}
