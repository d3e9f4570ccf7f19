"""The tracker that follows a table's state, and the reminder for whoever it waits on."""

from bot.render.audience import Audience
from bot.render.story import story
from bot.render.views.tracker import title, tracker_pages
from bot.rules.engine.play import Offer
from bot.rules.engine.view import User, View
from bot.rules.state.table import HOUR, Table
from bot.rules.turns.initiative import Deal
from bot.rules.turns.prompts import awaited, choice_offers, turn_offers
from bot.service.context import Context
from bot.service.messages import messages, offer_buttons
from bot.service.reply import Message, Tracker
from bot.store.buttons import Life

MOST_CHOICES = 10
_JOIN = "TakeASeat"
"""Named by its tag, since joining is a move, and every move ends by drawing the tracker."""


def _public(context: Context) -> View:
    return View(context.table, User(0))


def open_offers(context: Context) -> list[Offer]:
    """The buttons for all that the table is waiting for, as players may see them."""
    play = _public(context)
    waits = [each for each in play.table.present if each.waiting and not each.hidden]
    choices = [offer for figure in waits for offer in choice_offers(play, figure)]
    return (turn_offers(play) if play.table.fight else []) + choices[:MOST_CHOICES]


def tracker(context: Context, *, fresh: bool = False) -> Tracker:
    table, row = context.table, context.row
    if table.fight is None:
        return Tracker(row.channel, row.last, "The fight is over", tracker_pages(table), ended=True)

    buttons = offer_buttons(context, open_offers(context))
    if table.fight.round:
        buttons.append(context.button("Deal new round", Deal(table.fight.stamp), Life.STEP))
    buttons.append(context.button("Join", context.orders.tagged(_JOIN)))
    return Tracker(row.channel, row.last, title(table), tracker_pages(table), tuple(buttons), fresh)


def tracker_after(context: Context, before: Table | None) -> Tracker | None:
    """The tracker after a change, or None if there was no fight before it and is none now.

    `before` is None where it could not be read.
    """
    was_fighting = before is None or before.fight is not None
    if context.table.fight is None and not was_fighting:
        return None
    return tracker(context, fresh=not was_fighting)


def remind_at(context: Context, table: Table) -> float | None:
    hours = table.settings.remind_hours
    return context.now + hours * HOUR if hours and not context.away else None


def reminder(context: Context) -> Message | None:
    audience = Audience()
    lines = story(awaited(_public(context)), audience)
    if not audience.pings:
        return None
    buttons = offer_buttons(context, open_offers(context))
    heading = "A reminder: the table is waiting."
    return messages([heading, *lines[:8]], buttons=buttons, pings=audience.pings)[-1]
