"""The ways on when the map refuses a move: the GM may do it anyway, and a player may ask."""

from msgspec.structs import replace

from bot.render.events.maps import forewarnings
from bot.render.hints import explained
from bot.render.markup import escape, mention
from bot.rules.engine.objections import Objection, OutOfReach
from bot.rules.engine.play import Move
from bot.rules.engine.view import User, View
from bot.rules.options.outings import closings
from bot.service.context import Context
from bot.service.orders import Request, encode
from bot.service.playing.moves import make
from bot.service.reply import Button, Reply
from bot.service.telling.messages import messages
from bot.store.buttons import Life


class _Refused(Request, frozen=True):
    move: str
    actor: User
    stamp: int | None
    """The turn in which it was refused, if there was a fight."""

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.stamp)


class DoItAnyway(_Refused, frozen=True, tag="DoItAnyway"):
    """Make a move as the user who first tried it, with the map's objections overruled."""

    gm_only = True

    async def run(self, context: Context) -> Reply:
        context.look().require_turn(self.stamp)
        move = context.orders.require_move(self.move)
        return make(context, move, replace(self.actor, overrules=True))


class AskToOverrule(_Refused, frozen=True, tag="AskToOverrule"):
    """Put a player's refusal, which was private, where the GM can answer it."""

    cause: str

    async def run(self, context: Context) -> Reply:
        context.look().require_turn(self.stamp)
        anyway = DoItAnyway(self.move, self.actor, self.stamp)
        line = f"{escape(self.actor.name)} asks the GM to overrule the map: {escape(self.cause)}"
        gms = [gm] if (gm := context.row.gm) else []
        button = context.button("Do it anyway", anyway, Life.ONCE)
        return Reply(messages([" ".join((line, *map(mention, gms)))], buttons=[button], pings=gms))


def ways_past(context: Context, move: Move, objection: Objection) -> list[Button]:
    """Make the buttons that go with a refusal of this move."""
    actor, fight = context.actor, context.table.fight
    refused = encode(move), actor, fight.stamp if fight else None
    if actor.gm:
        return [context.button("Do it anyway", DoItAnyway(*refused), Life.ONCE)]
    return [context.button("Ask the GM", AskToOverrule(*refused, objection.cause), Life.ONCE)]


def objected(context: Context, move: Move, objection: Objection) -> Reply:
    found = []
    if isinstance(objection, OutOfReach) and not context.table.settings.simple:
        found = closings(context.look(), move, objection)
    ways = {**objection.ways, **{each.label: each.move for each in found}}
    buttons = [
        context.button(label, way, Life.ONCE, primary=not place)
        for place, (label, way) in enumerate(ways.items())
    ]
    buttons += ways_past(context, move, objection)
    lines = [explained(objection), *forewarnings(found)]
    return Reply(messages(lines, private=True, buttons=buttons), refused=True)
