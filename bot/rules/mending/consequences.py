"""What a move did, in a form that can be compared between two courses of play."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from bot.rules.basics.record import Record
from bot.rules.engine.play import Play
from bot.rules.state.fight import Hand
from bot.rules.state.table import Table

_SUMMARIES = {"poll", "best", "acted", "decided", "serial", "last_rolls", "edges_named", "openings"}
"""Fields that only sum up play, and are simply worked out again."""
_COLOURS = {"chips", "pot"}
"""Which chip pays for a Benny is worked out again too. What is drawn is compared by itself."""
_SPENT_AND_EARNED = {"bennies", "pool", "points_spent", "conviction"}
"""Fields in which a move makes the same change whatever they held before."""


def consequences(before: Table, play: Play) -> object:
    """The dice that a move used, what its rolls came to, and how it changed the table.

    A scene's end only sums up the rolls in it, so that is left out.
    """
    totals = [(roll.key, roll.total) for roll in play.rolls]
    changed = _change("", before, play.unsettled or play.table)
    return Counter(play.dice_used), totals, play.drawn, changed


def _change(field: str, was: Any, now: Any) -> object:
    """Describe how a value has changed, leaving out whatever has not. None is no change."""
    if field in _SUMMARIES or field in _COLOURS or was == now:
        return None
    if field in _SPENT_AND_EARNED:
        return now - was
    if isinstance(was, Record) and type(now) is type(was):
        return _changes(_fields(was), _fields(now))
    if isinstance(was, dict):
        return _changes(was, now)
    both_lists = isinstance(was, list) and isinstance(now, list)
    if both_lists and all(isinstance(each, Record) for each in (*was[:1], *now[:1])):
        return _changes(_by_id(was), _by_id(now))
    if isinstance(was, tuple | list) and isinstance(now, tuple | list):
        # A blow that has been settled matters only by the Wounds that it left.
        return _beyond(now, was), [] if field == "queue" else _beyond(was, now)
    # Whatever leaves the table takes its state with it, as a hero does to another table.
    return ("gone", _settled(was)) if now is None else ("now", now)


def _changes(was: Mapping[Any, Any], now: Mapping[Any, Any]) -> object:
    found = {key: _change(str(key), was.get(key), now.get(key)) for key in {*was, *now}}
    return {key: change for key, change in found.items() if change is not None} or None


def _settled(value: object) -> object:
    if not isinstance(value, Record):
        return value
    return {name: each for name, each in _fields(value).items() if name not in _SUMMARIES}


def _fields(record: Record) -> dict[str, Any]:
    return {name: getattr(record, name) for name in record.__struct_fields__}


def _by_id(records: Sequence[Any]) -> dict[int, Any]:
    return {each.card_group if isinstance(each, Hand) else each.id: each for each in records}


def _beyond(these: Sequence[object], those: Sequence[object]) -> list[object]:
    """The items of the first that are left when each of the second has cancelled one."""
    left = list(these)
    for each in those:
        if each in left:
            left.remove(each)
    return left
