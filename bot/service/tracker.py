"""The tracker that follows a table's state, and the reminder for whoever it waits on."""

from bot.render.audience import Audience
from bot.render.story import story
from bot.render.views.tracker import title, tracker_pages
from bot.rules.engine.play import Offer
from bot.rules.engine.view import Actor, View
from bot.rules.state.table import HOUR, Table
from bot.rules.turns.initiative import Deal
from bot.rules.turns.prompts import awaited, choice_offers, turn_offers
from bot.service.context import Visit
from bot.service.messages import messages, offer_buttons
from bot.service.reply import Message, Tracker
from bot.store.buttons import Life

MOST_CHOICES = 10
_JOIN = "TakeASeat"
"""Named by its tag, since joining is a move, and every move ends by drawing the tracker."""


def _public(visit: Visit) -> View:
    return View(visit.table, Actor(0))


def open_offers(visit: Visit) -> list[Offer]:
    """The buttons for all that the table is waiting for, as players may see them."""
    play = _public(visit)
    waits = [each for each in play.table.present if each.waiting and not each.hidden]
    choices = [offer for figure in waits for offer in choice_offers(play, figure)]
    return (turn_offers(play) if play.table.fight else []) + choices[:MOST_CHOICES]


def tracker(visit: Visit, *, fresh: bool = False) -> Tracker:
    table, seat = visit.table, visit.seat
    if table.fight is None:
        return Tracker(
            seat.channel, seat.last, "The fight is over", tracker_pages(table), ended=True
        )

    buttons = offer_buttons(visit, open_offers(visit))
    if table.fight.round:
        buttons.append(visit.button("Deal new round", Deal(table.fight.stamp), Life.STEP))
    buttons.append(visit.button("Join", visit.orders.tagged(_JOIN)))
    return Tracker(
        seat.channel, seat.last, title(table), tracker_pages(table), tuple(buttons), fresh
    )


def tracker_after(visit: Visit, before: Table | None) -> Tracker | None:
    """The tracker after a change, or None if there was no fight before it and is none now.

    `before` is None where it could not be read.
    """
    was_fighting = before is None or before.fight is not None
    if visit.table.fight is None and not was_fighting:
        return None
    return tracker(visit, fresh=not was_fighting)


def remind_at(visit: Visit, table: Table) -> float | None:
    hours = table.settings.remind_hours
    return visit.now + hours * HOUR if hours and not visit.away else None


def reminder(visit: Visit) -> Message | None:
    audience = Audience()
    lines = story(awaited(_public(visit)), audience)
    if not audience.pings:
        return None
    buttons = offer_buttons(visit, open_offers(visit))
    heading = "A reminder: the table is waiting."
    return messages([heading, *lines[:8]], buttons=buttons, pings=audience.pings)[-1]
