"""Catch up: what the table has been told since the caller last played a turn in person."""

from bot.render.audience import Audience
from bot.render.views.catching_up import digest
from bot.render.views.tracker import standing_lines
from bot.service.commands.log import ReadLog
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import Reply, whisper
from bot.service.telling.pings import public_view
from bot.store import journal

MOST_ENTRIES = 60


class CatchUp(Request, frozen=True, tag="CatchUp"):
    """It reads only what was said in public, so it can give away no secret."""

    private = True

    async def run(self, context: Context) -> Reply:
        table, user = context.table, context.caller.user
        own = [each for each in table.present if each.run_by == user]
        hands = filter(None, map(table.hand, [each for each in own if not each.hidden]))
        ended = max((hand.ended for hand in hands), default=0)
        entries = await journal.told_since(context.tx, context.row, user, ended, MOST_ENTRIES)
        lines = [
            "**Since you last played**" if ended else "**Lately at this table**",
            *(digest(entries) or ["Nothing has happened."]),
        ]
        if now := standing_lines(public_view(table), own, Audience()):
            lines += ["**Now**", *now]
        return whisper("\n".join(lines), *[context.button("Log", ReadLog())] * bool(entries))
