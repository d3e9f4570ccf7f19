"""The buttons that take the place of Roll on a panel for the next turn."""

import dataclasses

from msgspec.structs import replace

from bot.render.controls.panel import heading_parts
from bot.rules.attack.attack import Attack
from bot.rules.engine.objections import Objection
from bot.rules.engine.play import Move
from bot.rules.engine.view import View
from bot.rules.map_moves.advancing import Advance
from bot.rules.options.outlook import Outlook
from bot.rules.queueing import Queueable, QueueTurn
from bot.service.context import Context
from bot.service.numbers.asking import make_and_fold
from bot.service.orders import Request, encode
from bot.service.panel.draft import Panel
from bot.service.reply import Button, Reply
from bot.store.buttons import Life


class QueueFromPanel(Request, frozen=True, tag="QueueFromPanel"):
    private = True
    move: str

    def lapsed(self, view: View) -> bool:
        return view.table.fight is None

    async def run(self, context: Context) -> Reply:
        return await queue_and_fold(context, context.orders.require_move(self.move))


async def queue_and_fold(context: Context, move: Move) -> Reply:
    """Queue a panel's move. The word that it is queued takes the panel's place."""
    reply = await make_and_fold(context, move, "-# **Queue turn**")
    if reply.redraw and reply.messages[0].private:
        return dataclasses.replace(reply, messages=reply.messages[1:], redraw=reply.messages[0])
    return reply


def queue_buttons(context: Context, panel: Panel, outlook: Outlook) -> list[Button]:
    """Make the buttons. What the map refuses now may be queued, since figures will have moved."""
    move, figure = panel.move, panel.figures[0]
    if outlook.barred and not isinstance(outlook.refusal, Objection):
        return []
    if not isinstance(move, Queueable):
        return []
    summary = " · ".join(heading_parts(panel.actors, panel.option, panel.questions))
    label = "Queue it"
    if isinstance(move, Attack) and outlook.falls_short:
        walk = Advance.of(panel.view, move)
        # It does not walk if the target has come to it, so it takes the plain attack's place.
        if walk.far(panel.view):
            label, move, summary = "Queue move and attack", walk, f"{summary} · walking up first"

    order = QueueTurn(figure.id, move, summary, after=panel.draft.after)
    bennies = (False, True) if panel.option.rolls and figure.bennies else (False,)
    return [
        context.button(
            label + ", Benny on a miss" * benny,
            QueueFromPanel(encode(replace(order, benny=benny))),
            Life.ONCE,
        )
        for benny in bennies
    ]
