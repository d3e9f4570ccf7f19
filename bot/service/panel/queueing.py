"""Seeing a figure's queued turn, and opening the panel to choose one."""

from bot.render.events.queueing import queued_line
from bot.render.markup import escape, signed
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref
from bot.rules.options.turn import Topic, may_use
from bot.rules.queueing import WithdrawTurn, at_next_turn, queued_for, queuer, why_not_add
from bot.rules.state.turn import Turn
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
    added: bool = False
    """Whether a further action is being chosen, and not a new turn."""

    async def run(self, context: Context) -> Reply:
        view = at_next_turn(context.look(), self.who)
        figure = queuer(view, self.who)
        who, turn, full = (figure.id,), queued_for(view, figure), why_not_add(view, figure)
        if self.added and full:
            raise Refusal(full, Hint("fight queue"))
        if self.topic:
            draft = Draft(context.caller.user, None, self.topic, who, added=self.added)
            return Reply((drawn(context, draft),))

        buttons = [
            context.button(label, ShowQueue(who, topic, self.added))
            for topic, label in _LABELS.items()
            if figure.standing and may_use(view, topic, figure)
        ]
        if not turn:
            text = f"Nothing is queued for **{escape(figure.name)}**."
            return whisper(text + " What should the next turn be?" * bool(buttons), *buttons)
        if self.added:
            penalty = signed(Turn(len(turn) + 1).penalty)
            return whisper(f"What else, with every action at {penalty}?", *buttons)
        if not full:
            buttons.append(context.button("Add an action", ShowQueue(who, added=True)))
        text = f"{queued_line(turn)}\n-# Choosing again replaces it."
        return whisper(text, *buttons, context.button("Withdraw", WithdrawTurn(who)))
