"""The tracker that follows a table's state, and the reminder for whoever it waits on."""

from collections.abc import Iterable

from bot.render.audience import Audience
from bot.render.story import story
from bot.render.views.tracker import title, tracker_pages
from bot.rules.basics.clock import HOUR
from bot.rules.engine.play import Offer
from bot.rules.engine.view import View
from bot.rules.figures.last_side import ending_offers
from bot.rules.scene_running.moves import EndScene
from bot.rules.state.table import Table
from bot.rules.turns.initiative import Deal
from bot.rules.turns.prompts import awaited
from bot.rules.waits import Awaited, Wait, answers, waits
from bot.service.context import Context
from bot.service.reply import Message, Tracker
from bot.service.telling.map_buttons import map_button
from bot.service.telling.messages import MOST_BUTTONS, messages
from bot.service.telling.number_buttons import number_buttons
from bot.service.telling.offer_buttons import offer_buttons
from bot.service.telling.pings import call, for_people, public_view
from bot.store.buttons import Life, put_missing

MOST_WAITS = 6
_ALWAYS_SHOWN = (Awaited.DEAL, Awaited.TURN, Awaited.CHOICE, Awaited.SCENE)
_JOIN = "TakeASeat"
"""Named by its tag, since joining is a move, and every move ends by drawing the tracker."""


def _open_waits(view: View) -> list[Wait]:
    """The waits that get buttons and reminders. A simple table's asks and pleas do not."""
    simple = view.table.settings.simple
    return [wait for wait in waits(view) if not simple or wait.kind in _ALWAYS_SHOWN]


def distinct(due: Iterable[Wait]) -> list[Wait]:
    """One wait for each turn or roll, since all who wait on it share its buttons."""
    return [*{(w.kind, () if w.kind is Awaited.TURN else w.about): w for w in due}.values()]


def open_offers(context: Context) -> list[Offer]:
    """The buttons for all that the table is waiting for, as players may see them."""
    view = public_view(context.table)
    shown = distinct(_open_waits(view))[:MOST_WAITS]
    return [offer for wait in shown for offer in answers(view, wait)] + ending_offers(view)


def tracker(context: Context, *, fresh: bool = False) -> Tracker:
    table, row = context.table, context.row
    if not table.tracked:
        over = f"The {'scene' if table.scene else 'fight'} is over"
        return Tracker(row.channel, row.last, over, tracker_pages(table), ended=True)

    buttons = offer_buttons(context, open_offers(context)) + number_buttons(context)
    if table.fight and table.fight.round:
        buttons.append(context.button("Deal new round", Deal(table.fight.stamp), Life.STEP))
    if table.live_scene and len(buttons) < MOST_BUTTONS - 1:
        buttons.append(context.button("End scene (GM)", EndScene(table.live_scene.id), Life.STEP))
    if table.field and len(buttons) < MOST_BUTTONS - 1:
        buttons.append(map_button(context))
    buttons.append(context.button("Join", context.orders.tagged(_JOIN)))
    return Tracker(row.channel, row.last, title(table), tracker_pages(table), tuple(buttons), fresh)


def tracker_after(context: Context, before: Table | None) -> Tracker | None:
    """The tracker after a change, or None with no fight or scene before it or now.

    `before` is None where it could not be read. In the course of a fight the tracker is left
    undrawn, so that no reply waits for it, and several changes may come to one drawing.
    """
    was_fighting = before is None or before.tracked
    if not context.table.tracked and not was_fighting:
        return None
    if was_fighting and context.table.tracked and not context.caller.on_tracker:
        row = context.row
        return Tracker(row.channel, row.last, "", (), server=row.server)
    return tracker(context, fresh=not was_fighting)


async def redrawn(context: Context, *, fresh: bool) -> Tracker | None:
    """The tracker as the fight now stands, if it still goes on. Only new buttons are written."""
    if not context.table.tracked:
        return None
    context.unwritten = []
    drawn = tracker(context, fresh=fresh)
    await put_missing(context.tx, context.row, context.unwritten)
    return drawn


def remind_at(context: Context, table: Table) -> float | None:
    hours = table.settings.remind_hours
    return context.now + hours * HOUR if hours and not context.away else None


def reminder(context: Context) -> Message | None:
    view, audience = public_view(context.table), Audience()
    lines = story(awaited(view)[:MOST_WAITS], audience)
    human = for_people(view.table)
    called = call(context, view.table, (w for w in _open_waits(view) if w in human), audience.pings)
    if not called.pings:
        return None
    lines = ["A reminder: the table is waiting.", *lines, *called.lines[:MOST_WAITS]]
    buttons = offer_buttons(context, open_offers(context)) + number_buttons(context)
    return messages(lines, buttons=buttons, pings=called.pings)[-1]
