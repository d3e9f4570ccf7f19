"""Seeing what is queued for a hero or a unit, choosing it, or leaving its turns to the bot."""

from bot.render.events.queueing import queued_line
from bot.render.markup import escape, signed
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.view import View
from bot.rules.figures.absence import GiveOrders
from bot.rules.options.turn import Topic, may_use
from bot.rules.queueing import WithdrawTurn, at_next_turn, queued_for, queuer, why_not_add
from bot.rules.showdown.troops import troops, unit_of
from bot.rules.state.figure import Figure, ids
from bot.rules.state.turn import Turn
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.panel.controls import drawn
from bot.service.panel.draft import Draft
from bot.service.panel.units import CommandUnit
from bot.service.reply import Button, Reply, whisper

_MOST_OTHERS = 5
_LABELS = {Topic.ATTACK: "An attack", Topic.CAST: "A power", Topic.MORE: "Something else"}


class ShowQueue(Request, frozen=True, tag="ShowQueue"):
    """Show what is queued for a figure. With a topic, open the panel on which to choose it."""

    private = True
    who: Ref | None = None
    topic: Topic | None = None
    after: int = 0
    """How many queued actions the one that is being chosen is to follow."""

    async def run(self, context: Context) -> Reply:
        view = at_next_turn(context.look(), self.who)
        figure = queuer(view, self.who)
        who, turn = (figure.id,), queued_for(view, figure)
        unit, name = unit_of(view.table, figure), view.roll_call([figure])[0].name
        if self.after and (cause := why_not_add(view, figure, self.after)):
            raise Refusal(cause, Hint("fight queue"))
        if self.topic:
            draft = Draft(context.caller.user, None, self.topic, who, after=self.after)
            return Reply((drawn(context, draft),))

        buttons = [
            context.button(label, ShowQueue(who, topic, self.after))
            for topic, label in _LABELS.items()
            if figure.standing and not unit and may_use(view, topic, figure)
        ]
        if unit and figure.fights_on:
            buttons.append(context.button("An order", CommandUnit(unit.name, None)))
        if self.after:
            penalty = signed(Turn(self.after + 1).penalty)
            return whisper(f"What else, with every action at {penalty}?", *buttons)
        if turn:
            text = f"{queued_line(turn)}\n-# Choosing again replaces it."
            if not why_not_add(view, figure, len(turn)):
                buttons.append(context.button("Add an action", ShowQueue(who, after=len(turn))))
            buttons.append(context.button("Withdraw", WithdrawTurn(who)))
        else:
            text = f"Nothing is queued for **{escape(name)}**."
            text += " What should the next turn be?" * bool(buttons)
        if figure.orders.automatic:
            text += "\n-# With nothing queued, the bot plays the turn."
        buttons += _for_the_others(context, view, figure)
        return whisper(text, *buttons, *_standing_orders(context, view, figure))


def _standing_orders(context: Context, view: View, figure: Figure) -> list[Button]:
    """Make the buttons for the two orders that keep a table from waiting for one who is away."""
    unit, orders = unit_of(view.table, figure), figure.orders
    who = ids(troops(view.table, unit) if unit else [figure])
    label = "Stop automatic play" if orders.automatic else "Play on automatic"
    moves = {label: GiveOrders(who, automatic=not orders.automatic)}
    if figure.wild:
        label = "Ask before Soaking" if orders.soak else "Always Soak"
        moves[label] = GiveOrders(who, soak=not orders.soak)
    return [context.button(label, move) for label, move in moves.items()]


def _for_the_others(context: Context, view: View, figure: Figure) -> list[Button]:
    """Make a button for each of the caller's other heroes and units."""
    own = (each for each in view.table.present if each.run_by == context.caller.user)
    led = [f for f in own if (f.fights_on if f.unit else f.wild) and not f.hidden]
    this = view.roll_call([figure])[0].name
    others = [who for who in view.roll_call(led) if who.name != this][:_MOST_OTHERS]
    return [context.button(f"For {who.name}", ShowQueue((who.id,))) for who in others]
