"""Which of a channel's buttons can no longer work."""

from collections.abc import Collection

from bot.rules.engine.view import User, View
from bot.service.context import Context
from bot.store import buttons
from bot.store.buttons import Life, Stored


async def lapsed(context: Context, ids: Collection[str]) -> set[str]:
    stored = await buttons.get_all(context.tx, context.row, ids)
    return {id for id in ids if id not in stored or _has_lapsed(context, stored[id])}


def _has_lapsed(context: Context, button: Stored) -> bool:
    if button.life is Life.FLEETING and button.revision != context.row.now.revision:
        return True
    order = context.orders.decode(button.body)
    return order is None or order.lapsed(View(context.table, User(0, gm=True)))
