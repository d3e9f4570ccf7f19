"""The one message in which the rolls that the GM asked for gather."""

from dataclasses import replace

from bot.render.audience import Audience
from bot.render.events.party_roll import poll_lines
from bot.rules.actions.party_roll import AnswerPoll, ClosePoll, poll_offers
from bot.rules.engine.play import Move
from bot.rules.state.table import Table
from bot.service.context import Context
from bot.service.reply import Edit, Message, Reply, whisper
from bot.service.telling.messages import messages
from bot.service.telling.offer_buttons import offer_buttons


def _tag(poll: int) -> str:
    return f"ask {poll}"


def _tally(context: Context, table: Table) -> Message | None:
    is_open = table.poll and not table.poll.closed and table.poll == context.table.poll
    buttons = offer_buttons(context, poll_offers(table.poll)) if table.poll and is_open else []
    pages = messages(poll_lines(table, Audience()))
    return replace(pages[0], buttons=tuple(buttons)) if pages else None


def poll_edits(context: Context, before: Table, after: Table) -> tuple[Edit, ...]:
    """Return the edits that keep the polls' messages true when the table changes so."""
    old, new = before.poll, after.poll
    edits = []
    if old and not old.closed and (new is None or new.id != old.id):
        lines = [*poll_lines(before, Audience())[:-1], "-# Called off."]
        edits.append(Edit(_tag(old.id), messages(lines)[0]))
    if new and poll_lines(before, Audience()) != poll_lines(after, Audience()):
        edits.append(Edit(_tag(new.id), _tally(context, after)))
    return tuple(edit for edit in edits if edit.message)


def with_poll(context: Context, move: Move, stamp: int, before: Table, reply: Reply) -> Reply:
    """Add to a move's reply whatever it does to a poll's message."""
    poll = context.table.poll
    if poll is None and before.poll is None:
        return reply
    edits = poll_edits(context, before, context.table)
    if poll and poll.id == stamp:
        *first, last = reply.messages
        asked = (*first, replace(last, tag=_tag(stamp)))
        edits = tuple(edit for edit in edits if edit.tag != _tag(stamp))
        reply = replace(reply, messages=asked, edits=edits)
        return reply if asked[0].private else whisper("The table has been asked.").then(reply)
    if poll and not poll.tagged and isinstance(move, AnswerPoll | ClosePoll):
        return replace(reply, redraw=_tally(context, context.table))
    return replace(reply, edits=edits)
