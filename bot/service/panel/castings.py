"""Saved castings and unknown powers: saving, listing and deleting, and asking once for numbers."""

import dataclasses
import re
from collections.abc import Callable

from msgspec.structs import replace

from bot.render.markup import escape
from bot.render.views.powers import power_list
from bot.rules.basics.refusal import Refusal
from bot.rules.engine.figure_lookup import NoHero, Ref, acting_figure
from bot.rules.powers.casting import CastPower
from bot.rules.powers.casting_options import MAX_COST
from bot.rules.powers.maintaining import MAX_ROUNDS
from bot.rules.powers.repertoire import UnknownPower
from bot.rules.powers.saving import DeleteCasting, SaveCasting
from bot.service.context import Context
from bot.service.numbers.asking import seat_hero
from bot.service.orders import Order, Request, encode
from bot.service.panel.paging import page_of, turned_to
from bot.service.playing.moves import make
from bot.service.reply import Button, Field, Menu, MenuChoice, Message, Reply
from bot.service.telling.messages import messages
from bot.store.buttons import Life

_NUMBERS = (
    Field("Cost in Power Points"),
    Field("Rounds it lasts (0 if instant)", required=False),
    Field("Damage, if it is an attack", required=False),
)


async def _seated(context: Context, who: Ref | None, answer: Callable[[], Reply]) -> Reply:
    """Answer, after bringing the caller's own character to the table if that is who is missing."""
    try:
        acting_figure(context.look(), who)
    except NoHero as lack:
        revision = context.row.last
        seated = await seat_hero(context, lack)
        # A hero who sits at another table is only asked for.
        return seated if context.row.last == revision else answer().then(seated)
    return answer()


class ChangeCastings(Request, frozen=True, tag="ChangeCastings"):
    private = True
    move: SaveCasting | DeleteCasting

    async def run(self, context: Context) -> Reply:
        who = self.move.who if isinstance(self.move, DeleteCasting) else self.move.casting.who
        return await _seated(context, who, lambda: make(context, self.move))


class ListPowers(Request, frozen=True, tag="ListPowers"):
    private = True
    who: Ref | None = None

    async def run(self, context: Context) -> Reply:
        return await _seated(context, self.who, lambda: self._listed(context))

    def _listed(self, context: Context) -> Reply:
        view = context.look()
        caster = acting_figure(view, self.who)
        buttons = [
            context.button(f"Delete {each.name}", DeleteCasting(each.name, (caster.id,)))
            for each in caster.sheet.castings
        ]
        return Reply(messages(power_list(view, caster), private=True, buttons=buttons))


class Defining(Request, frozen=True, kw_only=True):
    """Take what a caster says of an unknown power: from its menu, or else from its form."""

    private = True
    caster: int
    name: str
    menu: bool = False
    picked: tuple[str, ...] = ()
    answers: tuple[str, ...] | None = None

    def asking(self, context: Context, page: int | None) -> Message:
        """The question again, with its menu at this page."""
        raise NotImplementedError

    def answered(self, context: Context, saved: Reply) -> Reply:
        raise NotImplementedError

    async def run(self, context: Context) -> Reply:
        who = (acting_figure(context.look(), (self.caster,)).id,)
        if (page := turned_to(self.picked)) is not None:
            return Reply(redraw=self.asking(context, page))
        if self.picked:
            casting = CastPower(self.picked[0], who=who)
        elif self.answers is None:
            return Reply(form=context.form(self, self.name, *_NUMBERS))
        else:
            cost, rounds, damage, *_ = (each.strip() for each in (*self.answers, "", ""))
            casting = CastPower(
                self.name,
                who=who,
                cost=_number("cost", cost, MAX_COST),
                rounds=_number("duration", rounds, MAX_ROUNDS) if rounds else None,
                damage=damage or None,
            )
        return self.answered(context, make(context, SaveCasting(self.name, casting)))

    def controls(self, context: Context, number: int | None) -> tuple[Menu, Button]:
        blank = replace(self, menu=False, picked=(), answers=None)
        names = sorted(row.name for row in context.table.rules.powers.values())
        page = page_of(len(names), number, 0)
        choices = [*(MenuChoice(name, name) for name in names[page.shown]), *page.turners]
        menu = context.menu(replace(blank, menu=True), "Like which power?", choices)
        return menu, context.button("Give its numbers", blank, primary=True)


def _number(what: str, text: str, most: int) -> int:
    if not re.fullmatch("[0-9]{1,6}", text) or int(text) > most:
        raise Refusal(f"The {what} is a whole number from 0 to {most:,}.")
    return int(text)


class DefinePower(Defining, frozen=True, tag="DefinePower", kw_only=True):
    """The question that follows a typed casting, which is then offered again."""

    cause: str
    casting: str

    def asking(self, context: Context, page: int | None) -> Message:
        menu, button = self.controls(context, page)
        text = f"{escape(self.cause)}\n-# Or answer here, once: it is kept with the sheet."
        return Message(text, True, (button,), menus=(menu,))

    def answered(self, context: Context, saved: Reply) -> Reply:
        buttons = []
        if move := context.orders.decode_move(self.casting):
            buttons.append(context.button(f"Cast {self.name}", move, Life.ONCE, primary=True))
        said = dataclasses.replace(saved.messages[0], buttons=tuple(buttons))
        return dataclasses.replace(saved, messages=(), redraw=said)


def ask_about(context: Context, order: Order, lack: UnknownPower) -> Reply:
    """The refusal of a casting, with the two ways to say what its power is."""
    if not isinstance(order, CastPower):
        raise lack
    question = DefinePower(
        caster=lack.caster, name=lack.name, cause=lack.cause, casting=encode(order)
    )
    return Reply((question.asking(context, None),), refused=True)
