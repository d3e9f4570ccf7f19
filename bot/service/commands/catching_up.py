"""Catch up: what the table has been told since the caller last played a turn in person."""

from bot.render.audience import Audience
from bot.render.views.catching_up import digest
from bot.render.views.tracker import standing_lines
from bot.rules.figures.last_side import ending_offers
from bot.rules.waits import answers, waits
from bot.service.commands.log import ReadLog
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.reply import Button, Reply, whisper
from bot.service.telling.messages import MOST_BUTTONS
from bot.service.telling.offer_buttons import offer_buttons
from bot.service.telling.pings import public_view
from bot.service.telling.tracker import distinct
from bot.service.telling.turn_buttons import post_buttons
from bot.store import journal

MOST_ENTRIES = 60
CATCH_UP = "Catch up"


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
        log = [context.button("Log", ReadLog())] * bool(entries)
        buttons = _own_answers(context)
        if table.fight and any(each.fights_on for each in own):
            had = {CATCH_UP, *(button.label for button in buttons)}
            buttons += [each for each in post_buttons(context) if each.label not in had]
        return whisper("\n".join(lines), *buttons[: MOST_BUTTONS - 1], *log)


def _own_answers(context: Context) -> list[Button]:
    """Make the buttons for what the table awaits from the caller, so that nobody scrolls back."""
    view, user, gm = public_view(context.table), context.caller.user, context.actor.gm
    own = (wait for wait in waits(view) if wait.user == user or (gm and wait.user is None))
    offers = ending_offers(view) if view.table.fight else []
    offers += [offer for wait in distinct(own) for offer in answers(view, wait)]
    return [
        button
        for button in offer_buttons(context, offers)
        if button.owner in (None, user) and button.label != CATCH_UP and (gm or not button.for_gm)
    ]
