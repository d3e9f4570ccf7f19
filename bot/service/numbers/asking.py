"""A move that lacks a hero or a number: get what it lacks, and make the move after all."""

import dataclasses

from msgspec.structs import replace

from bot.rules.basics.names import stem
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import NoHero
from bot.rules.engine.missing import MissingNumber
from bot.rules.engine.play import Move
from bot.rules.engine.tape import Tape
from bot.rules.engine.view import User
from bot.rules.gm.lacks import like
from bot.rules.state.stall import Lack
from bot.service.commands.fights.starting import JoinFight, own_character
from bot.service.context import Context
from bot.service.mending.late_actions import make_in_order
from bot.service.numbers.answer import GiveNumbers
from bot.service.numbers.held import Held
from bot.service.numbers.question import ask
from bot.service.orders import Order, Outcome, Request
from bot.service.reply import Message, Reply


async def seat_hero(context: Context, lack: NoHero) -> Reply:
    """Bring the caller's own character, if that is who was meant."""
    filed = await own_character(context, lack.name)
    if filed is None or any(each.sheet_id == filed.id for each in context.table.figures):
        raise lack
    return await JoinFight(filed.sheet.name).run(context)


def ask_for_number(context: Context, order: Order, lack: MissingNumber, actor: User) -> Reply:
    """Ask for all that an order lacks, with a button for each figure's numbers."""
    return ask(context, Held.of(context, order, actor), order, lack)


async def make_and_fold(context: Context, move: Move, folded: str) -> Reply:
    """Make a panel's move, and leave only the `folded` text of the panel.

    A move that waits for a number will go ahead by itself, so its panel folds too. One that is
    refused leaves the panel, for another choice.
    """
    try:
        reply = await make_in_order(context, move)
        if reply.refused:
            return reply
    except MissingNumber as lack:
        reply = ask_for_number(context, move, lack, context.actor)
    return dataclasses.replace(reply, redraw=Message(folded, private=True))


class GiveNumber(Request, frozen=True, tag="GiveNumber"):
    """A Give button or its form, as format 1 stored them: with the move inside."""

    order: str
    actor: User
    figure: int
    number: str
    tape: Tape | None = None
    text: str | None = None

    async def run(self, context: Context) -> Outcome:
        figure, order = context.table.figure(self.figure), context.orders.decode(self.order)
        if figure is None or order is None:
            raise Refusal("That question is out of date. Use the command again.")
        context.tx.insist()
        held = replace(Held.of(context, order, self.actor), tape=self.tape)
        held.put_by(context, again=False)
        lack = Lack(like(context.look(), figure), (self.number,))
        give = GiveNumbers(lack, stem(figure.name)[0], held.ticket)
        if self.text is not None:
            give = replace(give, fields=lack.numbers, answers=(self.text,))
        return await give.run(context)
