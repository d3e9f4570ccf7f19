"""Who is notified: only those for whom play waits, the GM too, and once for each wait."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.render.waits import waiting_line
from bot.rules.automatic import has_unattended
from bot.rules.basics.settings import Style
from bot.rules.engine.view import User, View
from bot.rules.figures.last_side import is_decided
from bot.rules.state.table import Table
from bot.rules.tactics.handover import is_under_way
from bot.rules.waits import Awaited, Wait, waits
from bot.service.context import Context

_TURNS = (Awaited.DEAL, Awaited.TURN)


class Call(NamedTuple):
    lines: list[str]
    """To add to a message, for those whom it does not mention yet."""
    pings: set[int]


def public_view(table: Table) -> View:
    """The table as players see it. A ping is public, so no hidden figure's wait makes one."""
    return View(table, User(0))


def for_people(table: Table) -> list[Wait]:
    """The waits, without a turn that the bot is in the middle of playing."""
    view = public_view(table)
    if has_unattended(table) and is_under_way(view):
        return [wait for wait in waits(view) if wait.kind is not Awaited.TURN]
    return waits(view)


def call_after_move(
    context: Context, before: Table, after: Table, mentioned: Collection[int]
) -> Call:
    """Call on whoever has a wait that is new, unless it is their own move that made it."""
    due = [
        wait
        for wait in for_people(after)
        if not (context.actor.gm if wait.user is None else wait.user == context.caller.user)
        if after.settings.turn_pings or wait.kind not in _TURNS
    ]
    old = {wait.key for wait in _already_called(before, after)} if due else set()
    return call(context, after, (wait for wait in due if wait.key not in old), mentioned)


def _already_called(before: Table, after: Table) -> list[Wait]:
    """By post, a turn that a free attack has held up is called again once it can go on."""
    old = for_people(before)
    held_up = any(wait.kind is Awaited.STRIKE for wait in old)
    if held_up and after.settings.style is Style.POST and not (after.fight and after.fight.halts):
        return [wait for wait in old if wait.kind is not Awaited.TURN]
    return old


def call(context: Context, table: Table, due: Iterable[Wait], mentioned: Collection[int]) -> Call:
    """Call on those who must answer. A simple table pings only players whom a message names."""
    simple = table.settings.simple
    by_user: dict[int, list[Wait]] = {}
    for wait in due:
        if user := wait.user or (None if simple else context.row.gm):
            by_user.setdefault(user, []).append(wait)
    if simple:
        return Call([], by_user.keys() & mentioned)
    unnamed = ((user, own) for user, own in by_user.items() if user not in mentioned)
    lines = [waiting_line(user, own, decided=is_decided(table)) for user, own in unnamed]
    return Call(lines, set(by_user))
