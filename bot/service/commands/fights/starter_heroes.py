"""Taking a ready-made hero with one press."""

from collections.abc import Iterable
from dataclasses import replace

from bot.render.markup import escape
from bot.rules.basics.names import plain, unknown
from bot.rules.engine.view import View
from bot.rules.figures.joining import Join, Recruit, unclaimed
from bot.rules.gm.setting_up import ExchangeHero
from bot.rules.state.figure import Figure
from bot.service.context import Context
from bot.service.orders import Request
from bot.service.playing.moves import make
from bot.service.reply import Button, Reply, whisper
from bot.sheets.packs.starters import is_starter, is_starter_hero, starter_like, starters

_NONE_LEFT = "Every ready-made hero is taken. Use `/sheet new`, and then `/fight join`."


def hero_buttons(context: Context, but: Iterable[str] = ()) -> list[Button]:
    """A button for each ready-made hero who is still free."""
    look, left_out = context.look(), set(map(plain, but))
    orders = (TakeHero(row.name) for row in starters(heroes_only=True))
    return [
        context.button(order.name, order)
        for order in orders
        if not order.lapsed(look) and plain(order.name) not in left_out
    ]


def meets_starters(context: Context) -> bool:
    """Whether the table plays with ready-made figures, so that a newcomer may want one too."""
    rules = context.table.rules
    sheets = {each.sheet.name: each.sheet for each in context.table.figures if not each.hidden}
    return any(is_starter(sheet, rules) for sheet in sheets.values())


def offer_heroes(context: Context, opening: str = "") -> Reply:
    buttons = hero_buttons(context)
    return whisper(f"{opening} {'Pick a hero.' if buttons else _NONE_LEFT}".strip(), *buttons)


class ShowHeroes(Request, frozen=True, tag="ShowHeroes"):
    private = True

    async def run(self, context: Context) -> Reply:
        return Reply(redraw=offer_heroes(context).messages[0])


class TakeHero(Request, frozen=True, tag="TakeHero"):
    """Bring a ready-made hero. A player who picks again before playing has changed their mind."""

    name: str

    def lapsed(self, view: View) -> bool:
        return self._taken(view) is not None

    async def run(self, context: Context) -> Reply:
        if taken := self._taken(context.look()):
            if taken.player == context.caller.user:
                return whisper(f"You have the {self.name} already.")
            return replace(offer_heroes(context, f"The {self.name} is taken."), refused=True)
        sheet = starter_like(self.name, context.table.rules)
        if sheet is None:
            raise unknown("starter", self.name, (row.name for row in starters(heroes_only=True)))
        recruit = Recruit(sheet.name, sheet=sheet, wild=True)
        earlier = _unplayed(context)
        reply = make(context, ExchangeHero(earlier.id, recruit) if earlier else Join(recruit))
        first, *rest = reply.messages
        told = f"{escape(context.caller.name)} picks the {sheet.name}.\n{first.text}"
        return replace(reply, messages=(replace(first, text=told), *rest))

    def _taken(self, view: View) -> Figure | None:
        named = (each for each in view.table.figures if plain(each.name) == plain(self.name))
        return next((each for each in named if not (each.hidden or unclaimed(each))), None)


def _unplayed(context: Context) -> Figure | None:
    """The ready-made hero that the caller has just picked. A GM may run several."""
    table, actor = context.table, context.actor
    if actor.gm or context.look().dealt:
        return None
    own = (each for each in table.present if each.player == actor.user and each.sheet_id is None)
    fresh = (each for each in own if not (each.wounds or each.injuries or each.waiting))
    starter = (each for each in fresh if is_starter(each.sheet, table.rules))
    return next((each for each in starter if is_starter_hero(each.sheet)), None)
