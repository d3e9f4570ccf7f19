"""What the table is told of a stretch of time that the GM has worked out in private."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from typing import NamedTuple

from bot.rules.engine.events import Checked, Event, Groups, Who
from bot.rules.engine.play import Play
from bot.rules.rolls.bennies import is_hero
from bot.rules.state.figure import Figure, Health


class Faring(NamedTuple):
    """How one hero came through it. Each pair is a count before, and after."""

    who: Who
    wounds: tuple[int, int]
    fatigue: tuple[int, int]
    health: tuple[Health | None, Health | None]
    injuries: tuple[str, ...]
    """Those that are new."""
    ended: tuple[str, ...]
    """Injuries, and the powers that the hero had running."""
    points: int
    """Power Points regained."""
    bennies: int
    """Those spent."""
    rolls: tuple[Checked, ...]

    @property
    def eventful(self) -> bool:
        changed = any(was != now for was, now in (self.wounds, self.fatigue, self.health))
        return bool(changed or self.injuries or self.ended or self.points or self.rolls)


class Fared(Event, frozen=True):
    seconds: int
    heroes: tuple[Faring, ...]

    @property
    def subjects(self) -> Groups:
        return [[each.who for each in self.heroes]]


@contextmanager
def tidings(play: Play) -> Iterator[None]:
    """Follow whatever is done within by a public summary of what it did to the heroes."""
    table, began, first = play.table, play.table.clock, len(play.events)
    before = [copy(each) for each in table.present if is_hero(each) and not each.hidden]
    powers = list(table.powers)
    yield
    if table.settings.simple:
        return

    running = {power.id for power in table.powers}
    rolls: dict[int, list[Checked]] = defaultdict(list)
    for event in play.events[first:]:
        if isinstance(event, Checked):
            rolls[event.who.id].append(event)
    farings = []
    for was in before:
        over = [each.name for each in powers if each.caster == was.id and each.id not in running]
        if now := table.figure(was.id):
            farings.append(_faring(play.who(now), was, now, over, rolls[was.id]))
    if eventful := tuple(each for each in farings if each.eventful):
        play.tell(Fared(table.clock - began, eventful))


def _faring(
    who: Who, was: Figure, now: Figure, powers: Sequence[str], rolls: Sequence[Checked]
) -> Faring:
    healed = (each.name for each in was.injuries if each not in now.injuries)
    return Faring(
        who,
        wounds=(len(was.wounds), len(now.wounds)),
        fatigue=(len(was.fatigue), len(now.fatigue)),
        health=(was.down.health if was.down else None, now.down.health if now.down else None),
        injuries=tuple(each.name for each in now.injuries if each not in was.injuries),
        ended=tuple(dict.fromkeys((*healed, *powers))),
        points=was.points_spent - now.points_spent,
        bennies=was.bennies - now.bennies,
        rolls=tuple(rolls),
    )
