"""Seeing what is queued for a hero or a unit, choosing it, or leaving its turns to the bot."""

from dataclasses import replace

from bot.render.events.queueing import queued_line
from bot.render.markup import escape, signed
from bot.rules.basics.hint import Hint
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import Ref
from bot.rules.engine.view import View
from bot.rules.figures.absence import GiveOrders
from bot.rules.options.turn import Topic, may_use
from bot.rules.options.unit_orders import foes_of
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
        meant = self.who or _in_place_of_the_fallen(context)
        view = at_next_turn(context.look(), meant)
        figure = queuer(view, meant)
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
        others = _for_the_others(context, view, figure)
        standing = _standing_orders(context, view, figure)
        if unit and figure.fights_on and foes_of(view, unit):
            panel = CommandUnit(unit.name, None).drawn(context)
            heading = f"{text}\n{panel.text}" if turn or figure.orders.automatic else panel.text
            more = [*buttons, *standing, *others][: panel.room]
            return Reply((replace(panel.with_buttons(*more), text=heading),))
        return whisper(text, *buttons, *others, *standing)


def _led(context: Context, view: View) -> list[Figure]:
    """Return the caller's heroes, and those of their units who fight on."""
    own = (each for each in view.table.present if each.run_by == context.caller.user)
    return [f for f in own if (f.fights_on if f.unit else f.wild) and not f.hidden]


def _in_place_of_the_fallen(context: Context) -> Ref | None:
    """Name another of the caller's who fights on, if the one whom they usually mean is down."""
    view = context.look()
    if queuer(view, None).standing:
        return None
    return next(((each.id,) for each in _led(context, view) if each.fights_on), None)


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
    this = view.roll_call([figure])[0].name
    alive = [each for each in _led(context, view) if not each.dead]
    others = [who for who in view.roll_call(alive) if who.name != this][:_MOST_OTHERS]
    return [context.button(f"For {who.name}", ShowQueue((who.id,))) for who in others]
