"""Which of a channel's buttons and menus can no longer work."""

from collections.abc import Callable, Collection
from enum import Enum, auto
from functools import cache

from bot.rules.engine.play import Move
from bot.rules.engine.view import REFEREE, View
from bot.service.context import Context
from bot.service.orders import Request
from bot.store import buttons
from bot.store.buttons import Life, Stored


class Standing(Enum):
    LAPSED = auto()
    WORKING = auto()
    EVERLASTING = auto()
    """Nothing in play can end it, so it need not be looked at again."""


async def standings(context: Context, ids: Collection[str]) -> dict[str, Standing]:
    stored = await buttons.get_all(context.tx, context.row, ids) if ids else {}
    view = cache(lambda: View(context.table, REFEREE))
    return {id: _standing(context, stored.get(id), view) for id in ids}


def _standing(context: Context, button: Stored | None, view: Callable[[], View]) -> Standing:
    if button is None or not button.works_at(context.row.now.revision):
        return Standing.LAPSED
    order = context.orders.decode(button.body)
    if order is None:
        return Standing.LAPSED
    if type(order).lapsed in (Move.lapsed, Request.lapsed):
        return Standing.EVERLASTING if button.life is Life.ALWAYS else Standing.WORKING
    return Standing.LAPSED if order.lapsed(view()) else Standing.WORKING
