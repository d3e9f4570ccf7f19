"""The Move panel on a map: a button for each likely move, and a menu and a form for the rest."""

import dataclasses

from bot.render.controls.panel import names
from bot.render.events.maps import forewarnings
from bot.render.markup import escape
from bot.rules.attack.reach import inches_to
from bot.rules.engine.view import View
from bot.rules.field.measuring import distance
from bot.rules.map_moves.go import Go, why_not_go
from bot.rules.map_moves.surroundings import located
from bot.rules.movement.pace import left_to
from bot.rules.options.outings import Outing, outings
from bot.rules.state.field import Field
from bot.service.context import Context
from bot.service.numbers.asking import make_and_fold
from bot.service.orders import Request
from bot.service.panel.draft import Draft, Panel
from bot.service.reply import MOST_MENU_CHOICES, Button, Menu, MenuChoice, Reply
from bot.service.reply import Field as FormField
from bot.store.buttons import Life


class GoFromPanel(Request, frozen=True, tag="GoFromPanel"):
    """Go up to the figure that is picked, or to the square that is asked for in a form."""

    draft: Draft
    form: bool = False
    picked: tuple[str, ...] = ()
    text: str | None = None

    def lapsed(self, view: View) -> bool:
        return view.turn_over(self.draft.stamp, self.draft.figures)

    async def run(self, context: Context) -> Reply:
        self.draft.require_open(context)
        to = tuple(int(id) for id in self.picked[:1] if id.isdecimal()) or self.text
        if to is None:
            return Reply(form=context.form(self, "Move", FormField("To which square?", "C4")))
        return await make_and_fold(context, Go(to, self.draft.figures), "-# **Move**")


@dataclasses.dataclass(frozen=True)
class MapMoves:
    lines: list[str]
    outings: list[Outing]
    buttons: list[Button]
    menus: tuple[Menu, ...]


def map_moves(context: Context, panel: Panel, field: Field) -> MapMoves:
    view, figures = panel.view, panel.figures
    first = next((each for each in figures if why_not_go(view, each) is None), figures[0])
    heading = f"**{escape(names(figures))}: Move**"
    if refusal := why_not_go(view, first):
        return MapMoves([heading, escape(refusal.cause)], [], [], ())

    found = outings(view, field, figures)
    at = f"At {first.at.name}{', aloft' * first.aloft} · " if first.at and not figures[1:] else ""
    lines = [heading, f'-# {at}{left_to(view, first):g}" of Pace left', *forewarnings(found)]
    others = [
        each
        for each in view.table.present
        if each.id not in panel.draft.figures and located(view, field, each)
        if each.standing or (not each.dead and (each.wild or each.side == first.side))
    ]
    others.sort(key=lambda each: (each.hidden, distance(first, each)))
    choices = [
        MenuChoice(each.name, str(each.id), f'{inches_to(first, each)}" in a straight line')
        for each in others[:MOST_MENU_CHOICES]
    ]
    menus = [context.menu(GoFromPanel(panel.draft), "Up to anyone", choices)] if choices else []
    square = context.button("To a square", GoFromPanel(panel.draft, form=True), Life.ALWAYS)
    return MapMoves(lines, found, [square], tuple(menus))
