"""The rolls that the table is not told of, since they were made against someone hidden."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from bot.rules.attack.events import Swung
from bot.rules.engine.audience import PLAYERS
from bot.rules.engine.events import Checked, Contested
from bot.rules.engine.play import Play
from bot.rules.engine.tape import Retake, Roll

_Result = TypeVar("_Result", Roll, Retake)


def unseen_rollers(play: Play) -> set[int]:
    """Those who made an attack or an opposed roll in secret, and no trait roll in the open."""
    seen, unseen = set[int](), set[int]()
    for event in play.events:
        if isinstance(event, Swung | Contested):
            rollers = (event.who, event.other) if isinstance(event, Contested) else (event.who,)
            (seen if PLAYERS.hears(event) else unseen).update(who.id for who in rollers)
        elif isinstance(event, Checked) and PLAYERS.hears(event):
            seen.add(event.who.id)
    return unseen - seen


def screened(play: Play, results: Iterable[_Result]) -> list[_Result]:
    """The results, with whoever rolled unseen counted as hidden, so that no button tells of it."""
    unseen = unseen_rollers(play)
    return [
        each._replace(who=replace(each.who, hidden=True)) if each.who.id in unseen else each
        for each in results
    ]
