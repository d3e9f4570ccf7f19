"""How many guards prisoners need, and how many they have."""

from math import ceil

from bot.rules.basics.record import Value
from bot.rules.engine.events import Event, Who
from bot.rules.engine.play import Play
from bot.rules.showdown.troops import at_liberty, standing, still_up, typical, who_are, who_of
from bot.rules.state.table import Table
from bot.rules.state.unit import Unit

PRISONERS_PER_GUARD = 6


class Watch(Value, frozen=True):
    """The head count of the prisoners on one card, from whichever units, and of their guards."""

    captors: Who | None
    prisoners: int
    guards: int

    @property
    def needed(self) -> int:
        return ceil(self.prisoners / PRISONERS_PER_GUARD)

    @property
    def lacking(self) -> int:
        return max(self.needed - self.guards, 0)


class Guarded(Event, frozen=True):
    who: Who
    watch: Watch


def _fellow_prisoners(table: Table, unit: Unit) -> list[Unit]:
    card_group = typical(table, unit).card_group
    return [
        each
        for each in table.units
        if each.captivity and typical(table, each).card_group == card_group
    ]


def watch_over(table: Table, unit: Unit) -> Watch | None:
    if unit.captivity is None:
        return None
    fellows = _fellow_prisoners(table, unit)
    posted = [guard for each in fellows if each.captivity for guard in each.captivity.guards]
    captors = [figure for figure in table.present if figure.id in unit.captivity.captors]
    return Watch(
        who_are(table, captors) if captors else None,
        sum(len(standing(table, each)) for each in fellows),
        len(at_liberty(still_up(table, posted))),
    )


def count_guards(play: Play, unit: Unit, *, always: bool = False) -> None:
    """Count the guards over prisoners, and tell of it if `always` or if a shortage has grown."""
    watch = watch_over(play.table, unit)
    if watch is None or unit.captivity is None:
        return
    if always or watch.lacking > unit.captivity.lacking:
        play.tell(Guarded(who_of(play.table, unit), watch))
    for each in _fellow_prisoners(play.table, unit):
        if each.captivity:
            each.captivity.lacking = watch.lacking
