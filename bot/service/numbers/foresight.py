"""Slow moves, which a worker makes on the table as it stands and with none of its dice."""

from bot.render.audience import Audience
from bot.render.story import story
from bot.rules.apply import apply
from bot.rules.basics.chance import Fair
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move
from bot.rules.engine.view import User
from bot.service.context import Context
from bot.service.numbers.held import Held
from bot.service.numbers.question import ask
from bot.service.orders import Request, encode
from bot.service.reply import Reply
from bot.service.telling.messages import messages
from bot.service.work.workers import Job
from bot.store.tables import Snapshot


def foresee(context: Context, move: Move, actor: User) -> Job[Reply | Request]:
    """Hand a slow move to a worker, which has the table as it stands and none of its dice."""
    return Job(_foreseen, context.row.now, move, actor, context.row.last + 1)


def _foreseen(snapshot: Snapshot, move: Move, actor: User, stamp: int) -> Reply | Request:
    try:
        play = apply(snapshot.table(), move, actor, Fair(seed=0), stamp)
    except MissingNumber as lack:
        return AskForNumber(encode(move), actor, lack.figure.id, lack.number)
    return Reply(messages(story(play.events, Audience(gm=actor.gm)), private=True))


class AskForNumber(Request, frozen=True, tag="AskForNumber"):
    """What a worker gives back for a move that lacks a number, since it can make no button."""

    order: str
    actor: User
    figure: int
    number: str

    async def run(self, context: Context) -> Reply:
        figure, order = context.table.figure(self.figure), context.orders.decode(self.order)
        if figure is None or order is None:
            raise Refusal("Play has moved on. Use the command again.")
        held, met = Held.of(context, order, self.actor), MissingNumber(figure, self.number)
        return ask(context, held, order, met)
