"""Keeping a command's options from the table, when they name a hidden figure.

A move may name one and never touch it: it is held up, or the figure is out of reach. Nothing in its
report is then secret, so only the order itself can tell.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from msgspec.structs import astuple

from bot.rules.engine.figure_lookup import names_the_hidden
from bot.service.context import Context
from bot.service.orders import Order, needs_table
from bot.service.reply import Reply
from bot.store.tables import Unreadable


def veiled(context: Context, order: Order, reply: Reply) -> Reply:
    if not reply.messages or reply.messages[0].private or not needs_table(order):
        return reply
    with suppress(Unreadable):
        if any(figure.hidden for figure in context.table.figures) and context.actor.gm:
            look = context.look()
            if any(names_the_hidden(look, text) for text in _typed(order)):
                return replace(reply, veiled=True)
    return reply


def _typed(order: Order) -> Iterator[str]:
    """Yield an order's texts, and those of any order that it carries."""
    for value in astuple(order):
        if isinstance(value, str):
            yield value
        elif isinstance(value, Order):
            yield from _typed(value)
