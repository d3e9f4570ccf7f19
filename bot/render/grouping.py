"""Arranging a move's events for reading: what is summed up, folded away, or said once."""

from collections.abc import Iterator, Sequence
from functools import singledispatch
from itertools import groupby, pairwise

from msgspec.structs import replace

from bot.rules.actions.aim import AimFact
from bot.rules.actions.defend import DefendFact
from bot.rules.actions.multi_action import MultiActionFact
from bot.rules.actions.reload import ReloadFact
from bot.rules.actions.riding import RidingFact
from bot.rules.attack.events import Swung
from bot.rules.basics.cards import speed
from bot.rules.basics.names import together
from bot.rules.engine.events import Checked, Event, Noted, Summary
from bot.rules.engine.left_out import LeftOutFact
from bot.rules.recovery.passing_time import Elapsed, TimeFact, TimePassed
from bot.rules.showdown.fighting import Exchanged, harmed_by
from bot.rules.turns.deck import Drew
from bot.rules.turns.rounds import TurnFact

_SAID_ONCE = {*DefendFact, *AimFact, *MultiActionFact, *ReloadFact, *RidingFact, *LeftOutFact}


class Folded(Event, frozen=True):
    """Events too many to post, which are kept behind a button."""

    events: tuple[Event, ...]


def arranged(events: Sequence[Event]) -> list[Event]:
    return _cards_in_order(list(_said_once(_summed_up(events))))


def _summed_up(events: Sequence[Event]) -> list[Event]:
    """Each summary in the place of the events that it covers."""
    shown: list[Event] = []
    starts: list[int] = []
    for place, event in enumerate(events):
        starts.append(len(shown))
        if isinstance(event, Summary):
            start = starts[place - event.covers]
            shown[start:] = _sum_up(event, shown[start:])
        else:
            shown.append(event)
    return shown


@singledispatch
def _sum_up(summary: Summary, covered: list[Event]) -> list[Event]:
    return [summary, Folded(tuple(covered))]


@_sum_up.register
def _exchange(summary: Exchanged, covered: list[Event]) -> list[Event]:
    """An attack that harms a Wild Card is told in full."""
    starts = [place for place, event in enumerate(covered) if isinstance(event, Swung)]
    attacks = (covered[start:end] for start, end in pairwise([*starts, len(covered)]))
    harmful = (each for each in attacks if summary.told_in_full.intersection(map(harmed_by, each)))
    return [summary, *(event for attack in harmful for event in attack), Folded(tuple(covered))]


@_sum_up.register
def _time(summary: TimePassed, covered: list[Event]) -> list[Event]:
    """With too many rolls to read, only their outcomes are told, and the rest is folded away."""
    told = whole = _eventful(covered)
    if summary.untold:
        told = _eventful([e for e in whole if not isinstance(e, Checked) or e in summary.waiting])
        told += [Folded(tuple(whole)), Noted(TimeFact.ROLLS_UNTOLD, number=summary.untold)]
    return [summary, *(told[1:] if told[:1] == [Elapsed(summary.seconds)] else told)]


def _eventful(events: list[Event]) -> list[Event]:
    """The events without the stops of the clock at which nothing happened."""
    return [
        event
        for event, following in pairwise([*events, Elapsed(0)])
        if not (isinstance(event, Elapsed) and isinstance(following, Elapsed))
    ]


def _said_once(events: list[Event]) -> Iterator[Event]:
    """One note for a run of figures who have all done the same."""

    def gist(event: Event) -> object:
        if isinstance(event, Noted) and event.who and event.fact in _SAID_ONCE:
            return replace(event, who=replace(event.who, id=0, name=""))
        return id(event)

    for _, run in groupby(events, gist):
        first, *others = run
        if others and isinstance(first, Noted) and first.who:
            whos = (each.who for each in (first, *others) if isinstance(each, Noted))
            name = together(who.name for who in whos if who)
            first = replace(first, who=replace(first.who, name=name))
        yield first


def _cards_in_order(events: list[Event]) -> list[Event]:
    """The events, with the cards drawn gathered and sorted from the highest down."""
    cards = [event for event in events if isinstance(event, Drew)]
    if not cards:
        return events
    # Automatic play can go from one deal to the next in a single move.
    rounds = [at for at, e in enumerate(events) if getattr(e, "fact", None) is TurnFact.ROUND]
    if rounds and rounds[-1] > events.index(cards[0]):
        return _cards_in_order(events[: rounds[-1]]) + _cards_in_order(events[rounds[-1] :])
    first = events.index(cards[0])
    rest = [event for event in events[first:] if not isinstance(event, Drew)]
    return [*events[:first], *sorted(cards, key=lambda drew: -speed(drew.card)), *rest]
