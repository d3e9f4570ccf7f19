"""Seeing a figure's queued turn, and opening the panel to choose one."""

from bot.render.events.queueing import queued_line
from bot.render.markup import escape
from bot.rules.engine.figure_lookup import Ref
from bot.rules.options.turn import Topic, may_use
from bot.rules.queueing import WithdrawTurn, at_next_turn, queued_for, queuer
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.panel.controls import drawn
from bot.service.panel.draft import Draft
from bot.service.reply import Reply, whisper

_LABELS = {Topic.ATTACK: "An attack", Topic.CAST: "A power", Topic.MORE: "Something else"}


class ShowQueue(Request, frozen=True, tag="ShowQueue"):
    """Show what is queued for a figure. With a topic, open the panel on which to choose it."""

    private = True
    who: Ref | None = None
    topic: Topic | None = None

    async def run(self, context: Context) -> Reply:
        view = at_next_turn(context.look(), self.who)
        figure = queuer(view, self.who)
        who = (figure.id,)
        if self.topic:
            return Reply((drawn(context, Draft(context.caller.user, None, self.topic, who)),))

        buttons = [
            context.button(label, ShowQueue(who, topic))
            for topic, label in _LABELS.items()
            if figure.standing and may_use(view, topic, figure)
        ]
        if turn := queued_for(view, figure):
            return whisper(
                queued_line(turn), *buttons, context.button("Withdraw", WithdrawTurn(who))
            )
        text = f"Nothing is queued for **{escape(figure.name)}**."
        return whisper(text + " What should the next turn be?" * bool(buttons), *buttons)
