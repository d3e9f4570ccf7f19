"""A pack serves all of its GM's tables on a server. Each table holds its own copy."""

from collections.abc import AsyncIterator
from contextlib import suppress

from bot.rules.basics.refusal import Refusal
from bot.rules.content.packs import Pack
from bot.rules.gm.table_packs import MAX_PACKS, AddPack, DropPack, pack_called
from bot.rules.gm.unknown_edges import OWN_PACK
from bot.service.context import Context
from bot.service.playing.moves import make
from bot.store import tables
from bot.store.tables import Unreadable

MOST_TABLES = 20
"""Of a GM's other tables, the newest channels first, that one command reaches."""


async def _others(context: Context, *, with_packs: bool) -> AsyncIterator[Context]:
    row, user = context.row, context.caller.user
    for channel in await tables.run_by(context.tx, row, user, MOST_TABLES, with_packs=with_packs):
        there = await context.at(channel)
        try:
            runs_it = there.actor.gm and there.table
        except Unreadable:
            continue
        if runs_it:
            yield there


async def share(context: Context, pack: Pack) -> list[str]:
    """Give the pack to the caller's other tables, and say which took it."""
    reached, full = [], []
    async for there in _others(context, with_packs=False):
        if pack_called(there.table, pack.name) == pack:
            continue
        try:
            make(there, AddPack(pack))
            reached.append(there.row.channel)
        except Refusal:
            full.append(there.row.channel)
    return _said("It also serves", reached) + _said("There is no room for it at", full)


async def withdraw(context: Context, name: str) -> list[str]:
    reached = []
    async for there in _others(context, with_packs=True):
        if pack_called(there.table, name):
            make(there, DropPack(name))
            reached.append(there.row.channel)
    return _said("It is also gone from", reached)


async def bring_packs(context: Context, *, new_gm: bool = False) -> None:
    """Give a table that has had no GM, and has no packs, those of the caller's other tables."""
    if not (new_gm or context.row.gm is None) or context.table.packs or not context.actor.gm:
        return
    async for there in _others(context, with_packs=True):
        for pack in there.table.packs:
            room = len(context.table.packs) < MAX_PACKS
            if room and pack.name != OWN_PACK and not pack_called(context.table, pack.name):
                # A server that is out of room still starts its fight.
                with suppress(Refusal):
                    make(context, AddPack(pack))


def _said(opening: str, channels: list[int]) -> list[str]:
    return [f"{opening} {', '.join(f'<#{each}>' for each in channels)}."] if channels else []
