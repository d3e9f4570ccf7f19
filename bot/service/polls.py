"""The one message in which the rolls that the GM asked for gather."""

from dataclasses import replace

from bot.render.audience import Audience
from bot.render.events.party_roll import poll_lines
from bot.rules.actions.party_roll import AnswerPoll, AskParty, ClosePoll, poll_offers
from bot.rules.engine.play import Move
from bot.service.context import Context
from bot.service.messages import messages, offer_buttons
from bot.service.reply import Reply, whisper


def with_poll(context: Context, move: Move, reply: Reply) -> Reply:
    poll = context.table.poll
    if isinstance(move, AskParty) and not reply.messages[0].private:
        return whisper("The table has been asked.").then(reply)
    if poll and isinstance(move, AnswerPoll | ClosePoll):
        buttons = [] if poll.closed else offer_buttons(context, poll_offers(poll))
        if tally := messages(poll_lines(context.table, Audience()), buttons=buttons):
            return replace(reply, redraw=replace(tally[0], buttons=tuple(buttons)))
    return reply
