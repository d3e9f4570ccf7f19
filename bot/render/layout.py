"""A reply's layout: which heading an attack gets, and when its dice are too many to post."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.render.grouping import Folded
from bot.render.passages import Attempt, Passage, Strike, passages
from bot.rules.attack.events import Swung
from bot.rules.attack.heading import Attacked
from bot.rules.damage.down import HealthFact
from bot.rules.damage.incapacitation import FallFact
from bot.rules.damage.wounds import Wounded
from bot.rules.engine.events import Contested, Event, Noted, Summary

CROWD = 3
"""So many blows, or rolls for so many figures, are told by their outcomes alone."""
_FATES = {*FallFact, HealthFact.DEAD}


class LoneAttack(Event, frozen=True):
    """An attack that is one roll at one target, and so has one line for its outcome."""

    attacked: Attacked
    strike: Strike


class WideAttack(Event, frozen=True):
    """The heading of any other attack, whose `passages` follow it."""

    attacked: Attacked
    passages: tuple[Passage, ...]


class Crowd(Event, frozen=True):
    """Events whose passages are told briefly, with the dice kept behind a button."""

    events: tuple[Event, ...]


def laid_out(events: Iterable[Event], *, in_full: bool) -> list[Event]:
    told = _headed(passages(events))
    if in_full or not _crowded(told):
        return told
    # A summary has already chosen what to fold away, and what is worth telling beside it.
    summed: set[int] = set()
    start = 0
    for place, event in enumerate(told):
        if isinstance(event, Summary):
            start = place
        elif isinstance(event, Folded):
            summed.update(range(start, place + 1))
    if not _crowded([each for place, each in enumerate(told) if place not in summed]):
        return told
    whole = summed | {place for place, each in enumerate(told) if _is_a_heros_fall(each)}
    laid: list[Event] = []
    for is_whole, places in groupby(range(len(told)), whole.__contains__):
        run = tuple(told[place] for place in places)
        laid += run if is_whole else [Crowd(run)]
    return laid


def _is_a_heros_fall(event: Event) -> bool:
    """Say whether it puts a player's Wild Card down, or is a roll for such a one's life."""
    match event:
        case Strike(ending=Event() as ending):
            return _is_a_heros_fall(ending)
        case Attempt():
            return any(map(_is_a_heros_fall, event.results))
        case Wounded():
            return event.overwhelmed and event.wild and event.who.player is not None
        case Noted(who=who):
            return event.fact in _FATES and who is not None and who.player is not None
    return False


def _headed(events: list[Event]) -> list[Event]:
    """The events with each attack's heading made from all that follows, up to the next attack."""
    told: list[Event] = []
    following: list[Event] = []
    for event in reversed(events):
        if isinstance(event, Attacked):
            told, following = _attack(event, following[::-1]) + told, []
        else:
            following.append(event)
    return following[::-1] + told


def _attack(attacked: Attacked, following: list[Event]) -> list[Event]:
    parts = tuple(each for each in following if isinstance(each, Passage))
    first = parts[0] if parts else None
    if isinstance(first, Strike) and isinstance(first.aim, Swung) and not first.aim.in_group:
        return [LoneAttack(attacked, first), *(each for each in following if each is not first)]
    return [WideAttack(attacked, parts), *following]


def _crowded(events: Sequence[Event]) -> bool:
    blows = [each.who.id for each in events if isinstance(each, Strike)]
    rolls = (each.roll for each in events if isinstance(each, Attempt) and each.roll)
    rollers = {
        (roll.who.id, roll.other.id) if isinstance(roll, Contested) else roll.who.id
        for roll in rolls
    }
    return len(blows) + len(rollers - set(blows)) >= CROWD
